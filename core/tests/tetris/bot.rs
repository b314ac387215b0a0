//! A player that is good enough to finish every mode, using only the keys.

use squares_core::games::tetris::{Classic, Field, Tetris};
use squares_core::{Input, Millis, Playthrough, Status, Well};

/// Plays up to `pieces` pieces, one every `pause`. Each is steered and dropped as it appears.
pub fn play(played: &mut Playthrough, pieces: usize, pause: Millis) {
    for _ in 0..pieces {
        played.advance_to(played.now() + pause);
        if played.status() != Status::Playing {
            return;
        }
        let best = plans().min_by_key(|plan| cost(&field_after(played, plan))).unwrap();
        for action in best {
            played.input(Input::tap(action));
        }
    }
}

/// Every way to turn, move sideways and drop.
fn plans() -> impl Iterator<Item = Vec<&'static str>> {
    // The classic I has to come down before it can turn.
    let turns: [&[&str]; 5] = [&[], &["up"], &["up", "up"], &["ccw"], &["down", "down", "up"]];
    turns.into_iter().flat_map(|turn| {
        let moves = (0..=5).flat_map(|steps| [vec!["left"; steps], vec!["right"; steps]]);
        moves.map(move |moves| [turn, &moves, &["drop"]].concat())
    })
}

/// How bad a plan is: it lands high, or leaves edges between full and empty cells, holes or shafts.
fn cost(field: &Field) -> u32 {
    let well = field.stack().well();
    let columns = || (0..Well::COLUMNS).map(|column| well.column(column).0);
    let walled: Vec<_> = [u64::MAX].into_iter().chain(columns()).chain([u64::MAX]).collect();
    let across: u32 = walled.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
    let upwards: u32 = columns().map(|rows| (rows ^ (rows << 1 | 1)).count_ones()).sum();
    let holes: u32 = columns().map(|rows| rows.count_zeros() - rows.leading_zeros()).sum();
    let shafts: u32 = walled.windows(3).map(|at| (at[0] & !at[1] & at[2]).count_ones()).sum();
    let height = field.last_landing().map_or(0, |landing| landing.piece.bottom() as u32);
    4 * height + 3 * across + 9 * upwards + 8 * holes + 4 * shafts
}

/// The first seat's well, under either set of rules.
pub fn field(played: &Playthrough) -> &Field {
    played.game().map_or_else(|| played.game::<Tetris>().unwrap().board().field(), Classic::field)
}

fn field_after(played: &Playthrough, plan: &[&str]) -> Field {
    let mut played = played.clone();
    plan.iter().for_each(|action| _ = played.input(Input::tap(action)));
    field(&played).clone()
}
