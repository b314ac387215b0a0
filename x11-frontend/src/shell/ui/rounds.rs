//! A match of rounds, in any game for two: its words and its tally.

use squares_core::{Match, Player, RoundResult, Setup};

use crate::paint::{Rect, Scene, Text};
use crate::view::{GameEntry, player_name};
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
pub fn standing(setup: &Setup, rounds: Match) -> String {
    let ahead = Player::BOTH[usize::from(rounds.wins(Player::Two) > rounds.wins(Player::One))];
    let (most, least) = (rounds.wins(ahead), rounds.wins(ahead.other()));
    let lead = match (ahead, setup.mode.players) {
        _ if most == least => String::new(),
        (Player::One, 1) => "You lead ".into(),
        _ => format!("{} leads ", player_name(setup, ahead)),
    };
    format!("{lead}{most}–{least}, first to {}", rounds.wins_needed())
}

/// Draws the words that go on from a [`round_headline`]: what it was that was won.
pub fn draw_what_was_won(scene: &mut Scene, line: Rect, result: RoundResult, rounds: Match) {
    let (theme, round) = (scene.theme, rounds.rounds());
    let (words, color) = match result {
        _ if rounds.winner().is_some() => ("the match".into(), theme.accent),
        RoundResult::Won(_) => (format!("round {round}"), theme.text),
        RoundResult::Draw => (format!("in round {round}"), theme.text),
    };
    scene.text(line, &words, Text::new(Text::FIGURE, color).bold().centered());
}

/// Who won a round.
pub fn round_headline(setup: &Setup, result: RoundResult) -> String {
    match (result, setup.mode.players) {
        (RoundResult::Draw, _) => "A draw".into(),
        (RoundResult::Won(player), 2) => format!("{} wins", player_name(setup, player)),
        (RoundResult::Won(Player::One), _) => "You won".into(),
        (RoundResult::Won(Player::Two), _) => "The computer wins".into(),
    }
}

/// Each player's wins under their name, and what is left to play for.
pub fn draw_tally(
    scene: &mut Scene,
    mut area: Rect,
    entry: &GameEntry,
    setup: &Setup,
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
    for (mut place, player) in area.grid(2, 1, 0).zip(entry.sides(setup.mode)) {
        let name = player_name(setup, player).to_uppercase();
        let label = Text::new(Text::LABEL, theme.quiet).bold().centered();
        scene.text(place.cut_top(scene.px(20.0)), &name, label);
        let leads = rounds.wins(player) > rounds.wins(player.other());
        let figure = Text::new(46.0, if leads { theme.accent } else { theme.text });
        scene.text(place, &rounds.wins(player).to_string(), figure.bold().centered());
    }
}
