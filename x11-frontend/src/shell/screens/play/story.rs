//! The story of a finished game, which a job works out while its results show. It plays the game
//! again, for its curve and its moments, and has the computer play the same deal.

use std::time::Duration;

use squares_core::{Cues, LiveGame, Millis, Playthrough, Seat};

use crate::launch::Rival;
use crate::shell::context::ShellContext;
use crate::view::{Highlights, Job, Moment, Seating, ShouldStop, Statistic, View};
use crate::widgets::timeline::Curve;

/// How often a game is looked at for its curve: about once for each pixel.
const SAMPLES: u64 = 400;

/// One seat's game.
struct Side {
    name: String,
    played: Playthrough,
    seat: Seat,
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

/// Starts on the story of the player's seat. The job gives `None` if it was told to stop.
pub fn tell(
    played: &Playthrough,
    seating: Seating,
    raced: Option<&Rival>,
    shell: &ShellContext,
) -> Job<Option<Story>> {
    let (seat, entry) = (seating.own, shell.games.of(played.setup().kind));
    // The figures are in the order of the tally, and of more than two only the people's.
    let mut listed = if seating.count() == 2 { (entry.sides)(seating) } else { seating.sides() };
    listed.retain(|seat| seating.count() <= 2 || seating.is_person(*seat));
    let raced = raced.map(|it| Side { name: it.name.clone(), played: it.finished.clone(), seat });
    let rival = raced.or_else(|| {
        let places = played.places()?;
        let seat = seating.seats().skip(1).min_by_key(|seat| places.of(*seat))?;
        Some(Side { name: seating.name(seat), played: played.clone(), seat })
    });
    let own = Side { name: seating.name(seat), played: played.clone(), seat };
    let new_view = entry.mode(played.setup().mode).view;
    Job::start(&*shell.runner, Duration::ZERO, move |stop| {
        story(&*new_view(), &own, &listed, rival, stop)
    })
}

/// It has the figures of the seats `listed` side by side. With no `rival` to chart, the computer's
/// game is.
fn story(
    view: &dyn View,
    own: &Side,
    listed: &[Seat],
    rival: Option<Side>,
    stop: ShouldStop,
) -> Option<Story> {
    let (played, (curve, cues)) = (&own.played, retrace(view, own, stop)?);
    let Highlights { figures, moments } = view.highlights(played, &cues, own.seat);
    let each = listed.iter().map(|seat| match *seat == own.seat {
        true => figures.clone(),
        false => view.highlights(played, &cues, *seat).figures,
    });
    let both = |((label, left), (_, right))| (label, format!("{left} : {right}"));
    let figures = each.reduce(|left, right| left.into_iter().zip(right).map(both).collect());
    let computer = view.computer_to_beat(played).and_then(|it| computers_game(played, it, stop));
    let mut story = Story {
        heading: view.progress(played, own.seat).0.into(),
        length: played.now(),
        curve,
        rival: Curve::new(),
        moments,
        figures: figures.unwrap_or_default(),
        computer: computer.as_ref().and_then(|side| side.played.score()),
    };
    if let Some(rival) = rival.or(computer) {
        story.heading += &format!(" · {} in grey", rival.name);
        story.length = story.length.max(rival.played.now());
        story.rival = retrace(view, &rival, stop)?.0;
    }
    Some(story)
}

/// Plays a game again, for a seat's progress over time and for every cue.
fn retrace(view: &dyn View, side: &Side, should_stop: ShouldStop) -> Option<(Curve, Cues)> {
    let played = &side.played;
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
        curve.push((time, view.progress(&game, side.seat).1));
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
