//! The line under the board, and what it says of play itself.

use squares_core::games::sudoku::{Assessment, Group, Refusal, Sudoku, symbol};
use squares_core::{Game, Status};

use crate::widgets::figures::counted;

/// The most combinations of a cage that are listed.
const MOST_COMBINATIONS: usize = 12;

/// A heading and a sentence or two, for the line under the board.
#[derive(Clone)]
pub struct Remark {
    pub tone: Tone,
    pub heading: String,
    /// Small print under the heading.
    pub caption: String,
    pub text: String,
}

impl Remark {
    pub fn with_caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }
}

#[derive(Clone, Copy)]
pub enum Tone {
    Quiet,
    Helpful,
    Warning,
}

impl Tone {
    pub fn says(self, heading: impl Into<String>, text: impl Into<String>) -> Remark {
        Remark { tone: self, heading: heading.into(), caption: String::new(), text: text.into() }
    }
}

/// The congratulation on a full board.
pub fn solved(game: &Sudoku, mode_title: &str) -> Option<Remark> {
    let say = || {
        let geometry = game.board().geometry();
        let text = match (geometry.setting(), geometry.unknown().first()) {
            (Some(setting), Some(_)) if setting.solution.is_some() => {
                "Solved: this is the setter's solution.".into()
            }
            (_, Some(what)) => {
                format!(
                    "The grid is full and keeps the rules that Squares knows. It could not check {what}."
                )
            }
            (Some(_), None) => "Solved: every rule is met.".into(),
            (None, None) => format!("Solved: every {} is complete.", nouns(geometry.groups_of(0))),
        };
        Tone::Helpful.says(name(game, mode_title), text)
    };
    (game.status() == Status::Won).then(say)
}

/// How hard the puzzle is. The technique would give a step away, and so waits for the win.
pub fn rating(game: &Sudoku, assessment: Option<&Assessment>) -> String {
    let Some(Assessment { basic, hardest, rating, .. }) = assessment else { return String::new() };
    let name = if game.status() == Status::Won { hardest.name() } else { basic.level().name() };
    format!("Rated {}.{} · {name}", rating / 10, rating % 10)
}

/// Why the latest action was no move.
pub fn refusal(game: &Sudoku) -> Option<Remark> {
    Some(match game.refusal()? {
        Refusal::Given => Tone::Warning.says("A given", "The puzzle's own digits cannot change."),
        Refusal::Filled => Tone::Warning.says("Filled", "Clear this cell first."),
        Refusal::Clash { digit, .. } => {
            let groups =
                Vec::from_iter(game.board().holders(game.cursor(), *digit).map(|(group, _)| group));
            let mut rules = game.board().geometry().clues().iter().map(|clue| clue.rule);
            if let Some(rule) = rules.find(|rule| groups.iter().all(|it| it.noun() == rule.name)) {
                return Some(Tone::Warning.says("A clash", rule.gist));
            }
            let verb = if groups.len() == 1 { "has" } else { "have" };
            let text = format!(
                "This cell's {} {verb} {} already.",
                nouns(groups.into_iter()),
                symbol(*digit)
            );
            Tone::Warning.says("A clash", text)
        }
    })
}

/// What digits do, if they do not fill the cell.
pub fn marking(game: &Sudoku) -> Option<Remark> {
    match game.selection().len() {
        1 => {
            let kind = if game.marks_corners() { "corner" } else { "centre" };
            let text = format!("Digits now make {kind} marks, or take them away.");
            let text = text + " " + &rest_of_cage(game).unwrap_or_default();
            game.has_pencil().then(|| Tone::Helpful.says("Pencil", text))
        }
        cells => {
            let text = match game.selection_sum() {
                (0, _) => "A digit marks them all. They can be coloured and cleared too.".into(),
                (sum, 0) => format!("They add up to {sum}."),
                (sum, rest) => {
                    format!("Apart from {}, they make {sum}.", counted(rest, "open cell"))
                }
            };
            Some(Tone::Helpful.says(counted(cells, "cell"), text))
        }
    }
}

