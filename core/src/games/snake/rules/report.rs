//! The position as JSON and as text.

use serde_json::{Value, json};

use super::modes::Goal;
use super::state::Snake;
use crate::engine::Fields;
use crate::games::snake::world::{Cell, Tile};
use crate::seats::Seat;

/// What each seat's snake is drawn with.
const BODIES: [char; 6] = ['o', 'x', 'a', 'e', 'n', 'z'];

impl Snake {
    pub(crate) fn fields(&self) -> Fields {
        let arena = self.arena();
        let walls = arena.cells().filter(|cell| arena.tile(*cell) == Tile::Wall);
        let power_up = self.pickup().map(|pickup| {
            let (kind, until) = (pickup.power.name(), pickup.timer.end());
            json!({ "kind": kind, "cell": pair(pickup.cell), "until_ms": until })
        });
        let snakes = Seat::all(self.snakes().len())
            .zip(self.snakes())
            .map(|(seat, snake)| list(snake.cells().filter(|_| self.is_present(seat))));
        let mut fields = vec![
            ("snakes", snakes.collect()),
            ("fruit", self.fruit().map(pair).into()),
            ("walls", list(walls)),
            ("size", json!([arena.rows(), arena.columns()])),
            ("hazards", list(self.hazards().iter().map(|hazard| hazard.cell))),
            ("power_up", power_up.into()),
            ("lives", self.standings.iter().map(|standing| standing.lives).collect()),
            ("scores", self.standings.iter().map(|standing| standing.score).collect()),
        ];
        if self.field.level.fruits_at_once > 1 {
            fields.push(("fruits", list(self.fruits().iter().copied())));
        }
        if let Goal::Eat(quota) = self.goal {
            fields.push(("fruit_left", json!(quota - self.standings[0].fruits)));
        }
        fields
    }

    pub(crate) fn drawing(&self) -> String {
        let arena = self.arena();
        let mut symbols = arena.grid('.');
        for cell in arena.cells() {
            match arena.tile(cell) {
                Tile::Floor => {}
                Tile::Wall => symbols[cell] = '#',
                Tile::Portal { number, .. } => symbols[cell] = char::from(b'0' + number),
            }
        }
        let fruits = self.fruits().iter().map(|cell| (*cell, '*'));
        let pickup = self.pickup().map(|pickup| (pickup.cell, pickup.power.symbol()));
        let hazards = self.hazards().iter().map(|hazard| (hazard.cell, '@'));
        for (cell, symbol) in fruits.chain(pickup).chain(hazards) {
            symbols[cell] = symbol;
        }
        for (index, snake) in self.field.present() {
            snake.cells().for_each(|cell| symbols[cell] = BODIES[index]);
            symbols[snake.head().cell] = snake.head().entered.symbol();
        }
        let mut text = String::new();
        for cell in arena.cells() {
            text.push(symbols[cell]);
            text.extend((cell.column + 1 == arena.columns()).then_some('\n'));
        }
        for (number, (snake, standing)) in (1..).zip(self.snakes().iter().zip(&self.standings)) {
            let (length, score, lives) = (snake.length(), standing.score, standing.lives);
            text += &format!("snake {number}: length {length}, score {score}, lives {lives}\n");
        }
        text
    }
}

fn pair(cell: Cell) -> Value {
    json!([cell.row, cell.column])
}

fn list(cells: impl Iterator<Item = Cell>) -> Value {
    cells.map(pair).collect()
}
