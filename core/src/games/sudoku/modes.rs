//! The modes, and where each gets its puzzle.

use super::generate::{Practice, generate};
use super::logic::{Level, TECHNIQUES};
use super::model::{Board, Geometry, Setting, Shape};
use super::read::{Puzzle, ReadOptions, read_puzzle};
use super::solve::ShouldStop;
use super::starter::starter_board;
use crate::text::{TextError, quoted};
use crate::{Choice, Mode, Ranking, Rng, Setup, SetupError};

pub const BOARD: &str = "board";
pub const SIZE: &str = "size";
pub const DIAGONAL: &str = "x";
pub const JIGSAW: &str = "jigsaw";
pub const KILLER: &str = "killer";
pub const TECHNIQUE: &str = "technique";

/// Singles solve every 4x4 puzzle, so only the easy mode has that size.
const SIZES: &[&str] = &["4", "6", "9", "12", "16", "25"];
const ANY_SIZE: [Choice; 4] = size_and_variants(SIZES);
const LARGER_SIZES: [Choice; 4] = size_and_variants(SIZES.split_at(1).1);

const STARTER: Mode = unranked("starter");
/// An empty board, into which the player types the givens. Regions and cages cannot be typed.
pub const TYPED: Mode = Mode { choices: ANY_SIZE.split_at(2).0, ..unranked("typed") };
/// A puzzle that needs one technique, opened at that step.
pub const PRACTICE: Mode =
    Mode { choices: &[Choice::main(TECHNIQUE, TECHNIQUES, "skyscraper")], ..unranked("practice") };
/// A board from a file or the clipboard.
const CUSTOM: Mode = Mode { listed: false, ..unranked("custom") };

pub const MODES: &[Mode] = &[
    generated(Level::Easy, &ANY_SIZE),
    generated(Level::Medium, &LARGER_SIZES),
    generated(Level::Hard, &LARGER_SIZES),
    generated(Level::Expert, &LARGER_SIZES),
    PRACTICE,
    TYPED,
    STARTER,
    CUSTOM,
];

const fn unranked(name: &'static str) -> Mode {
    Mode { rules: 2, ranking: Ranking::Unranked, ..Mode::named(name) }
}

const fn generated(level: Level, choices: &'static [Choice]) -> Mode {
    Mode { choices, ranking: Ranking::Time, ..unranked(level.name()) }
}

/// A new puzzle's size, and the rules that it may have besides, in any combination.
const fn size_and_variants(sizes: &'static [&'static str]) -> [Choice; 4] {
    let size = Choice::main(SIZE, sizes, "9");
    [size, Choice::switch(DIAGONAL), Choice::switch(JIGSAW), Choice::switch(KILLER)]
}

/// The shape of a setup's puzzle, whether or not it is prepared. It reads no more than it must.
pub fn shape_of(setup: &Setup) -> Option<Shape> {
    let Some(text) = setup.option(BOARD) else { return chosen_shape(setup).ok() };
    match text.split_once(':') {
        Some((params, _)) => params.parse().ok().or_else(|| Some(board(setup).ok()?.shape())),
        None => Shape::with_side(text.split_whitespace().count().isqrt()),
    }
}

/// Whether a setup's puzzle is a setter's, with a title and rules to show.
pub fn has_setting(setup: &Setup) -> bool {
    setup.option(BOARD).is_some_and(|text| text.starts_with(Setting::ADDRESS))
}

/// The shape that a setup's size and variants ask for.
fn chosen_shape(setup: &Setup) -> Result<Shape, SetupError> {
    let size = setup.option(SIZE).unwrap_or("9");
    let is_on = |option| setup.chosen(option) == Some("on");
    let plain = if is_on(JIGSAW) { Shape::jigsaw } else { Shape::with_side };
    let refuse = || format!("size must be 4, 6, 9, 12, 16 or 25, not {}", quoted(size));
    let shape = size.parse().ok().and_then(plain);
    let shape = shape.ok_or_else(|| SetupError::in_option(SIZE, refuse()))?;
    Ok(shape.with_diagonals(is_on(DIAGONAL)).with_cages(is_on(KILLER)))
}

