//! What the results show of a well: its cascades.

use squares_core::games::squares::{Cue, Payout, Squares};
use squares_core::{Cues, Seat};

use crate::paint::Hue;
use crate::view::{self, Highlights, Moment};
use crate::widgets::figures::{counted, grouped};

/// The rows of a cascade that was worth building for: one square alone fills two at the most.
const LARGE: usize = 3;

/// How many there were and the largest, with a pin for each large one.
pub fn cascades(cues: &Cues, seat: Seat) -> Highlights {
    let payout = |(_, cue)| if let Cue::Cleared(payout) = cue { Some(payout) } else { None };
    let all: Vec<Payout> = view::cues_of::<Squares>(cues, seat).filter_map(payout).collect();
    let largest = all.iter().map(|it| it.rows).max().unwrap_or(0);
    let large = all.iter().filter(|it| it.rows >= LARGE.min(largest));
    Highlights {
        figures: vec![
            ("Cascades", grouped(all.len() as u64)),
            ("Largest", counted(largest, "row")),
        ],
        moments: large.map(|it| Moment::new(it.time, Hue::Cyan, &it.rows.to_string())).collect(),
    }
}

/// The same pins in a level, with one for each move that was taken back.
pub fn of_level(cues: &Cues) -> Highlights {
    let undos = view::cues_of::<Squares>(cues, Seat::FIRST).filter(|(_, cue)| *cue == Cue::Undone);
    let mut moments = Vec::from_iter(undos.map(|(time, _)| Moment::new(time, Hue::Red, "undo")));
    let figures = vec![("Undos", moments.len().to_string())];
    moments.extend(cascades(cues, Seat::FIRST).moments);
    Highlights { figures, moments }
}
