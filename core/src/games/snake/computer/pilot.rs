//! The computer's snake: the shortest way to its goal that still leaves it a way out.
//!
//! A snake that can get onto its own trail can follow its tail for ever, so that is the test of a
//! safe move. The search knows when each body will have left each cell.
//!
//! Records of rules 1 replay the choices of [`Care::Plain`], so those must never change.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::basics::Rng;
use crate::games::snake::world::{Cell, Direction, Field, Grid, Hazard};

/// For how many steps the hazards' courses are worth predicting.
const FORESIGHT: usize = 6;

/// How much a snake minds its safety.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Care {
    /// It goes to its goal even if there is no way out from there.
    Reckless,
    /// It keeps a way out, as if its rivals took only one more step.
    Plain,
    /// It keeps a way out that no rival can get to first.
    Wary,
}

/// The way for this snake to go next, when its goal has been there for `waited` steps. With no
/// goal it goes straight on while that is safe.
pub(crate) fn choose(
    field: &Field,
    snake: usize,
    goal: Option<Cell>,
    waited: u32,
    care: Care,
) -> Direction {
    let (arena, body) = (field.arena(), &field.snakes[snake]);
    let head = body.head();
    let search = Search::new(field, snake, goal);
    let rivals = (care == Care::Wary).then(|| search.rivals_steps(snake));
    // After so long it is going round in a circle, which a detour now and then will break.
    let patience = body.length() + usize::from(arena.rows()) + usize::from(arena.columns());
    let mut rng = Rng::new(waited.into());
    let detour = waited as usize > patience && rng.below(6) == 0;
    let judge = |way| {
        let cell = arena.step(head.cell, way).filter(|cell| search.is_open(*cell, 1, false))?;
        let outlook = search.from(cell, |_, _| true);
        if care == Care::Reckless {
            let distance = outlook.distance.unwrap_or(u16::MAX - rng.below(3) as u16);
            return Some(((true, true, 0, 0, Reverse(distance)), way));
        }
        let room_if_trapped = if outlook.escapes { 0 } else { outlook.room };
        let distance =
            if detour { rng.bits() as u16 } else { outlook.distance.unwrap_or(u16::MAX) };
        let calm = !search.lying[cell].contested;
        let own_ground = rivals.as_ref().map_or(0, |rivals| {
            let outlook = search.from(cell, |cell, steps| steps < rivals[cell]);
            if outlook.escapes { usize::MAX } else { outlook.room }
        });
        Some(((outlook.escapes, calm, room_if_trapped, own_ground, Reverse(distance)), way))
    };
    // Of equals the last wins, which is straight on.
    let ways = head.entered.sides().into_iter().chain([head.entered]);
    ways.filter_map(judge).max_by_key(|(merit, _)| *merit).map_or(head.entered, |(_, way)| way)
}

/// The part of a snake that lies on a cell.
#[derive(Clone, Copy, Default)]
struct Lying {
    /// In how many steps a head may enter; 0 if no snake is there.
    steps: u16,
    own: bool,
    /// Whether a rival's head may be here next.
    contested: bool,
}

/// What lies beyond a first step.
#[derive(Default)]
struct Outlook {
    /// Whether the snake can get onto its own trail.
    escapes: bool,
    /// The steps to the goal.
    distance: Option<u16>,
    /// How many cells were searched.
    room: usize,
}

struct Search<'a> {
    field: &'a Field,
    goal: Option<Cell>,
    lying: Grid<Lying>,
    hazards: Vec<Vec<Hazard>>,
}

impl<'a> Search<'a> {
    fn new(field: &'a Field, snake: usize, goal: Option<Cell>) -> Self {
        let mut lying = field.arena().grid(Lying::default());
        for (index, body) in field.present() {
            let own = index == snake;
            // A rival may eat, and then its tail stays for a step.
            for (steps, segment) in (1 + u16::from(!own)..).zip(body.segments().rev()) {
                lying[segment.cell] = Lying { steps, own, ..lying[segment.cell] };
            }
            for cell in field.arena().neighbours(body.head().cell).filter(|_| !own) {
                lying[cell].contested = true;
            }
        }
        Self { field, goal, lying, hazards: field.forecast().take(FORESIGHT).collect() }
    }

    /// Whether the head can enter a cell with this step, counted from 1, having `fed` on the way.
    fn is_open(&self, cell: Cell, step: u16, fed: bool) -> bool {
        let Lying { steps, contested, .. } = self.lying[cell];
        let hazards = self.hazards.get(usize::from(step) - 1).map_or(&[][..], Vec::as_slice);
        // A rival that took the cell would still be lying there.
        let cut_off = contested && step > 1 && self.goal != Some(cell);
        steps + u16::from(fed) <= step && !cut_off && !hazards.iter().any(|h| h.covers(cell))
    }

    /// For each cell, the fewest steps in which a rival's head can be there.
    fn rivals_steps(&self, snake: usize) -> Grid<u16> {
        let mut fewest = self.field.arena().grid(u16::MAX);
        let rivals = self.field.present().filter(|(index, _)| *index != snake);
        let mut queue = VecDeque::from_iter(rivals.map(|(_, body)| (body.head().cell, 1)));
        while let Some((cell, step)) = queue.pop_front() {
            for next in self.field.arena().neighbours(cell) {
                if fewest[next] == u16::MAX && self.lying[next].steps <= step {
                    fewest[next] = step;
                    queue.push_back((next, step + 1));
                }
            }
        }
        fewest
    }

    /// Searches breadth first, by the cells that are `allowed` at each step, until both the goal
    /// and a way out are found.
    fn from(&self, first: Cell, allowed: impl Fn(Cell, u16) -> bool) -> Outlook {
        let arena = self.field.arena();
        let mut seen = arena.grid(false);
        seen[first] = true;
        let mut queue =
            Vec::with_capacity(usize::from(arena.rows()) * usize::from(arena.columns()));
        queue.push((first, 1, false));
        let mut outlook = Outlook::default();
        while let Some(&(cell, steps, fed)) = queue.get(outlook.room) {
            outlook.room += 1;
            outlook.escapes |= self.lying[cell].own;
            if self.goal == Some(cell) {
                outlook.distance = Some(steps);
            }
            if outlook.escapes && outlook.distance.is_some() == self.goal.is_some() {
                break;
            }
            let fed = fed || self.field.has_fruit(cell);
            for next in arena.neighbours(cell) {
                if !seen[next] && self.is_open(next, steps + 1, fed) && allowed(next, steps + 1) {
                    seen[next] = true;
                    queue.push((next, steps + 1, fed));
                }
            }
        }
        outlook
    }
}
