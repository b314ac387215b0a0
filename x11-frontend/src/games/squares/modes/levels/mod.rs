//! Levels: the goal, the advice, the hint and the count of each column.

mod ending;
pub mod hint;
mod stars;

use squares_core::games::squares::{
    Board, Cell, Goal, Hint, Level, Move, Puzzle, ROWS, Squares, landing_row,
};
use squares_core::{Cues, Edge, Game, Merit, Playthrough, Seat};

use crate::games::squares::highlights;
use crate::games::squares::panels::{self, POWERS};
use crate::games::squares::well::cells::square_place;
use crate::games::squares::well::{board, counts, fanfare};
use crate::input::ViewCommand;
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::{self, Context, EndText, Highlights, Hud, Motion, RecentCues, View};
use crate::widgets::figures::{counted, grouped};
use crate::widgets::{self, WellLayout, outline};
use hint::{Advice, Hints};
use stars::StarMeter;

/// Whether it is one of the first levels, which help without being asked.
fn teaches(played: &Playthrough) -> bool {
    matches!(played.setup().level, Some(1..=3))
}

pub fn name(number: u32) -> String {
    let level = Level::built_in_text(number).and_then(|text| Level::parse(text).ok());
    level.map(|level| level.name).unwrap_or_default()
}

#[derive(Default)]
pub struct LevelsView {
    hints: Hints,
    meter: StarMeter,
}

impl View for LevelsView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let (puzzle, board) = level(hud.played);
        let advice = self.hints.advice(puzzle, board);
        let told = advice.and_then(|advice| advice.stars(puzzle, board));
        let stars = told.unwrap_or_else(|| self.meter.stars(puzzle, board, hud.ended));
        draw(scene, advice, stars, hud);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        let (puzzle, board) = level(hud.played);
        board::draw_alone(scene, area, board, hud);
        if ending::has_come(puzzle) {
            ending::draw(scene, &WellLayout::fit(scene, area, ROWS));
        }
    }

    /// A level has no clock, so it is still while the player thinks.
    fn motion(&self, played: &Playthrough, cues: &RecentCues) -> Motion {
        let moving = view::game::<Squares>(played).next_change().is_some()
            || fanfare::current(cues, Seat::FIRST, played.now()).is_some();
        if moving { Motion::Always } else { Motion::StillUntil(Playthrough::MAX_TIME) }
    }

    fn command(&mut self, played: &Playthrough, _: &ViewCommand, context: &mut Context) {
        let (puzzle, board) = level(played);
        self.hints.ask(puzzle, board, teaches(played), context);
    }

    fn update(&mut self, played: &Playthrough, context: &mut Context) {
        let (puzzle, board) = level(played);
        self.hints.update(puzzle, board, context);
        if teaches(played) {
            self.meter.update(puzzle, board, context);
        }
    }

    fn end_text(&self, played: &Playthrough) -> EndText {
        let (puzzle, board) = level(played);
        let (used, par) = (counted(board.drops().len(), "square"), puzzle.par());
        let (headline, detail) = match puzzle.is_won() {
            true if ending::has_come(puzzle) => ("Congratulations!", ending::WORDS.into()),
            true => ("Level solved", format!("{used}; par is {par}.{}", help_taken(played))),
            false if board.is_full() => {
                ("No room", "The middle of the well reached the top".into())
            }
            false => ("Out of squares", format!("Par is {par}. Undo, and ask for a hint.")),
        };
        EndText { headline: Some(headline.into()), ..EndText::new(detail) }
    }

    fn highlights(&self, _: &Playthrough, cues: &Cues, _: Seat) -> Highlights {
        highlights::of_level(cues)
    }
}

/// The hints and the undos that went into a win.
fn help_taken(played: &Playthrough) -> String {
    let inputs = played.inputs_from(0).map(|(_, input)| input);
    let undos = inputs.filter(|it| &*it.action == "undo" && it.edge != Edge::Release).count();
    match (played.merit(), undos) {
        (Merit { hinted: true, .. }, 0) => " With hints.".into(),
        (Merit { hinted: true, .. }, _) => format!(" With hints and {}.", counted(undos, "undo")),
        (Merit { unaided: true, .. }, 0) => " No hints!".into(),
        (Merit { unaided: true, .. }, _) => format!(" No hints, and {}.", counted(undos, "undo")),
        // Rules 1 note no hints, and so cannot show that there were none.
        _ => String::new(),
    }
}

fn level(played: &Playthrough) -> (&Puzzle, &Board) {
    let game: &Squares = view::game(played);
    (game.puzzle().expect("this view is for levels alone"), game.board())
}

