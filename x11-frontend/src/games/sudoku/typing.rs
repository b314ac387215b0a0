//! Typing a puzzle in, with a live word on its solutions. The solver runs on another thread.

use squares_core::Millis;
use squares_core::games::sudoku::{Board, Stopped, Sudoku, symbol};

use super::actions::SudokuCommand;
use super::hints::coach::time_limit;
use super::hints::remark::{self, Remark, Tone};
use crate::input::{Command, HelpRow, Key};
use crate::view::{Context, Effect, Job, RecentCues};
use crate::widgets::figures::counted;

/// The last word stands for so long after a key, or a quick answer would make the line flicker.
const PATIENCE: Millis = 200;
const BLANKS: [Key; 3] = [Key::Char('0'), Key::Char('.'), Key::Space];

/// How many solutions there are, up to 2.
type Count = Result<u64, Stopped>;

#[derive(Default)]
pub struct Typing {
    /// The digits that were last given to the solver.
    asked: Option<Board>,
    job: Option<Job<Count>>,
    count: Option<Count>,
    /// Whether the player has been warned off playing these digits.
    warned: bool,
}

/// The action of a key that has another use in play.
pub fn key_action(key: Key) -> Option<String> {
    let blank = BLANKS.contains(&key).then_some("type 0");
    blank.or((key == Key::Backspace).then_some("erase")).map(String::from)
}

/// The rows of the help that have a use before play begins, or else after.
pub fn help(game: &Sudoku, rows: &[HelpRow]) -> Vec<HelpRow> {
    let command = |row: &HelpRow| row.caps.first()?.command.clone();
    let begin = Some(Command::view(SudokuCommand::Begin));
    // Only the help of a puzzle that is typed in starts so. A replay has keys of its own.
    let Some((first, rest)) = rows.split_first().filter(|(row, _)| command(row) == begin) else {
        return rows.into();
    };
    if !game.is_typing() {
        return rest.into();
    }
    let row = |keys: &[Key], help| HelpRow::new(keys, help, key_action(keys[0]).map(Command::game));
    let has_use = |row: &&HelpRow| match command(row) {
        Some(Command::Game(_, action)) => !["clear", "pencil", "fill"].contains(&&*action),
        Some(Command::View(own)) => own.get().is_some_and(|own: &SudokuCommand| own.suits_typing()),
        _ => true,
    };
    let own = [first.clone(), row(&BLANKS, "no digit"), row(&[Key::Backspace], "go back")];
    own.into_iter().chain(rest.iter().filter(has_use).cloned()).collect()
}

/// The first digit that waits for a clash to be mended.
fn clash(game: &Sudoku) -> Option<Remark> {
    let first = game.clashes().first()?;
    let ([row, column], digit) = (game.board().shape().position(first.cell), symbol(first.digit));
    let place = format!("row {}, column {}", row + 1, column + 1);
    let text =
        format!("The {digit} in {place} sees another. Type on, but correct one before you play.");
    Some(Tone::Warning.says("A clash", text))
}

impl Typing {
    pub fn update(&mut self, game: &Sudoku, context: &Context) {
        if self.asked.as_ref() != Some(game.board()) {
            let board = game.board().clone();
            (self.asked, self.job, self.warned) = (Some(board.clone()), None, false);
            let count =
                move |stop: &dyn Fn() -> bool| Ok(board.solutions(2, &time_limit(stop))?.count);
            // An empty grid has several solutions, and a large one takes long to show it.
            self.job = game.board().filled().next().map(|_| context.spawn(count));
            self.count.take_if(|_| self.job.is_none());
        }
        if let Some(count) = self.job.as_ref().and_then(Job::take) {
            (self.count, self.job) = (Some(count), None);
        }
    }

    fn is_sound(&self) -> bool {
        self.job.is_none() && matches!(self.count, Some(Ok(1)))
    }

    /// Starts play. That cannot be undone, so with any doubt about the puzzle it takes two presses.
    pub fn begin(&mut self, game: &Sudoku, context: &mut Context) {
        if game.board().filled().next().is_some()
            && game.clashes().is_empty()
            && (std::mem::replace(&mut self.warned, true) || self.is_sound())
        {
            context.ask(Effect::Act("begin".into()));
        }
    }

    /// When the line is to say that the solver is still at work, if it is.
    pub fn overdue_at(&self, cues: &RecentCues) -> Option<Millis> {
        let last_key = cues.latest::<Sudoku>().next();
        self.job.as_ref().map(|_| last_key.map_or(0, |cued| cued.time + PATIENCE))
    }

    pub fn remark(&self, game: &Sudoku, cues: &RecentCues, now: Millis) -> Remark {
        let givens = counted(game.board().filled().count(), "given");
        let is_overdue = self.overdue_at(cues).is_some_and(|time| time <= now);
        let (tone, heading, advice) = match self.count {
            _ if game.board().is_full() => {
                (Tone::Warning, "A full grid", "That leaves nothing to solve.")
            }
            _ if is_overdue => (Tone::Quiet, "Checking…", "You can type on meanwhile."),
            None => (Tone::Quiet, "Your puzzle", "Type it row by row, with 0 for an empty cell."),
            Some(Ok(0)) => {
                (Tone::Warning, "No solution", "One of them must be wrong or misplaced.")
            }
            Some(Ok(1)) => (Tone::Helpful, "One solution", "It is ready to play."),
            Some(Ok(_)) => (Tone::Quiet, "Several solutions", "It needs more."),
            Some(Err(Stopped)) => (Tone::Quiet, "Too hard to tell", "The solver ran out of time."),
        };
        let is_doubted = self.warned && !self.is_sound() && !game.board().is_full();
        remark::refusal(game).or_else(|| clash(game)).unwrap_or_else(|| match is_doubted {
            true => {
                Tone::Warning.says(heading, format!("{givens}. Press again to play it as it is."))
            }
            false => tone.says(heading, format!("{givens}. {advice}")),
        })
    }
}
