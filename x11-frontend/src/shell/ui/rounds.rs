//! A match of rounds, in any game of several seats: its words and its tally.

use std::cmp::Reverse;

use squares_core::{Choice, Match, Places, Seat, Setup};

use crate::paint::{Rect, Scene, Text};
use crate::view::Seating;
use crate::widgets::figures::{counted, ordinal};
use crate::widgets::win_marks;

pub const FIRST_TO: Choice = Choice::new("first to", &["1", "2", "3", "5", "7"], "3");

/// The wins that a value of [`FIRST_TO`] stands for.
pub fn first_to(value: usize) -> u32 {
    FIRST_TO.values[value % FIRST_TO.values.len()].parse().expect("each is a number")
}

/// A match before its first round.
pub fn new_match() -> Match {
    Match::first_to(3)
}

/// A new match of the same length.
pub fn rematch(rounds: Match) -> Match {
    Match::first_to(rounds.wins_needed())
}

/// `You against 3 computers at strength 2`
pub fn pairing(setup: &Setup) -> String {
    let people = setup.mode.people;
    let strength = setup.strength().map(|it| format!(" at strength {it}")).unwrap_or_default();
    match (people, setup.seat_count() - people) {
        (1, 1) => format!("You against the computer{strength}"),
        (1, computers) => format!("You against {computers} computers{strength}"),
        (_, 0) => "Player 1 against Player 2".into(),
        (_, computers) => format!("Two players and {}{strength}", counted(computers, "computer")),
    }
}

/// `Player 2 leads 1–0, first to 3`, or of more than two `Player 2 leads with 1, first to 3`
pub fn standing(seating: Seating, rounds: Match) -> String {
    let lead = rounds.leader().map(|seat| match seating.is_alone() && seat == seating.own {
        true => "You lead ".into(),
        false => format!("{} leads ", seating.name(seat)),
    });
    let mut wins = Vec::from_iter(seating.seats().map(|seat| rounds.wins(seat)));
    wins.sort_by_key(|wins| Reverse(*wins));
    let score = match (lead, &wins[..]) {
        (lead, [most, least]) => format!("{}{most}–{least}, ", lead.unwrap_or_default()),
        (Some(lead), [most, ..]) => format!("{lead}with {most}, "),
        _ => String::new(),
    };
    format!("{score}first to {}", rounds.wins_needed())
}

/// Draws the words that go on from a [`round_headline`]: what it was that was won.
pub fn draw_what_was_won(scene: &mut Scene, line: Rect, places: &Places, rounds: Match) {
    let (theme, round) = (scene.theme, rounds.rounds());
    let (words, color) = match places.winner() {
        _ if rounds.winner().is_some() => ("the match".into(), theme.accent),
        Some(_) => (format!("round {round}"), theme.text),
        None => (format!("in round {round}"), theme.text),
    };
    scene.text(line, &words, Text::figure(color).centered());
}

/// Who won a round.
pub fn round_headline(seating: Seating, places: &Places) -> String {
    match places.winner() {
        None => "A draw".into(),
        Some(seat) if seating.is_alone() && seat == seating.own => "You won".into(),
        Some(_) if seating.is_alone() && seating.has_one_computer() => "The computer wins".into(),
        Some(seat) => format!("{} wins", seating.name(seat)),
    }
}

/// Each seat's wins, and what is left to play for, cut from the top of `room`. Two stand on their
/// `sides`, and more in a list by their places in the round.
pub fn draw_tally(
    scene: &mut Scene,
    room: &mut Rect,
    sides: &[Seat],
    seating: Seating,
    places: Option<Places>,
    rounds: Match,
) {
    let theme = scene.theme;
    room.cut_top(scene.px(8.0));
    match places.filter(|_| seating.count() > 2) {
        Some(places) => draw_list(scene, room, seating, &places, rounds),
        None => draw_pair(scene, room.cut_top(scene.px(74.0)), sides, seating, rounds),
    }
    let words = match rounds.winner() {
        Some(_) => format!("Match over after {}", counted(rounds.rounds() as usize, "round")),
        None => format!("First to {} wins the match", rounds.wins_needed()),
    };
    scene.text(room.cut_top(scene.px(26.0)), &words, Text::body(theme.quiet).centered());
}

fn draw_pair(scene: &mut Scene, area: Rect, sides: &[Seat], seating: Seating, rounds: Match) {
    let theme = scene.theme;
    for (mut place, &seat) in area.grid(sides.len(), 1, 0).zip(sides) {
        let name = seating.name(seat).to_uppercase();
        let label = Text::label(theme.quiet).bold().centered();
        scene.text(place.cut_top(scene.px(20.0)), &name, label);
        let leads = rounds.leader() == Some(seat);
        let figure = Text::new(46.0, if leads { theme.accent } else { theme.text });
        scene.text(place, &rounds.wins(seat).to_string(), figure.bold().centered());
    }
}

fn draw_list(scene: &mut Scene, room: &mut Rect, seating: Seating, places: &Places, rounds: Match) {
    let (theme, mut seats) = (scene.theme, Vec::from_iter(seating.seats()));
    seats.sort_by_key(|seat| places.of(*seat));
    for seat in seats {
        let mut line = room.cut_top(scene.px(20.0)).inset(scene.px(6.0), 0);
        let style = Text::body(theme.text);
        let place = ordinal(places.of(seat));
        scene.text(line.cut_left(scene.px(34.0)), &place, Text::label(theme.quiet));
        win_marks(scene, &mut line, rounds, seat);
        let own = Text::body(theme.accent).bold();
        scene.text(line, &seating.name(seat), if seating.is_person(seat) { own } else { style });
    }
}