/// Puts the puzzle into the `board` option, unless it is there. `None` if it was told to stop.
pub fn prepare(mut setup: Setup, should_stop: ShouldStop) -> Result<Option<Setup>, SetupError> {
    let shape = chosen_shape(&setup)?;
    if let Some(text) = setup.text.take() {
        let side = setup.option(SIZE).map(|_| shape.side());
        let puzzle = read_puzzle(&text, ReadOptions { side, ..for_play() })?;
        return Ok(Some(with_read(setup, puzzle)));
    }
    let puzzle = if setup.option(BOARD).is_some() {
        board(&setup)?
    } else if *setup.mode == PRACTICE {
        let name = setup.chosen(TECHNIQUE).unwrap_or_default();
        let practice: Practice =
            name.parse().map_err(|cause| SetupError::in_option(TECHNIQUE, cause))?;
        let Ok(puzzle) = practice.puzzle(&mut Rng::new(setup.seed), should_stop) else {
            return Ok(None);
        };
        let Ok(progress) = practice.position(&puzzle, should_stop) else { return Ok(None) };
        setup = progress.put_into(setup);
        puzzle
    } else if *setup.mode == STARTER {
        let refuse = |error| SetupError::in_option("mode", format!("the starter board: {error}"));
        Board::classic(starter_board().concat()).map_err(refuse)?
    } else {
        let rng = &mut Rng::new(setup.seed);
        let level = setup.mode.name.parse().ok();
        let made = level.map_or(Ok(None), |level| generate(shape, level, rng, should_stop));
        let Ok(puzzle) = made else { return Ok(None) };
        let empty = || Geometry::regular(shape).map(Board::empty);
        puzzle.or_else(empty).expect("regions and cages are offered only with a level")
    };
    Ok(Some(with_board(setup, &puzzle)))
}

/// A setup with the first puzzle of a file, under the variants that the setup names. In a record,
/// those are only for a new puzzle, and so a record's own text is read without them.
pub fn with_file(mut setup: Setup, text: &str) -> Result<Setup, TextError> {
    let [is_diagonal, is_jigsaw, is_killer] = [DIAGONAL, JIGSAW, KILLER]
        .map(|name| setup.options.remove(name).is_some_and(|it| it == "on"));
    let puzzle = read_puzzle(text, ReadOptions { is_diagonal, ..for_play() })?;
    let shape = puzzle.givens.shape();
    if (is_jigsaw && !shape.is_jigsaw()) || (is_killer && !shape.is_killer()) {
        let cause = format!("this puzzle is {shape}, and --variant can add only x to it");
        return Err(TextError::at(puzzle.line, cause));
    }
    Ok(with_read(setup, puzzle))
}

fn for_play() -> ReadOptions {
    ReadOptions { allows_unknown: true, ..ReadOptions::default() }
}

fn with_read(setup: Setup, puzzle: Puzzle) -> Setup {
    let setup = with_board(Setup { mode: &CUSTOM, ..setup }, &puzzle.givens);
    puzzle.progress.into_iter().fold(setup, |setup, progress| progress.put_into(setup))
}

fn with_board(setup: Setup, puzzle: &Board) -> Setup {
    let is_plain = puzzle.shape().is_classic() && puzzle.geometry().setting().is_none();
    setup.with(BOARD, if is_plain { puzzle.numbers() } else { puzzle.id() })
}

/// The same setup for a puzzle of the player's own.
pub fn with_own_board(setup: Setup, puzzle: &Board) -> Setup {
    Setup { mode: &CUSTOM, options: Default::default(), ..setup }.with(BOARD, puzzle.id())
}

/// The setup of another puzzle like the one that was played. A mode that has only one puzzle gives
/// way to that puzzle's `level`, with its size and variants where those are on offer.
pub fn another(played: &Setup, shape: Shape, level: Level) -> Setup {
    let has_more = ![STARTER, CUSTOM].contains(played.mode);
    let mode = if has_more { played.mode } else { &MODES[level as usize] };
    let switch = |is_on| String::from(if is_on { "on" } else { "off" });
    let mut setup = Setup { seed: played.seed.wrapping_add(1), ..Setup::of(played.kind, mode) };
    for choice in mode.choices {
        let value = match choice.option {
            SIZE => shape.side().to_string(),
            DIAGONAL => switch(shape.is_diagonal()),
            JIGSAW => switch(shape.is_jigsaw()),
            KILLER => switch(shape.is_killer()),
            other => played.chosen(other).unwrap_or_default().into(),
        };
        if value != choice.default && choice.values.contains(&&*value) {
            setup = setup.with(choice.option, value);
        }
    }
    setup
}

/// Whether an option of a prepared setup asks for what its board is not.
pub fn ignores(setup: &Setup, option: &str) -> bool {
    let (Some(shape), Some(value)) = (shape_of(setup), setup.option(option)) else { return false };
    let is_on = value == "on";
    match option {
        SIZE => value.parse() != Ok(shape.side()),
        DIAGONAL => is_on != shape.is_diagonal(),
        JIGSAW => is_on != shape.is_jigsaw(),
        KILLER => is_on != shape.is_killer(),
        _ => false,
    }
}

/// The puzzle in the `board` option: its ID or link, or the numbers of a classic one.
pub fn board(setup: &Setup) -> Result<Board, SetupError> {
    let text = setup.option(BOARD).unwrap_or_default();
    let board = if text.contains(':') { Board::from_id(text) } else { from_numbers(text) };
    board.map_err(|cause| SetupError::in_option(BOARD, cause))
}

fn from_numbers(text: &str) -> Result<Board, String> {
    let number = |word: &str| {
        word.parse().map_err(|_| format!("a board is numbers between spaces, not {}", quoted(word)))
    };
    let cells = text.split_whitespace().map(number).collect::<Result<_, _>>()?;
    Board::classic(cells)
}
