//! Playing a finished game again, for its curve and its moments, and the computer's on its deal.

use squares_core::{Cues, LiveGame, Millis, Playthrough, Seat};

use crate::view::{Moment, ShouldStop, Statistic, View};
use crate::widgets::timeline::Curve;

/// How often a game is looked at for its curve: about once for each pixel.
const SAMPLES: u64 = 400;

/// One seat's game.
pub struct Side {
    pub name: String,
    pub played: Playthrough,
    pub seat: Seat,
}

#[derive(Default)]
pub struct Story {
    /// What the curves count, and whose the second is.
    pub heading: String,
    pub length: Millis,
    pub curve: Curve,
    pub rival: Curve,
    pub moments: Vec<Moment>,
    pub figures: Vec<Statistic>,
    /// The computer's score on the same deal.
    pub computer: Option<u64>,
}

impl Story {
    /// The story of seat `own`, with the figures of the seats `listed` side by side. With no
    /// `rival` to chart, the computer's game is. `None` if it was told to stop.
    pub fn of(
        view: &dyn View,
        played: &Playthrough,
        (own, listed): (Seat, &[Seat]),
        rival: Option<Side>,
        should_stop: ShouldStop,
    ) -> Option<Self> {
        let (curve, cues) = retrace(view, played, own, should_stop)?;
        let both = |((label, left), (_, right))| (label, format!("{left} : {right}"));
        let each = listed.iter().map(|seat| view.highlights(played, &cues, *seat).figures);
        let figures = each.reduce(|left, right| left.into_iter().zip(right).map(both).collect());
        let strength = view.computer_to_beat(played);
        let computer = strength.and_then(|strength| computers_game(played, strength, should_stop));
        let mut story = Self {
            heading: view.progress(played, own).0.into(),
            length: played.now(),
            curve,
            rival: Curve::new(),
            moments: view.highlights(played, &cues, own).moments,
            figures: figures.unwrap_or_default(),
            computer: computer.as_ref().and_then(|side| side.played.score()),
        };
        if let Some(Side { name, played, seat }) = rival.or(computer) {
            story.heading += &format!(" · {name} in grey");
            story.length = story.length.max(played.now());
            story.rival = retrace(view, &played, seat, should_stop)?.0;
        }
        Some(story)
    }
}

/// Plays a game again, for a seat's progress over time and for every cue.
fn retrace(
    view: &dyn View,
    played: &Playthrough,
    seat: Seat,
    should_stop: ShouldStop,
) -> Option<(Curve, Cues)> {
    let mut game = Playthrough::new(played.setup().clone()).ok()?.listening();
    let (mut inputs, mut curve) = (played.inputs_from(0).peekable(), Curve::new());
    for time in (0..=SAMPLES).map(|sample| played.now() * sample / SAMPLES) {
        if should_stop() {
            return None;
        }
        while let Some((at, input)) = inputs.next_if(|(at, _)| *at <= time) {
            game.advance_to(*at);
            game.input(input.clone());
        }
        game.advance_to(time);
        curve.push((time, view.progress(&game, seat).1));
    }
    curve.dedup_by_key(|(_, value)| *value);
    Some((curve, game.take_cues()))
}

/// The same setup, played to its end by the computer.
fn computers_game(played: &Playthrough, strength: u8, should_stop: ShouldStop) -> Option<Side> {
    // The player's key repeat is no part of the deal, and must not move the mark.
    let setup = played.setup().clone().with_repeats(&[Default::default()]);
    let computer = setup.computer(Seat::FIRST, strength)?;
    let mut game = LiveGame::new(Playthrough::new(setup).ok()?, [Some(computer)]);
    while let Some(due) = game.next_change().filter(|_| !game.played().has_ended()) {
        if should_stop() {
            return None;
        }
        game.advance_to(due);
    }
    Some(Side { name: "the computer".into(), played: game.played().clone(), seat: Seat::FIRST })
}