fn draw(scene: &mut Scene, hint: Option<Advice>, stars: u8, hud: &Hud) {
    let (puzzle, board) = level(hud.played);
    let (level, theme) = (puzzle.level(), scene.theme);
    let (well, aimed) = panels::well(scene, board, hud, 0.0);
    if ending::has_come(puzzle) {
        ending::draw(scene, &well);
    } else if !puzzle.is_won() {
        let enough = match level.goal {
            Goal::Rows(rows) => Some(rows),
            Goal::Empty => counts::of(board).into_iter().max(),
            Goal::Marks => None,
        };
        counts::draw(scene, &well, board, enough);
    }
    if let Some(Advice::Ready(Hint::Play(step, _))) = hint {
        draw_move(scene, &well, board, step);
    }

    let (mut left, cells) = (panels::left(scene), board.shown_stack(hud.now).cells());
    let (label, figure) = match level.goal {
        Goal::Rows(rows) => ("Clear in one go", counted(rows, "row")),
        Goal::Empty => ("Empty the well", counted(cells.count(), "cell")),
        Goal::Marks => {
            let marks = cells.filter(|(.., cell)| *cell == Cell::Mark);
            ("Clear the marks", format!("{} left", marks.count()))
        }
    };
    left.stat(scene, label, &figure, theme.accent);
    let color = if puzzle.squares_left() <= 1 { theme.hue(Hue::Red) } else { theme.text };
    left.stat(scene, "Squares left", &puzzle.squares_left().to_string(), color);
    let place = left.take(scene, 64.0);
    draw_par(scene, place, puzzle, board, stars);
    draw_advice(scene, left.0, hint, stars, hud);

    let mut right = panels::right(scene);
    panels::this_drop(scene, &mut right, board, aimed);
    let to_come = board.score() - board.shown(hud.now).0;
    right.stat(scene, "Score", &grouped(puzzle.points() - to_come), theme.text);
    if level.stack.cells().any(|(.., cell)| matches!(cell, Cell::Power(_))) {
        panels::hand(scene, &mut right, board);
        return right.keys(scene, hud.help);
    }
    // A beginner need not wonder about keys that do nothing yet.
    let useful = hud.help.iter().filter(|row| POWERS.iter().all(|(_, word)| *word != row.help));
    right.keys(scene, &useful.cloned().collect::<Vec<_>>());
}

fn draw_move(scene: &mut Scene, well: &WellLayout, board: &Board, step: Move) {
    let (column, word) = match step {
        Move::Drop(column) => (column, "Here"),
        Move::Bomb(column) => (column, "Bomb"),
        Move::Quake => return,
    };
    let Some(row) = landing_row(board.stack().well(), column) else { return };
    let place = square_place(well, row as f32, column);
    outline(scene, place, scene.px(3.0).max(1), scene.theme.text);
    widgets::badge(scene, place.center(), word, Text::LABEL, scene.theme.accent);
}

/// The squares used against par, and the stars that are still to be had.
fn draw_par(scene: &mut Scene, place: Rect, puzzle: &Puzzle, board: &Board, stars: u8) {
    widgets::panel(scene, place);
    let (used, theme) = (board.drops().len(), scene.theme);
    let mut inside = place.inset(scene.px(16.0), scene.px(10.0));
    let mut line = inside.cut_top(inside.height / 2);
    let meter = line.cut_right(scene.px(62.0)).centered(scene.px(62.0), scene.px(18.0));
    widgets::stars(scene, meter, stars);
    scene.text(line, &format!("PAR {}", puzzle.par()), Text::label(theme.quiet).bold());
    let words = format!("{} used", counted(used, "square"));
    scene.text(inside, &words, Text::body(theme.text));
}

fn draw_advice(scene: &mut Scene, place: Rect, hint: Option<Advice>, stars: u8, hud: &Hud) {
    let (puzzle, _) = level(hud.played);
    let (level, theme) = (puzzle.level(), scene.theme);
    let label = match (hud.setup.level, hud.setup.chosen("difficulty")) {
        (Some(number), _) => format!("LEVEL {number}"),
        (None, Some(difficulty)) => format!("{difficulty} puzzle").to_uppercase(),
        (None, None) if hud.setup.date().is_some() => "DAILY PUZZLE".into(),
        (None, None) => "YOUR LEVEL".into(),
    };
    let (heading, words, color) = match hint {
        _ if ending::has_come(puzzle) => (ending::HEADING, ending::WORDS.into(), theme.accent),
        Some(advice) => ("Hint", advice.words(), theme.accent),
        None if puzzle.only_a_quake_is_left() => {
            ("Last chance", "No square can come, but you still have a quake.".into(), theme.accent)
        }
        None if stars == 0 && !hud.ended => {
            ("Dead end", "There is no win from here. Undo, or ask for a hint.".into(), theme.accent)
        }
        None => (level.name.as_str(), level.advice.clone(), theme.text),
    };
    let (margin, style) = (scene.px(14.0), Text::body(color));
    let text = scene.paragraph_height(place.width - 2 * margin, &words, style);
    let place = Rect { height: place.height.min(text + scene.px(50.0) + 2 * margin), ..place };
    widgets::panel(scene, place);
    let mut inside = place.inset(margin, margin);
    scene.text(inside.cut_top(scene.px(18.0)), &label, Text::label(theme.quiet).bold());
    scene.text(inside.cut_top(scene.px(32.0)), heading, Text::heading(color));
    scene.clipped(place, |scene| {
        scene.paragraph(inside, &words, style);
    });
}
