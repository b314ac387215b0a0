//! What the results show of a snake's game.

use squares_core::games::snake::{Cue, Goal, Meal, Snake};
use squares_core::{Cues, Playthrough, Seat};

use crate::paint::Hue;
use crate::view::{self, Highlights, Moment};
use crate::widgets::figures::grouped;

pub fn of(played: &Playthrough, cues: &Cues, seat: Seat) -> Highlights {
    let moment = |(time, cue)| match cue {
        Cue::Ate(Meal { power: Some(_), .. }) => Some(Moment::new(time, Hue::Purple, "power-up")),
        Cue::Crashed => Some(Moment::new(time, Hue::Red, "×")),
        _ => None,
    };
    let (game, points) = (view::game::<Snake>(played), view::points(played, seat).1);
    let (fruits, length) =
        (game.standings()[seat.index()].fruits, game.snakes()[seat.index()].length());
    let mut figures = match game.goal() {
        Goal::Outlive(_) => vec![("Points", grouped(points)), ("Length", length.to_string())],
        _ if fruits == 0 => Vec::new(),
        _ => vec![(
            "Seconds a fruit",
            format!("{:.1}", played.now() as f64 / 1e3 / f64::from(fruits)),
        )],
    };
    figures.extend((played.opening_score() > 0).then(|| ("Points in this level", grouped(points))));
    Highlights { figures, moments: view::cues_of::<Snake>(cues, seat).filter_map(moment).collect() }
}
