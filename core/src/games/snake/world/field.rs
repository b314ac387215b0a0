//! What moves in the arena, and what runs into what. There is no time here, only steps.

use super::arena::Arena;
use super::body::Body;
use super::grid::{Cell, Direction, Grid};
use super::hazard;
use super::hazard::Hazard;
use super::level::Level;

/// The snakes, hazards and fruit of a level.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub level: Level,
    pub snakes: Vec<Body>,
    /// For each snake, whether it has been taken out of the arena.
    gone: Vec<bool>,
    pub hazards: Vec<Hazard>,
    /// The oldest first.
    pub fruits: Vec<Cell>,
    /// The cells that snakes lie on, so that a step costs the same at any length.
    taken: Grid<bool>,
}

impl Field {
    pub fn new(level: Level) -> Self {
        let (taken, fruits) = (level.arena.grid(false), Vec::new());
        let gone = vec![false; level.snakes.len()];
        let mut field =
            Self { level, snakes: Vec::new(), gone, hazards: Vec::new(), fruits, taken };
        field.reset();
        field
    }

    /// Puts everything back where the level has it.
    pub fn reset(&mut self) {
        self.snakes.clone_from(&self.level.snakes);
        self.hazards.clone_from(&self.level.hazards);
        self.fruits = Vec::from_iter(self.level.first_fruit);
        self.taken = self.arena().grid(false);
        self.snakes.iter().flat_map(Body::cells).for_each(|cell| self.taken[cell] = true);
    }

    pub fn arena(&self) -> &Arena {
        &self.level.arena
    }

    /// The snakes that are in the arena, each with its index.
    pub fn present(&self) -> impl Iterator<Item = (usize, &Body)> {
        self.snakes.iter().enumerate().filter(|(index, _)| !self.gone[*index])
    }

    /// Begins a step: rolls the hazards, lets the `shielded` swerve, and says which snakes crash.
    ///
    /// Each snake is judged by the same position, so the order of the players never matters.
    pub fn crashes(&mut self, shielded: impl Fn(usize) -> bool) -> Vec<usize> {
        hazard::roll(&mut self.hazards, &self.level.arena, |cell| self.taken[cell]);
        let shielded = self.present().filter(|(snake, _)| shielded(*snake));
        let swerves = shielded.filter_map(|(snake, _)| Some((snake, self.swerve(snake)?)));
        for (snake, way) in Vec::from_iter(swerves) {
            self.snakes[snake].face(way);
        }
        let stuck =
            self.present().filter(|(snake, body)| self.landing(*snake, body.facing()).is_none());
        stuck.map(|(snake, _)| snake).collect()
    }

    /// Ends a step, once no snake in the arena crashes in it.
    pub fn advance(&mut self) {
        let landings = self.present().filter_map(|(snake, body)| Some((snake, self.target(body)?)));
        let landings = Vec::from_iter(landings);
        for &(snake, cell) in &landings {
            self.snakes[snake].advance(cell, self.fruits.contains(&cell));
            if let Some(left) = self.snakes[snake].vacated() {
                self.taken[left.cell] = false;
            }
        }
        // Heads come last, as one may have entered the cell that a tail left.
        landings.into_iter().for_each(|(_, cell)| self.taken[cell] = true);
    }

    /// Takes a snake out of the arena for good.
    pub fn remove(&mut self, snake: usize) {
        self.gone[snake] = true;
        self.snakes[snake].cells().for_each(|cell| self.taken[cell] = false);
    }

    pub fn shrink(&mut self, snake: usize) {
        self.snakes[snake].shrink().into_iter().for_each(|cell| self.taken[cell] = false);
    }

    /// The hazards after each of the next steps: exactly for the first, and for the others as
    /// if the snakes lay still.
    pub fn forecast(&self) -> impl Iterator<Item = Vec<Hazard>> {
        let mut hazards = self.hazards.clone();
        std::iter::repeat_with(move || {
            hazard::roll(&mut hazards, self.arena(), |cell| self.taken[cell]);
            hazards.clone()
        })
    }

    /// The bare cells that a head can get to as the snakes lie now, and get away from.
    pub fn places_in_reach(&self) -> Vec<Cell> {
        let heads: Vec<_> = self.present().map(|(_, snake)| snake.head().cell).collect();
        let mut places = self.arena().flood(&heads, |cell| !self.taken[cell]);
        places.retain(|&cell| {
            self.level.roamable[cell] && !self.has_fruit(cell) && !self.has_hazard(cell)
        });
        places
    }

    /// The cells with no snake or fruit on them that a head can get to once the bodies have moved on.
    pub fn places(&self) -> Vec<Cell> {
        self.arena()
            .cells()
            .filter(|&cell| self.level.roamable[cell] && !self.taken[cell] && !self.has_fruit(cell))
            .collect()
    }

    pub fn has_fruit(&self, cell: Cell) -> bool {
        self.fruits.contains(&cell)
    }

    fn has_hazard(&self, cell: Cell) -> bool {
        self.hazards.iter().any(|hazard| hazard.covers(cell))
    }

    fn target(&self, snake: &Body) -> Option<Cell> {
        self.arena().step(snake.head().cell, snake.facing())
    }

    /// Where a snake's step this way ends, unless it is a crash.
    fn landing(&self, snake: usize, way: Direction) -> Option<Cell> {
        let cell = self.arena().step(self.snakes[snake].head().cell, way)?;
        let mut blocked = self.taken[cell];
        for (index, body) in self.present() {
            let target = if index == snake { Some(cell) } else { self.target(body) };
            if index != snake && target == Some(cell) {
                return None;
            }
            let grows = target.is_some_and(|cell| self.has_fruit(cell));
            blocked &= body.tail() != cell || grows;
        }
        (!blocked && !self.has_hazard(cell)).then_some(cell)
    }

    /// The safe way with the most room, for a snake that is about to crash.
    fn swerve(&self, snake: usize) -> Option<Direction> {
        let body = &self.snakes[snake];
        if self.landing(snake, body.facing()).is_some() {
            return None;
        }
        let room = |way| {
            let cell = self.landing(snake, way)?;
            Some((self.arena().flood(&[cell], |cell| !self.taken[cell]).len(), way))
        };
        let ahead = body.head().entered;
        let ways = ahead.sides().into_iter().chain([ahead]);
        ways.filter_map(room).max_by_key(|(room, _)| *room).map(|(_, way)| way)
    }
}
