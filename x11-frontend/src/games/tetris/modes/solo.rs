//! The screen of a lone player under the modern rules.

use squares_core::games::tetris::{Board, Objective, Tally, Tetris};
use squares_core::{Cues, Millis, Playthrough, Progress, Ranking, Seat, Status};

use crate::games::tetris::{callout, figures, panels, well};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::{self, EndText, Highlights, Hud, Statistic, View};
use crate::widgets::figures::{clock, grouped, stopwatch};
use crate::widgets::{Column, WellLayout};

#[derive(Default)]
pub struct SoloView {
    /// How the game to beat ended: a race's rival, or else the best.
    best: Option<Board>,
}

impl View for SoloView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let (_, room) = draw(scene, self.best.as_ref(), hud);
        callout::beside(scene, room, Seat::FIRST, None, hud);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        well::modern(scene, area, Seat::FIRST, hud);
    }

    fn race(&mut self, best: &Playthrough) {
        self.best = Some(modern(best).board().clone());
    }

    fn end_text(&self, played: &Playthrough) -> EndText {
        end_text(played)
    }

    fn progress(&self, played: &Playthrough, seat: Seat) -> (&'static str, u64) {
        match played.setup().mode.ranking {
            Ranking::Time => ("lines", lines(modern(played)) as u64),
            Ranking::Score | Ranking::Unranked => view::points(played, seat),
        }
    }

    fn highlights(&self, played: &Playthrough, cues: &Cues, _: Seat) -> Highlights {
        highlights(played, cues)
    }
}

pub fn modern(played: &Playthrough) -> &Tetris {
    view::game(played)
}

pub fn end_text(played: &Playthrough) -> EndText {
    let game = modern(played);
    let won = if let Objective::Time(_) = game.objective() { "Time is up" } else { "Finished" };
    EndText {
        headline: (played.status() == Status::Won).then(|| won.into()),
        detail: figures::with_pieces(lines(game), game.board().field()),
    }
}

/// The figures to train by: speed and finesse against the clock, and attack for points.
pub fn highlights(played: &Playthrough, cues: &Cues) -> Highlights {
    let board = modern(played).board();
    let (pace, attack) = (figures::pace(board.field(), played.now()), figures::attack(board));
    let mut figures = match played.setup().mode.ranking {
        Ranking::Time => vec![pace, figures::keys(board), figures::faults(board)],
        Ranking::Score => vec![("Level", board.level().to_string()), pace, attack],
        Ranking::Unranked => vec![figures::keys(board), figures::faults(board), attack],
    };
    figures.extend(figures::clears(board));
    Highlights { figures, moments: figures::great_clears(cues, Seat::FIRST) }
}

/// The lines that count: in a dig, only the grey ones.
fn lines(game: &Tetris) -> usize {
    match game.objective() {
        Objective::Dig(rows) => rows - game.board().garbage_left(),
        _ => game.board().field().lines(),
    }
}

/// Draws all but the callouts, and returns where the well is and the room that is left for them.
pub fn draw(scene: &mut Scene, best: Option<&Board>, hud: &Hud) -> (WellLayout, Rect) {
    let game = modern(hud.played);
    let (board, room) = (game.board(), scene.area(280.0, 24.0, 320.0, 632.0));
    let well = well::modern(scene, room, Seat::FIRST, hud);
    let [mut left, mut right] = panels::columns_beside(scene, well.outside);
    panels::hold(scene, &mut left, board);
    panels::next(scene, &mut right, board);
    panels::keys_or_clears(scene, right, board, hud);

    let (rows, progress) = standing(best, hud);
    left.stat(scene, rows[0].0, &rows[0].1, scene.theme.accent);
    panels::details(scene, &mut left, &rows[1..], progress);
    if matches!(game.objective(), Objective::Lines(_)) && hud.setup.mode.ranking == Ranking::Time {
        splits(scene, &mut left, board, best.map_or(&[], |best| &best.tally().splits));
    }
    (well, left.0)
}

/// The mode's figures, the main one first, and how near its goal is.
fn standing(best_game: Option<&Board>, hud: &Hud) -> (Vec<Statistic>, Option<Progress>) {
    let game = modern(hud.played);
    let (board, now, field) = (game.board(), hud.now, game.board().field());
    let towards = |done: usize, goal: usize| {
        let progress = Progress { done: done.min(goal) as u64, whole: goal as u64 };
        (("Lines", format!("{done} / {goal}")), Some(progress))
    };
    let (lines, progress) = match game.objective() {
        Objective::Lines(goal) => towards(field.lines(), goal),
        Objective::Dig(goal) => towards(goal - board.garbage_left(), goal),
        Objective::Time(limit) => {
            (("Lines", field.lines().to_string()), Some(Progress::through(0, limit, now)))
        }
        Objective::Outlast | Objective::Endless => (("Lines", field.lines().to_string()), None),
    };
    let (score, best) = (("Score", grouped(board.score())), ("Best", hud.best.clone()));
    let (level, race) =
        (("Level", board.level().to_string()), ("Time", figures::race_time(now, hud.ended)));
    let (pieces, attack) = (("Pieces", field.placed().to_string()), figures::attack(board));
    let mut rows = match (game.objective(), hud.setup.mode.ranking) {
        (Objective::Time(limit), _) => {
            vec![
                ("Time left", clock((limit - now).next_multiple_of(1000))),
                score,
                best,
                level,
                attack,
            ]
        }
        (Objective::Dig(_), _) => {
            let best = best_game
                .filter(|it| it.garbage_left() == 0)
                .map_or(vec![best], |best| figures::best_dig(best.field()).into());
            [race, pieces].into_iter().chain(best).collect()
        }
        (_, Ranking::Time) => vec![race, best],
        (_, Ranking::Score) => vec![score, best, level, ("Time", clock(now)), attack],
        (_, Ranking::Unranked) => vec![pieces, score, attack],
    };
    rows.extend([figures::pace(field, now), figures::keys(board), figures::faults(board), lines]);
    (rows, progress)
}

/// The time of each quarter and its lead on the best, whose times stand in for those to come.
fn splits(scene: &mut Scene, column: &mut Column, board: &Board, best: &[Millis]) {
    let theme = scene.theme;
    let quiet = Text::label(theme.quiet);
    for (index, mut line) in panels::lines(scene, column, Tally::SPLITS).into_iter().enumerate() {
        let (own, best) = (board.tally().splits.get(index), best.get(index));
        scene.text(
            line.cut_left(scene.px(26.0)),
            &(board.tally().split * (index + 1)).to_string(),
            quiet,
        );
        let style = if own.is_some() { Text::label(theme.text).bold() } else { quiet };
        let time = own.or(best).map_or("–".into(), |time| stopwatch(*time));
        scene.text(line.cut_left(scene.px(64.0)), &time, style);
        if let Some((own, best)) = own.zip(best) {
            let color = theme.hue(if own < best { Hue::Green } else { Hue::Red });
            let style = Text::label(color.mix(theme.text, 0.25)).bold().right();
            scene.text(line, &figures::lead(*own, *best), style);
        }
    }
}
