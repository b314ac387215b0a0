//! A board's figures as text.

use squares_core::games::tetris::{Board, Clear, Cue, Field, Spin, Tetris};
use squares_core::{Cues, Millis, Seat};

use crate::paint::Hue;
use crate::view::{self, Moment, Statistic};
use crate::widgets::figures::{counted, stopwatch};

/// Pieces a second, as of the last landing or whole second so that it can be read.
pub fn pace(field: &Field, now: Millis) -> Statistic {
    let landed = field.last_landing().map_or(0, |landing| landing.time);
    // The first second counts in full, or one quick drop would read as a record.
    let time = landed.max(now - now % 1000).max(1000);
    ("Pieces/s", format!("{:.2}", 1000.0 * field.placed() as f64 / time as f64))
}

fn a_piece(board: &Board, count: usize) -> String {
    format!("{:.2}", count as f64 / board.field().placed().max(1) as f64)
}

pub fn keys(board: &Board) -> Statistic {
    ("Keys/piece", a_piece(board, board.tally().keys))
}

pub fn attack(board: &Board) -> Statistic {
    ("Attack/piece", a_piece(board, board.attack()))
}

pub fn attack_a_minute(board: &Board, now: Millis) -> Statistic {
    ("Attack/minute", (board.attack() as u64 * 60_000 / now.max(1000)).to_string())
}

pub fn faults(board: &Board) -> Statistic {
    ("Finesse faults", board.tally().faults.to_string())
}

/// Each kind of clear that there has been, with how often.
pub fn clears(board: &Board) -> Vec<Statistic> {
    let name = |kind| match kind {
        Clear::Single => "Single",
        Clear::Double => "Double",
        Clear::Triple => "Triple",
        Clear::Tetris => "Tetris",
        Clear::MiniTSpin => "Mini T-spin",
        Clear::TSpinSingle => "T-spin single",
        Clear::TSpinDouble => "T-spin double",
        Clear::TSpinTriple => "T-spin triple",
        Clear::Perfect => "Perfect clear",
    };
    let counts = Clear::ALL.into_iter().map(|(kind, _)| (name(kind), board.tally().clears(kind)));
    counts.filter(|(_, count)| *count > 0).map(|(name, count)| (name, count.to_string())).collect()
}

/// A pin for each clear that a player aims for.
pub fn great_clears(cues: &Cues, seat: Seat) -> Vec<Moment> {
    let moment = |(time, cue)| match cue {
        Cue::Awarded(award) if award.perfect => Some(Moment::new(time, Hue::Green, "PC")),
        Cue::Awarded(award) if award.spin == Spin::Full && award.lines > 0 => {
            Some(Moment::new(time, Hue::Purple, "T"))
        }
        Cue::Landed(landing) if landing.cleared.count() == 4 => {
            Some(Moment::new(time, Hue::Cyan, "4"))
        }
        _ => None,
    };
    view::cues_of::<Tetris>(cues, seat).filter_map(moment).collect()
}

/// `40 lines with 101 pieces`
pub fn with_pieces(lines: usize, field: &Field) -> String {
    format!("{} with {}", counted(lines, "line"), counted(field.placed(), "piece"))
}

/// Hundredths would be a blur while the clock runs, so they come when it stops.
pub fn race_time(now: Millis, ended: bool) -> String {
    let mut time = stopwatch(now);
    if !ended {
        time.pop();
    }
    time
}

/// How far a split is behind the best's or ahead of it, in seconds: `+1.25` or `-0.40`.
pub fn lead(time: Millis, best: Millis) -> String {
    let gap = time.abs_diff(best);
    format!("{}{}.{:02}", if time < best { '-' } else { '+' }, gap / 1000, gap % 1000 / 10)
}

/// The time and the pieces of the dig that is raced against. Both are that game's, even once it
/// has been beaten.
pub fn best_dig(best: &Field) -> [Statistic; 2] {
    let time = best.last_landing().map_or(0, |landing| landing.time);
    [("To beat", stopwatch(time)), ("Its pieces", best.placed().to_string())]
}
