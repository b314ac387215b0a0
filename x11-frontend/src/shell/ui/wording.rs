//! Words that several screens need to agree on.

use squares_core::text::printable;
use squares_core::{Playthrough, Ranking, Seat, Setup, Status};

use super::rounds;
use crate::shell::context::ShellContext;
use crate::store::{Mark, Summary};
use crate::view::{EndText, GameEntry, Hud, RecentCues, Seating};
use crate::widgets::figures::{clock, counted, grouped, stopwatch};

/// The points or the time, whichever the mode is ranked by.
pub fn result(entry: &GameEntry, mark: Mark, ranking: Ranking) -> String {
    match ranking {
        Ranking::Time if entry.shows_hundredths => stopwatch(mark.time),
        Ranking::Time => clock(mark.time),
        Ranking::Score | Ranking::Unranked => grouped(mark.points),
    }
}

/// What decides between two games of this mode, even if it keeps no best: points or the time.
pub fn yardstick(played: &Playthrough) -> Ranking {
    let is_timed = played.setup().mode.ranking == Ranking::Time || played.score().is_none();
    if is_timed { Ranking::Time } else { Ranking::Score }
}

/// How far apart two results are, unless they are the same.
pub fn gap(entry: &GameEntry, one: Mark, other: Mark, ranking: Ranking) -> Option<String> {
    let gap = Mark {
        points: one.points.abs_diff(other.points),
        time: one.time.abs_diff(other.time),
        ..one
    };
    match ranking {
        Ranking::Time if gap.time < 1000 => (gap.time > 0).then(|| stopwatch(gap.time)),
        Ranking::Time => Some(result(entry, gap, ranking)),
        Ranking::Score | Ranking::Unranked => (gap.points > 0).then(|| grouped(gap.points)),
    }
}

/// The best result with a setup like this.
pub fn best(setup: &Setup, shell: &ShellContext) -> Option<String> {
    let best = shell.store.best(setup)?;
    Some(result(shell.games.of(setup.kind), best.mark(), setup.mode.ranking))
}

/// What a view shows besides the game, by the store and the settings.
pub fn hud<'a>(
    played: &'a Playthrough,
    seat: Seat,
    cues: &'a RecentCues,
    shell: &ShellContext,
) -> Hud<'a> {
    let (plain, reduced_motion) =
        (Hud::new(played, seat, cues), shell.store.settings().reduced_motion);
    Hud { best: best(played.setup(), shell).unwrap_or(plain.best), reduced_motion, ..plain }
}

/// After a game's first mode, its featured one, until that has been played.
fn next_to_try(setup: &Setup, shell: &ShellContext) -> Option<String> {
    let entry = shell.games.of(setup.kind);
    let featured = entry.kind.mode(entry.featured_mode?)?;
    let is_new = shell.store.bests_in_mode(&Setup::of(entry.kind, featured)).next().is_none();
    let words = entry.mode(featured);
    (is_new && *setup.mode == entry.kind.modes[0])
        .then(|| format!("Next, try {}: {}", words.title, words.note))
}

/// What a game leads to: a mode to try, a streak of days, or the tally of all the levels.
pub fn milestone(played: &Playthrough, shell: &ShellContext) -> Option<String> {
    if let Some(words) = next_to_try(played.setup(), shell) {
        return Some(words);
    }
    let setup = Some(played.setup()).filter(|_| played.status() == Status::Won)?;
    if let Some(date) = setup.date() {
        let streak = shell.store.streak(&setup.clone().on(shell.selection.today));
        let is_part =
            shell.store.won_on(setup, date) && date.0 + streak as u32 >= shell.selection.today.0;
        return is_part.then(|| format!("A streak of {}", counted(streak, "day")));
    }
    let last = setup.level.filter(|level| *level == setup.mode.levels)?;
    let won: Vec<_> = (1..=last).filter_map(|level| shell.store.progress(setup, level)).collect();
    Some(match won.iter().map(|stars| usize::from(*stars)).sum() {
        0 => format!("{} of {last} won", won.len()),
        stars => format!("{} of {last} won, with {}", won.len(), counted(stars, "star")),
    })
}

/// The words over a finished game.
pub fn headline(played: &Playthrough, seating: Seating, end_text: &EndText) -> String {
    if let Some(places) = played.places() {
        return rounds::round_headline(seating, &places);
    }
    let plain = if played.status() == Status::Won { "You won" } else { "Game over" };
    end_text.headline.as_deref().unwrap_or(plain).into()
}

/// A game that can go on: its mode, and then such as `level 3, speed 5`, `score 400` and `4:07 played`.
pub fn unfinished(entry: &GameEntry, game: &Summary) -> Vec<String> {
    let mode = entry.modes.iter().find(|mode| mode.name == game.mode);
    let tally = game
        .terms
        .rounds
        .zip(entry.kind.mode(&game.mode))
        .map(|(rounds, mode)| rounds::standing(game.seating(mode), rounds));
    let parts = [
        Some(mode.map_or(&*game.mode, |mode| mode.title).into()),
        Some(game.variant(entry)).filter(|variant| !variant.is_empty()),
        tally,
        (game.score > 0).then(|| format!("score {}", grouped(game.score))),
        Some(format!("{} played", clock(game.time))),
        game.terms.unranked.then(|| "not ranked".into()),
    ];
    parts.into_iter().flatten().map(|part: String| printable(&part)).collect()
}
