//! Everything that the game has to say: hints, mistakes, refusals and checks of the puzzle.
//! Whatever needs the solver runs on another thread.

use std::time::{Duration, Instant};

use squares_core::games::sudoku::{
    Assessment, Board, Candidate, Hint, Level, ShouldStop, Stopped, Sudoku, assess,
};

use super::correction::Correction;
use super::exercise::Exercise;
use super::lesson::{Showing, Shown};
use super::remark::{self, Remark, Tone};
use crate::games::sudoku::actions::{centre_action, select_action};
use crate::games::sudoku::filter::Filter;
use crate::view::{Context, Effect, Job};
use crate::widgets::figures::counted;

/// How long the solver may think about one question.
const TIME_LIMIT: Duration = Duration::from_secs(15);

enum Reply {
    Hint(Hint),
    MovesSinceMistake(Option<usize>),
}

struct Verdict {
    /// How many the puzzle has, up to 2.
    solutions: Result<u64, Stopped>,
    rating: Option<Assessment>,
}

/// A question with the solver, and the game as it stood when that was asked.
struct Question {
    about: Sudoku,
    job: Job<Result<Reply, Stopped>>,
}

#[derive(Default)]
pub struct Coach {
    /// Of the puzzle itself.
    check: Option<Job<Verdict>>,
    exercise: Option<Exercise>,
    question: Option<Question>,
    showing: Option<Showing>,
    correction: Option<Correction>,
    /// The candidates that hints have removed, so that none is taught twice.
    removed: Vec<Candidate>,
    /// The digits that those rest on.
    premises: Option<Board>,
    /// An answer that stays until the next key.
    news: Option<Remark>,
}

impl Coach {
    /// Asks for a hint, or shows its next stage, or at the last one enters its digit.
    pub fn hint(&mut self, game: &Sudoku, context: &mut Context) {
        if let Some(correction) = &mut self.correction {
            context.ask(Effect::Act(select_action(game, correction.mistake.cell)));
            if std::mem::replace(&mut correction.is_shown, true) {
                context.ask(Effect::Act(correction.action(game)));
            }
            return;
        }
        let Some(showing) = &mut self.showing else {
            let removed = self.removed.clone();
            return self
                .ask(game, context, move |game, stop| game.hint(&removed, stop).map(Reply::Hint));
        };
        if showing.is_at_end() {
            context.ask(Effect::Act(select_action(game, showing.found.cell)));
            context.ask(Effect::Act(format!("digit {}", showing.found.digit)));
            self.showing = None;
            return;
        }
        for &gone in showing.advance() {
            if game.marks(gone.cell).any(|mark| mark == gone.digit) {
                context.ask(Effect::Act(select_action(game, gone.cell)));
                context.ask(Effect::Act(centre_action(gone.digit)));
            }
            self.removed.push(gone);
            self.premises = Some(game.board().clone());
        }
        self.point(game, context);
    }

    /// Takes back the first mistake and all that came after it.
    pub fn go_back(&mut self, game: &Sudoku, context: &mut Context) {
        self.ask(game, context, |game, stop| {
            game.moves_since_mistake(stop).map(Reply::MovesSinceMistake)
        });
    }

    pub fn dismiss_news(&mut self) {
        self.news = None;
    }

    fn ask(
        &mut self,
        game: &Sudoku,
        context: &Context,
        work: impl FnOnce(&Sudoku, ShouldStop) -> Result<Reply, Stopped> + Send + 'static,
    ) {
        if self.question.is_none() {
            let copy = game.clone();
            let job = context.spawn(move |stop| work(&copy, &time_limit(stop)));
            self.question = Some(Question { about: game.clone(), job });
        }
    }

    pub fn update(&mut self, game: &Sudoku, context: &mut Context) {
        self.check.get_or_insert_with(|| {
            let givens = game.givens().clone();
            context.spawn(move |stop| verdict(&givens, &time_limit(stop)))
        });
        self.correction.take_if(|correction| correction.moves != game.moves());
        self.exercise = self.exercise.take().or_else(|| Exercise::new(game, context));
        self.showing.take_if(|showing| showing.board != *game.board());
        if self.premises.take_if(|digits| !digits.leads_to(game.board())).is_some() {
            self.removed.clear();
        }
        let Some(reply) = self.question.as_ref().and_then(|question| question.job.take()) else {
            return;
        };
        // The player may have played on, and then the reply is about another position.
        let is_current = |asked: &Question| {
            asked.about.board() == game.board() && asked.about.moves() == game.moves()
        };
        if self.question.take().is_some_and(|asked| is_current(&asked)) {
            self.news = self.take_reply(reply, game, context);
        }
    }

