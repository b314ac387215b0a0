//! A match of rounds, in any game of several seats: its words and its tally.

use std::cmp::Reverse;

use squares_core::{Match, Places};

use crate::paint::{Rect, Scene, Text};
use crate::view::{GameEntry, Seating};
use crate::widgets::figures::counted;

/// The height of the tally, in stage units.
pub const TALLY_HEIGHT: f32 = 108.0;

/// A match before its first round.
pub fn new_match() -> Match {
    Match::first_to(3)
}

/// A new match of the same length.
pub fn rematch(rounds: Match) -> Match {
    Match::first_to(rounds.wins_needed())
}

/// `Player 2 leads 1–0, first to 3`
pub fn standing(seating: Seating, rounds: Match) -> String {
    let lead = match rounds.leader() {
        None => String::new(),
        Some(seat) if seating.is_alone() && seat == seating.own => "You lead ".into(),
        Some(seat) => format!("{} leads ", seating.name(seat)),
    };
    let mut wins = Vec::from_iter(seating.seats().map(|seat| rounds.wins(seat)));
    wins.sort_by_key(|wins| Reverse(*wins));
    let wins = Vec::from_iter(wins.iter().map(u32::to_string)).join("–");
    format!("{lead}{wins}, first to {}", rounds.wins_needed())
}

/// Draws the words that go on from a [`round_headline`]: what it was that was won.
pub fn draw_what_was_won(scene: &mut Scene, line: Rect, places: &Places, rounds: Match) {
    let (theme, round) = (scene.theme, rounds.rounds());
    let (words, color) = match places.winner() {
        _ if rounds.winner().is_some() => ("the match".into(), theme.accent),
        Some(_) => (format!("round {round}"), theme.text),
        None => (format!("in round {round}"), theme.text),
    };
    scene.text(line, &words, Text::new(Text::FIGURE, color).bold().centered());
}

/// Who won a round.
pub fn round_headline(seating: Seating, places: &Places) -> String {
    match places.winner() {
        None => "A draw".into(),
        Some(seat) if seating.is_alone() && seat == seating.own => "You won".into(),
        Some(_) if seating.is_alone() && seating.seats().count() == 2 => "The computer wins".into(),
        Some(seat) => format!("{} wins", seating.name(seat)),
    }
}

/// Each seat's wins under its name, and what is left to play for.
pub fn draw_tally(
    scene: &mut Scene,
    mut area: Rect,
    entry: &GameEntry,
    seating: Seating,
    rounds: Match,
) {
    let theme = scene.theme;
    let words = match rounds.winner() {
        Some(_) => format!("Match over after {}", counted(rounds.rounds() as usize, "round")),
        None => format!("First to {} wins the match", rounds.wins_needed()),
    };
    let quiet = Text::new(Text::BODY, theme.quiet).centered();
    scene.text(area.cut_bottom(scene.px(26.0)), &words, quiet);
    area.cut_top(scene.px(8.0));
    let sides = (entry.sides)(seating);
    for (mut place, seat) in area.grid(sides.len(), 1, 0).zip(sides) {
        let name = seating.name(seat).to_uppercase();
        let label = Text::new(Text::LABEL, theme.quiet).bold().centered();
        scene.text(place.cut_top(scene.px(20.0)), &name, label);
        let leads = rounds.leader() == Some(seat);
        let figure = Text::new(46.0, if leads { theme.accent } else { theme.text });
        scene.text(place, &rounds.wins(seat).to_string(), figure.bold().centered());
    }
}
