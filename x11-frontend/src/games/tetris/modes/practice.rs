//! Practice: the lone player's screen, with the computer's suggestion and the clipboard.

use std::cell::OnceCell;

use squares_core::games::tetris::{Board, Fumen, Move, Plan, Position, Tetris, suggest};
use squares_core::{Cues, Game, Playthrough, Seat};

use super::solo::{self, modern};
use crate::games::tetris::palette::Palette;
use crate::games::tetris::{callout, well};
use crate::input::ViewCommand;
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::{
    self, Context, Effect, EndText, Highlights, Hud, Latest, Motion, RecentCues, View,
};
use crate::widgets::{self, Cell, Ghost, Pattern, WellLayout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeCommand {
    /// Turns the suggestions on or off.
    Suggest,
    Copy,
    Paste,
}

#[derive(Default)]
pub struct PracticeView {
    suggests: bool,
    /// The computer's move.
    advice: Latest<Position, Option<Move>>,
    plan: OnceCell<Plan>,
}

impl View for PracticeView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let ((well, room), board) = (solo::draw(scene, None, hud), modern(hud.played).board());
        callout::beside(scene, room, Seat::FIRST, board.tally().last_fault, hud);
        let fumen = || hud.setup.option(Fumen::OPTION)?.parse::<Fumen>().ok();
        draw_plan(scene, &well, board, self.plan.get_or_init(|| fumen().unwrap_or_default().plan));
        if let Some(advised) =
            self.question(board).and_then(|asked| self.advice.answer_to(&asked)?)
        {
            draw_advice(scene, &well, board, advised);
        }
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        well::modern(scene, area, Seat::FIRST, hud);
    }

    /// With no gravity, only the figures that go by the second change once the effects are over.
    fn motion(&self, played: &Playthrough, cues: &RecentCues) -> Motion {
        let (game, now) = (view::game::<Tetris>(played), played.now());
        let is_still = game.next_change().is_none() && cues.latest::<Tetris>().next().is_none();
        if is_still { Motion::StillUntil((now + 1).next_multiple_of(1000)) } else { Motion::Always }
    }

    fn command(&mut self, played: &Playthrough, command: &ViewCommand, context: &mut Context) {
        match command.own::<PracticeCommand>() {
            PracticeCommand::Suggest => self.suggests ^= true,
            PracticeCommand::Paste => context.ask(Effect::Paste),
            PracticeCommand::Copy => {
                context.ask(Effect::Copy(modern(played).board().fumen().to_string()));
                context.ask(Effect::Notice("Copied the position as a fumen".into()));
            }
        }
    }

    fn pasted(&mut self, _: &Playthrough, text: &str, context: &mut Context) {
        context.ask(match Fumen::cut_from(text) {
            Ok(fumen) => Effect::StartWith(Fumen::OPTION, fumen),
            Err(cause) => Effect::Notice(format!("The clipboard: {cause}")),
        });
    }

    fn update(&mut self, played: &Playthrough, context: &mut Context) {
        if let Some(position) = self.question(modern(played).board()) {
            self.advice.ask(position.clone(), || context.spawn(move |_| suggest(&position)));
        }
    }

    fn end_text(&self, played: &Playthrough) -> EndText {
        solo::end_text(played)
    }

    fn highlights(&self, played: &Playthrough, cues: &Cues, _: Seat) -> Highlights {
        solo::highlights(played, cues)
    }
}

impl PracticeView {
    /// The position in which a move is wanted.
    fn question(&self, board: &Board) -> Option<Position> {
        (self.suggests && board.piece().is_some()).then(|| Position::of(board))
    }
}

/// Small outlines in each shape's colour, which show inside the ghost too.
fn draw_plan(scene: &mut Scene, well: &WellLayout, board: &Board, plan: &Plan) {
    let (theme, size, left) = (scene.theme, well.cell * 2 / 3, plan.outlines(board.field()));
    let palette = Palette::modern(theme, size, theme.well);
    for (row, column, shape) in left.cells {
        if board.piece().is_none_or(|piece| !piece.cells.contains(&(row, column))) {
            let art = Ghost { size, cell: size, color: palette.color(shape), backdrop: theme.well };
            let place = well.place(row as f32, column).centered(size, size);
            scene.clipped(well.inside, |scene| scene.sprite((place.x, place.y), &art));
        }
    }
    if left.has_miss {
        let middle = (well.inside.center().0, well.inside.y + 4 * well.cell);
        widgets::badge(scene, middle, "Missed: undo it", Text::BODY, theme.hue(Hue::Red));
    }
}

/// Small cells in the shape's colour, which can lie inside the ghost and leave it in sight.
fn draw_advice(scene: &mut Scene, well: &WellLayout, board: &Board, advised: Move) {
    let (theme, size) = (scene.theme, well.cell * 3 / 5);
    let color = Palette::modern(theme, size, theme.well).color(advised.piece.shape);
    let mark = Cell { size, color, pattern: Pattern::Plain, backdrop: theme.well };
    let is_covered = |cell: &_| board.piece().is_some_and(|piece| piece.cells.contains(cell));
    for (row, column) in advised.piece.cells.into_iter().filter(|cell| !is_covered(cell)) {
        let place = well.place(row as f32, column).centered(size, size);
        scene.clipped(well.inside, |scene| scene.sprite((place.x, place.y), &mark));
    }
    if advised.hold {
        let (_, y) = well.place(board.field().rows() as f32 + 0.5, 0).center();
        widgets::badge(scene, (well.inside.x + scene.px(38.0), y), "Hold", Text::BODY, color);
    }
}