/// The first rule that the digits break.
pub fn breach(game: &Sudoku) -> Option<Remark> {
    let (board, geometry) = (game.board(), game.board().geometry());
    if let Some(cage) = board.broken_cages().next() {
        let sum = geometry.cages()[cage].sum();
        let text = format!("The red cage cannot add up to {sum} with the digits in it.");
        return Some(Tone::Warning.says("A wrong sum", text));
    }
    let rule = geometry.clues()[board.breaches().first()?.clue].rule;
    Some(Tone::Warning.says("A broken rule", format!("{} See the red cells.", rule.gist)))
}

/// Why a puzzle with a rule that we lack has no hints, and how it is checked.
pub fn unknown(game: &Sudoku, tone: Tone) -> Option<Remark> {
    let setting = game.board().geometry().setting()?;
    let (what, more) = setting.unknown.split_first()?;
    let more = if more.is_empty() { "" } else { ", and more" };
    let check = match setting.solution {
        Some(_) if game.board().is_full() => {
            let text = "This is not the setter's solution. A hint shows a wrong digit.";
            return Some(Tone::Warning.says("Not solved", text));
        }
        Some(_) => "Your digits are checked against the setter's solution.",
        None => "No solution came with the puzzle, so only the other rules are checked.",
    };
    Some(tone.says("No hints", format!("Squares does not understand {what}{more}. {check}")))
}

/// What there is to say when there is nothing else.
pub fn progress(game: &Sudoku, mode_title: &str) -> Remark {
    let (board, shape) = (game.board(), game.board().shape());
    let left = counted(shape.cells() - board.filled().count(), "cell");
    let letters = match shape.side() as u8 {
        ..10 => None,
        10 => Some("The letter A stands for 10.".into()),
        top => Some(format!("The letters A to {} stand for 10 to {top}.", symbol(top))),
    };
    let rules = shape.further_rules().filter(|_| game.moves() == 0).map(String::from);
    let tip = "A digit with Shift or Ctrl makes a mark, and a drag selects.";
    let tip = || (game.moves() == 0).then(|| tip.into());
    let known = Vec::from_iter(rules.chain(rest_of_cage(game))).join(" ");
    let more = if known.is_empty() { letters.or_else(tip).unwrap_or_default() } else { known };
    Tone::Quiet.says(name(game, mode_title), format!("{left} to go. {more}"))
}

/// What the empty cells of the cursor's cage must add up to, and the ways to do that.
fn rest_of_cage(game: &Sudoku) -> Option<String> {
    let (board, geometry) = (game.board(), game.board().geometry());
    let cage = &geometry.cages()[geometry.cage_of(game.cursor())?];
    let held: u32 = cage.cells().iter().map(|&cell| u32::from(board[cell])).sum();
    let empty = cage.cells().iter().filter(|&&cell| board[cell] == 0).count();
    let spelt = |way: &Vec<u8>| String::from_iter(way.iter().copied().map(symbol));
    let ways = match &game.combinations(cage)[..] {
        _ if empty == 1 => String::new(),
        [] => ", which their candidates cannot make".into(),
        many if many.len() > MOST_COMBINATIONS => format!(", in one of {} ways", many.len()),
        few => format!(": {}", Vec::from_iter(few.iter().map(spelt)).join(", ")),
    };
    let needed = cage.sum().checked_sub(held).filter(|_| empty > 0)?;
    Some(format!("This cage needs {needed} in {}{ways}.", counted(empty, "cell")))
}

fn name(game: &Sudoku, mode_title: &str) -> String {
    format!("{mode_title} {}", game.board().shape())
}

/// As in `row, diagonal and cage`.
fn nouns(groups: impl Iterator<Item = Group>) -> String {
    let mut nouns = Vec::from_iter(groups.map(Group::noun));
    nouns.dedup();
    match &nouns[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => nouns.concat(),
    }
}
