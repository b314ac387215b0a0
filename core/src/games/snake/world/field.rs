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
    pub hazards: Vec<Hazard>,
    /// The oldest first.
    pub fruits: Vec<Cell>,
    /// The cells that snakes lie on, so that a step costs the same at any length.
    taken: Grid<bool>,
}

impl Field {
    pub fn new(level: Level) -> Self {
        let (taken, fruits) = (level.arena.grid(false), Vec::new());
        let mut field = Self { level, snakes: Vec::new(), hazards: Vec::new(), fruits, taken };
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

    /// Moves everything by one step and says which snakes crashed. If any did, no snake moves.
    ///
    /// Each snake is judged by the same position, so the order of the players never matters.
    pub fn step(&mut self, shielded: [bool; 2]) -> [bool; 2] {
        hazard::roll(&mut self.hazards, &self.level.arena, |cell| self.taken[cell]);
        let swerves = [0, 1].map(|snake| shielded[snake].then(|| self.swerve(snake)).flatten());
        for (snake, way) in self.snakes.iter_mut().zip(swerves) {
            if let Some(way) = way {
                snake.face(way);
            }
        }
        let mut landings = [None; 2];
        let mut crashed = [false; 2];
        for (index, snake) in self.snakes.iter().enumerate() {
            landings[index] = self.landing(index, snake.facing());
            crashed[index] = landings[index].is_none();
        }
        if crashed == [false; 2] {
            self.advance(landings);
        }
        crashed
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
        let heads: Vec<_> = self.snakes.iter().map(|snake| snake.head().cell).collect();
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
        for (index, body) in self.snakes.iter().enumerate() {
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

    fn advance(&mut self, landings: [Option<Cell>; 2]) {
        for (snake, cell) in self.snakes.iter_mut().zip(landings.into_iter().flatten()) {
            snake.advance(cell, self.fruits.contains(&cell));
            if let Some(left) = snake.vacated() {
                self.taken[left.cell] = false;
            }
        }
        // Heads come last, as one may have entered the cell that a tail left.
        landings.into_iter().flatten().for_each(|cell| self.taken[cell] = true);
    }
}
