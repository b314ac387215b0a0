//! Random collections in every format: one result for each puzzle, whatever befalls one of them.

use squares_core::Rng;
use squares_core::games::sudoku::{Board, Geometry, Shape, symbol};

use super::scan;

/// A way to write a collection.
struct Form {
    name: &'static str,
    sides: &'static [usize],
    head: &'static str,
    /// The lines of a puzzle with this number.
    write: fn(usize, &Board) -> Vec<String>,
    /// What may stand between two puzzles.
    between: &'static [&'static str],
}

const NINE: &[usize] = &[9];
const SMALL: &[usize] = &[6, 9];
const ANY: &[usize] = &[6, 9, 12, 16];
const LINES: &[&str] = &["", "", "\n", "Next one\n"];
const GRIDS: &[&str] = &["\n", "\n\n", "Grid 07\n", "\nAnother\n\n"];

const fn one_line(
    name: &'static str,
    sides: &'static [usize],
    write: fn(usize, &Board) -> Vec<String>,
) -> Form {
    Form { name, sides, head: "", write, between: LINES }
}

const fn in_rows(
    name: &'static str,
    sides: &'static [usize],
    write: fn(usize, &Board) -> Vec<String>,
) -> Form {
    Form { name, sides, head: "", write, between: GRIDS }
}

const FORMS: &[Form] = &[
    one_line("line", ANY, |_, board| vec![line(board, ".")]),
    one_line("line of hashes", NINE, |_, board| vec![line(board, "#")]),
    one_line("bank", SMALL, |at, board| {
        vec![format!("00d5b8fa7{at:03x} {}  7.1", line(board, "0"))]
    }),
    Form {
        head: "id,puzzle\n",
        ..one_line("table", ANY, |at, board| vec![format!("{at},{}", line(board, "."))])
    },
    one_line("solo", ANY, |_, board| vec![board.id()]),
    one_line("hodoku", NINE, |_, board| vec![format!(":0000:x:{}:::", line(board, "."))]),
    one_line("link", SMALL, |_, board| {
        vec![format!("https://example.org/?bd={}", line(board, "0"))]
    }),
    Form {
        head: "<opensudoku>\n",
        ..one_line("xml", SMALL, |_, board| vec![format!("<game data=\"{}\"/>", line(board, "0"))])
    },
    one_line("records", NINE, |at, board| {
        vec![format!("{{\"id\": {at}, \"puzzle\": \"{}\"}}", line(board, "0"))]
    }),
    in_rows("quoted grid", SMALL, |_, board| {
        rows(board, ".", " ").iter().map(|row| format!("> {row}")).collect()
    }),
    in_rows("grid", ANY, |_, board| rows(board, "0", " ")),
    in_rows("tight grid", SMALL, |_, board| rows(board, ".", "")),
    in_rows("grid of rings", SMALL, |_, board| rows(board, "o", " ")),
    in_rows("sheet", ANY, |_, board| rows(board, "0", ";")),
    in_rows("sheet with gaps", ANY, |_, board| rows(board, "", ",")),
    Form {
        between: &["Next,,,,,,,,\n", ",,,,,,,,\n"],
        ..in_rows("padded sheet", NINE, |_, board| rows(board, "", ","))
    },
    in_rows("trimmed sheet", NINE, |_, board| {
        rows(board, "", ",").iter().map(|row| row.trim_end_matches(',').into()).collect()
    }),
    in_rows("marks", NINE, |_, board| rows(board, "1259", " ")),
    in_rows("list", ANY, |_, board| {
        rows(board, "0", ", ").iter().map(|row| format!("[{row}],")).collect()
    }),
];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    *rng.pick(items).unwrap()
}

fn line(board: &Board, blank: &str) -> String {
    let cell = |&digit: &u8| if digit == 0 { blank.into() } else { symbol(digit).to_string() };
    board.cells().iter().map(cell).collect()
}

fn rows(board: &Board, blank: &str, separator: &str) -> Vec<String> {
    let cell = |&digit: &u8| if digit == 0 { blank.into() } else { digit.to_string() };
    let row = |row: &[u8]| Vec::from_iter(row.iter().map(cell)).join(separator);
    board.cells().chunks(board.shape().side()).map(row).collect()
}

/// A full grid with its digits shuffled, and about half of them rubbed out. Each row keeps two.
fn random_puzzle(side: usize, rng: &mut Rng) -> Board {
    let shape = Shape::with_side(side).unwrap();
    let ([rows, columns], mut digits) = (shape.boxes().unwrap(), Vec::from_iter(shape.digits()));
    rng.shuffle(&mut digits);
    let cell = |cell| {
        let [row, column] = shape.position(cell);
        let is_kept = column == row || column == (row + 2) % side || rng.below(5) < 2;
        digits[(row % rows * columns + row / rows + column) % side] * u8::from(is_kept)
    };
    Board::new(Geometry::regular(shape).unwrap(), (0..shape.cells()).map(cell).collect()).unwrap()
}

fn damage(lines: &mut Vec<String>, rng: &mut Rng) {
    let (at, has_rows) = (rng.below(lines.len()), lines.len() > 1);
    let length = lines[at].len();
    // Well within the puzzle, and clear of what is written round it.
    let middle = if has_rows { length / 2 } else { length - 10 - rng.below(5).min(length - 11) };
    match rng.below(if has_rows { 7 } else { 4 }) {
        0 => _ = lines[at].remove(middle),
        1 => lines[at].insert_str(middle, pick(rng, &["7", "@", "oops", "é"])),
        2 => lines[at].replace_range(middle..=middle, pick(rng, &["q", "%", "77"])),
        3 if has_rows => lines[at] = "lost in the post".into(),
        3 => lines[at].truncate(middle),
        4 => _ = lines.remove(at),
        5 => lines.insert(at, lines[at].clone()),
        _ => lines[at] = lines[at].repeat(2),
    }
}

#[test]
fn each_puzzle_gets_one_result_and_only_a_damaged_one_is_spoiled() {
    for seed in 0..60 * FORMS.len() {
        let (form, rng) = (&FORMS[seed % FORMS.len()], &mut Rng::new(seed as u64));
        let (side, between) = (pick(rng, form.sides), pick(rng, form.between));
        let puzzles = Vec::from_iter((0..5).map(|_| random_puzzle(side, rng)));
        let mut written =
            Vec::from_iter((1..).zip(&puzzles).map(|(at, board)| (form.write)(at, board)));
        // One time in six, none is damaged.
        let damaged = rng.below(6);
        if let Some(lines) = written.get_mut(damaged) {
            damage(lines, rng);
        }
        let texts = Vec::from_iter(written.iter().map(|lines| lines.join("\n") + "\n"));
        let text = form.head.to_string() + &texts.join(between);

        let (found, case) = (scan(&text), format!("{}, seed {seed}:\n{text}", form.name));
        assert_eq!(found.len(), puzzles.len(), "{case}");
        for at in (0..puzzles.len()).filter(|at| *at != damaged) {
            let cells = found[at].as_ref().map(|entry| entry.givens.cells());
            assert_eq!(cells, Ok(puzzles[at].cells()), "puzzle {at} of {case}");
        }
    }
}