    fn take_reply(
        &mut self,
        reply: Result<Reply, Stopped>,
        game: &Sudoku,
        context: &mut Context,
    ) -> Option<Remark> {
        // Learning whether there is a mistake is a hint too.
        if let Ok(Reply::MovesSinceMistake(Some(_))) = reply {
            context.ask(Effect::Act("hint".into()));
        }
        let board = game.board();
        self.showing = match reply {
            Ok(Reply::Hint(Hint::Lesson(lesson))) => {
                let is_unseen = |gone: &Candidate| {
                    board[gone.cell] == 0 && board.holders(gone.cell, gone.digit).next().is_none()
                };
                Showing::new(board, lesson, self.removed.iter().any(is_unseen))
            }
            Ok(Reply::Hint(Hint::Mistake(mistake))) => {
                self.correction =
                    Some(Correction { mistake, is_shown: false, moves: game.moves() });
                None
            }
            Ok(Reply::Hint(Hint::Unsolvable | Hint::Unknown) | Reply::MovesSinceMistake(None)) => {
                return remark::unknown(game, Tone::Warning).or_else(|| flaw(Ok(0)));
            }
            Ok(Reply::MovesSinceMistake(Some(0))) => {
                return Some(Tone::Helpful.says("No mistakes", "Your digits lead to a solution."));
            }
            Ok(Reply::MovesSinceMistake(Some(moves))) => {
                context.ask(Effect::Act(format!("undo {moves}")));
                let moves = counted(moves, "move");
                let text = format!("Took back {moves}. Your first mistake was in this cell.");
                return Some(Tone::Helpful.says("Back on track", text));
            }
            Err(Stopped) => return flaw(Err(Stopped)),
        };
        context.ask(Effect::Act("hint".into()));
        self.point(game, context);
        None
    }

    /// Puts the cursor where the hint's digit goes, once it has come to that.
    fn point(&self, game: &Sudoku, context: &mut Context) {
        if let Some(found) = self.shown(game).found {
            context.ask(Effect::Act(select_action(game, found.cell)));
        }
    }

    fn current(&self, game: &Sudoku) -> Option<&Showing> {
        self.showing.as_ref().filter(|showing| showing.board == *game.board())
    }

    pub fn shown(&self, game: &Sudoku) -> Shown<'_> {
        let mistake = self.correction.as_ref().filter(|it| it.is_shown).map(|it| it.mistake);
        self.current(game).map_or(Shown { mistake, ..Shown::default() }, Showing::shown)
    }

    fn rating(&self) -> Option<&Assessment> {
        self.check.as_ref()?.result()?.rating.as_ref()
    }

    /// The puzzle's level; the easiest if it has none.
    pub fn level(&self) -> Level {
        self.rating().map_or(Level::Easy, |rating| rating.basic.level())
    }

    /// The most pressing thing to say.
    pub fn remark(&self, game: &Sudoku, filter: &Filter, mode_title: &str) -> Remark {
        let thinking = || self.question.as_ref().map(|_| Tone::Quiet.says("Thinking…", ""));
        let rated = |remark: Remark| remark.with_caption(remark::rating(game, self.rating()));
        remark::solved(game, mode_title)
            .map(rated)
            .or_else(|| self.news.clone().or_else(thinking))
            .or_else(|| remark::refusal(game))
            .or_else(|| Some(self.correction.as_ref()?.remark(game)))
            .or_else(|| self.current(game).map(Showing::remark))
            .or_else(|| self.exercise.as_ref()?.praise(game))
            .or_else(|| remark::marking(game))
            .or_else(|| filter.remark())
            .or_else(|| remark::breach(game))
            .or_else(|| remark::unknown(game, Tone::Quiet))
            .or_else(|| flaw(self.check.as_ref()?.result()?.solutions))
            .or_else(|| self.exercise.as_ref()?.task(game))
            .unwrap_or_else(|| rated(remark::progress(game, mode_title)))
    }
}

/// Says yes when `should_stop` does, or once the solver has had its time.
pub fn time_limit(should_stop: ShouldStop) -> impl Fn() -> bool {
    let started = Instant::now();
    move || should_stop() || started.elapsed() > TIME_LIMIT
}

/// With a rule that we lack, the setter is taken at their word.
fn verdict(givens: &Board, should_stop: ShouldStop) -> Verdict {
    if !givens.geometry().unknown().is_empty() {
        return Verdict { solutions: Ok(1), rating: None };
    }
    let solutions = givens.solutions(2, should_stop).map(|solutions| solutions.count);
    let rating = (solutions == Ok(1)).then(|| assess(givens, should_stop).ok()).flatten();
    Verdict { solutions, rating }
}

fn flaw(verdict: Result<u64, Stopped>) -> Option<Remark> {
    let (heading, text) = match verdict {
        Ok(1) => return None,
        Ok(0) => ("No solution", "However it is filled, this puzzle ends in a clash."),
        Ok(_) => ("Several solutions", "Any one of them wins."),
        Err(Stopped) => ("Too hard to tell", "The solver found no answer in the time that it has."),
    };
    Some(Tone::Warning.says(heading, text))
}
