//! Practice: the lone player's screen, with the computer's suggestion and the clipboard.

use squares_core::games::tetris::{Board, Fumen, Move, Position, Tetris, suggest};
use squares_core::{Game, Millis};

use super::solo::{self, modern};
use crate::games::tetris::callout;
use crate::games::tetris::palette::Palette;
use crate::paint::{Scene, Text};
use crate::view::{Context, Effect, EndText, Hud, Job, Motion, RecentCues, Statistic, View};
use crate::widgets::{self, Cell, Pattern, WellLayout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeCommand {
    /// Turns the suggestions on or off.
    Suggest,
    Copy,
    Paste,
}

/// The computer's move in one position.
struct Advice {
    position: Position,
    job: Job<Option<Move>>,
    found: Option<Move>,
}

#[derive(Default)]
pub struct PracticeView {
    suggests: bool,
    advice: Option<Advice>,
}

impl View for PracticeView {
    type Game = Tetris;
    type Command = PracticeCommand;

    fn draw(&self, game: &Tetris, hud: &Hud, scene: &mut Scene) {
        let advised = self.advice.as_ref().and_then(|advice| advice.found);
        let ((well, room), board) =
            (solo::draw(scene, modern(game), None, hud), modern(game).board());
        callout::beside(scene, room, board, board.tally().last_fault, hud);
        if let Some(advised) = advised {
            draw_advice(scene, &well, modern(game).board(), advised);
        }
    }

    /// With no gravity, only the figures that go by the second change once the effects are over.
    fn motion(&self, game: &Tetris, cues: &RecentCues, now: Millis) -> Motion {
        let is_still = game.next_change().is_none() && cues.latest::<Tetris>().next().is_none();
        if is_still { Motion::StillUntil((now + 1).next_multiple_of(1000)) } else { Motion::Always }
    }

    fn command(&mut self, game: &Tetris, command: PracticeCommand, context: &mut Context) {
        match command {
            PracticeCommand::Suggest => self.suggests ^= true,
            PracticeCommand::Paste => context.ask(Effect::Paste),
            PracticeCommand::Copy => {
                context.ask(Effect::Copy(modern(game).board().fumen().to_string()));
                context.ask(Effect::Notice("Copied the position as a fumen".into()));
            }
        }
    }

    fn pasted(&mut self, _: &Tetris, text: &str, context: &mut Context) {
        context.ask(match text.parse::<Fumen>() {
            Ok(fumen) => Effect::StartWith(Fumen::OPTION, fumen.to_string()),
            Err(cause) => Effect::Notice(format!("The clipboard: {cause}")),
        });
    }

    fn update(&mut self, game: &Tetris, context: &mut Context) {
        if !self.suggests || modern(game).board().piece().is_none() {
            return self.advice = None;
        }
        let position = Position::of(modern(game).board());
        self.advice.take_if(|advice| advice.position != position);
        let advice = self.advice.get_or_insert_with(|| {
            let asked = position.clone();
            Advice { position, job: context.spawn(move |_| suggest(&asked)), found: None }
        });
        advice.found = advice.job.take().unwrap_or(advice.found);
    }

    fn end_text(&self, game: &Tetris) -> EndText {
        solo::end_text(game)
    }

    fn statistics(&self, game: &Tetris, hud: &Hud) -> Option<Vec<Statistic>> {
        Some(solo::statistics(game, hud.now))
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
