//! Random collections in every format: they read back, however they arrive, and whatever befalls
//! one of their puzzles.

use std::io::{self, BufReader, Read};

use squares_core::Rng;
use squares_core::games::sudoku::{
    Board, Geometry, Level, ReadOptions, Reader, Shape, generate, symbol,
};

use super::{nine, scan};

/// A way to write a collection.
struct Form {
    name: &'static str,
    /// The kinds of puzzle that it can hold, as Solo names them.
    shapes: &'static [&'static str],
    head: &'static str,
    /// The lines of a puzzle with this number.
    write: fn(usize, &Board) -> Vec<String>,
    /// What may stand between two puzzles.
    between: &'static [&'static str],
}

const NINE: &[&str] = &["3x3"];
const SMALL: &[&str] = &["2x3", "3x3"];
const ANY: &[&str] = &["2x3", "3x3", "3x4", "4x4", "5x5"];
const VARIANTS: &[&str] = &["2x2", "3x3", "2x3x", "6j", "2x3k", "6jxk"];
const LINES: &[&str] = &["", "", "\n", "Next one\n"];
const GRIDS: &[&str] = &["\n", "\n\n", "Grid 07\n", "\nAnother\n\n"];

const fn one_line(
    name: &'static str,
    shapes: &'static [&'static str],
    write: fn(usize, &Board) -> Vec<String>,
) -> Form {
    Form { name, shapes, head: "", write, between: LINES }
}

const fn in_rows(
    name: &'static str,
    shapes: &'static [&'static str],
    write: fn(usize, &Board) -> Vec<String>,
) -> Form {
    Form { name, shapes, head: "", write, between: GRIDS }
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
    one_line("solo", VARIANTS, |_, board| vec![board.id()]),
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
    one_line("json lists", ANY, |_, board| {
        vec![format!("{{\"puzzle\": [[{}]]}}", rows(board, "0", ",").join("],["))]
    }),
    one_line("lists", SMALL, |_, board| {
        vec![format!("[[{}]]", rows(board, "0", ", ").join("], ["))]
    }),
    one_line("jigsaw", &["6j", "9j"], |_, board| {
        let region = |cell| symbol(board.geometry().box_of(cell) as u8 + 1);
        vec![line(board, ".") + " " + &String::from_iter((0..board.cells().len()).map(region))]
    }),
    one_line("killer", &["2x3k"], |_, board| {
        let numbers = cages(board).map(|(cage, sum)| format!("{}:", sum * 256 + cage));
        vec![format!("2x3::k:{}", String::from_iter(numbers))]
    }),
    one_line("sudokuwiki", NINE, |_, board| {
        let cells = board.cells().iter().map(|digit| format!("0{digit}"));
        vec![format!("https://example.org/?bd=S9B{}", String::from_iter(cells))]
    }),
    in_rows("killer grids", &["3x3k"], |_, board| {
        let (cages, sums): (Vec<_>, Vec<_>) = cages(board).unzip();
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(u32::to_string)).join(" ");
        let grid = |numbers: &[u32]| Vec::from_iter(numbers.chunks(9).map(row));
        [grid(&sums), vec![String::new()], grid(&cages)].concat()
    }),
    in_rows("labelled grid", SMALL, |_, board| {
        ('A'..).zip(rows(board, ".", " ")).map(|(label, row)| format!("{label} | {row}")).collect()
    }),
    in_rows("ruled grid", NINE, |_, board| {
        let bands = Vec::from_iter(rows(board, ".", " ").chunks(3).map(<[_]>::to_vec));
        bands.join(&"------+-------+------".to_string())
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

/// Each cell's cage, and that cage's sum.
fn cages(board: &Board) -> impl Iterator<Item = (u32, u32)> {
    let cages = (0..board.cells().len()).map(|cell| board.geometry().cage_of(cell).unwrap());
    cages.map(|cage| (cage as u32, board.geometry().cages()[cage].sum()))
}

/// A full grid with its digits shuffled, and about half of them rubbed out. Each row keeps two.
fn random_puzzle(shape: Shape, rng: &mut Rng) -> Board {
    let side = shape.side();
    if side < 9 || Shape::with_side(side) != Some(shape) {
        return generate(shape, Level::Easy, rng, &|| false).unwrap().unwrap();
    }
    let ([rows, columns], mut digits) = (shape.boxes().unwrap(), Vec::from_iter(shape.digits()));
    rng.shuffle(&mut digits);
    let cell = |cell| {
        let [row, column] = shape.position(cell);
        let is_kept = column == row || column == (row + 2) % side || rng.below(5) < 2;
        digits[(row % rows * columns + row / rows + column) % side] * u8::from(is_kept)
    };
    Board::new(Geometry::regular(shape).unwrap(), (0..shape.cells()).map(cell).collect()).unwrap()
}

/// Spoils a puzzle anywhere after what is written before it. One that is cut keeps six characters:
/// fewer digits at the top of a file are a count.
fn damage(lines: &mut Vec<String>, rng: &mut Rng) {
    let filled = Vec::from_iter((0..lines.len()).filter(|at| !lines[*at].is_empty()));
    let (at, has_rows) = (pick(rng, &filled), lines.len() > 1);
    let line = &mut lines[at];
    let lead = ["bd=", "data=\"", "\"puzzle\":", ":x:", "::k:", ":", "fa7"];
    let lead = lead.iter().find_map(|lead| Some(line.find(lead)? + lead.len())).unwrap_or(0);
    let least = if has_rows { 0 } else { lead + 6 };
    let place = least + rng.below(line.len() - least);
    match rng.below(if has_rows { 8 } else { 4 }) {
        0 => _ = line.remove(place),
        1 => line.insert_str(place, pick(rng, &["7", "@", "oops", "é"])),
        2 => line.replace_range(place..=place, pick(rng, &["q", "%", "77"])),
        3 => line.truncate(place),
        4 => _ = lines.remove(at),
        5 => lines.insert(at, lines[at].clone()),
        6 => *line = "lost in the post".into(),
        _ => *line = line.repeat(2),
    }
}

/// Five puzzles, and their file.
struct Collection {
    puzzles: Vec<Board>,
    text: String,
    /// What a failure says.
    case: String,
}

/// So many of each form. The puzzle that `damaged` gives for a seed is spoilt.
fn collections(
    count: usize,
    damaged: fn(usize) -> Option<usize>,
) -> impl Iterator<Item = Collection> {
    FORMS.iter().flat_map(move |form| {
        let made = |params: &&str| {
            let rng = &mut Rng::new(0);
            Vec::from_iter((0..6).map(|_| random_puzzle(params.parse().unwrap(), rng)))
        };
        let stocks = Vec::from_iter(form.shapes.iter().map(made));
        (0..count).map(move |seed| {
            let rng = &mut Rng::new(seed as u64);
            let (stock, between) = (rng.pick(&stocks).unwrap(), pick(rng, form.between));
            let puzzles = Vec::from_iter((0..5).map(|_| rng.pick(stock).unwrap().clone()));
            let mut written =
                Vec::from_iter((1..).zip(&puzzles).map(|(at, board)| (form.write)(at, board)));
            damaged(seed).inspect(|at| damage(&mut written[*at], rng));
            let texts = Vec::from_iter(written.iter().map(|lines| lines.join("\n") + "\n"));
            let text = form.head.to_string() + &texts.join(between);
            Collection { puzzles, case: format!("{}, seed {seed}:\n{text}", form.name), text }
        })
    })
}

fn boards(text: &str) -> Vec<Result<Board, String>> {
    let found = scan(text, ReadOptions::default()).into_iter();
    found.map(|one| one.map(|puzzle| puzzle.givens).map_err(|fault| fault.to_string())).collect()
}

#[test]
fn what_is_written_in_any_format_reads_back() {
    for Collection { puzzles, text, case } in collections(20, |_| None) {
        assert_eq!(boards(&text), Vec::from_iter(puzzles.into_iter().map(Ok)), "{case}");
    }
}

#[test]
fn a_damaged_puzzle_never_changes_the_answer_for_another() {
    for (seed, Collection { puzzles, text, case }) in
        collections(100, |seed| Some(seed % 5)).enumerate()
    {
        let found = boards(&text);
        assert_eq!(found.len(), puzzles.len(), "{case}{found:?}");
        for at in (0..puzzles.len()).filter(|at| *at != seed % 5) {
            assert_eq!(found[at].as_ref(), Ok(&puzzles[at]), "puzzle {at} of {case}");
        }
    }
}

#[test]
fn a_large_puzzle_that_is_cut_to_a_word_keeps_its_place() {
    let whole = line(&random_puzzle("4x4".parse().unwrap(), &mut Rng::new(0)), ".");
    for cut in ["A2C.81", "BEAD12"] {
        let found = boards(&format!("{cut}\n{whole}\nHARD\n{cut}\n{whole}\n"));
        assert!(found.iter().map(Result::is_ok).eq([false, true, false, true]), "{found:?}");
    }
}

/// Gives its pieces one at a time, as a pipe does, and fails if it is asked for more.
struct Pipe<I>(I);

impl<'a, I: Iterator<Item = &'a [u8]>> Read for Pipe<I> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.next().ok_or(io::Error::other("it has to wait"))?.read(into)
    }
}

#[test]
fn any_cutting_of_the_stream_gives_the_same_result() {
    let rng = &mut Rng::new(1);
    for Collection { text, case, .. } in collections(10, |seed| Some(seed % 5)) {
        let text = text.replace('\n', pick(rng, &["\n", "\r\n"]));
        let bytes = text.as_bytes();
        let by_line = Vec::from_iter(bytes.split_inclusive(|byte| *byte == b'\n'));
        let at_random = Vec::from_iter(bytes.chunk_by(|_, _| rng.below(30) > 0));
        for pieces in [by_line, at_random, Vec::from_iter(bytes.chunks(1))] {
            let pipe = BufReader::new(Pipe(pieces.into_iter().chain([&[][..]])));
            let found = Vec::from_iter(Reader::new(pipe, ReadOptions::default()).flatten());
            assert_eq!(found, scan(&text, ReadOptions::default()), "{case}");
        }
    }
}

#[test]
fn a_whole_puzzle_or_a_typed_grid_is_answered_before_more_is_read() {
    let is_answered = |text: &str, is_typed| {
        let pipe = BufReader::new(Pipe([text.as_bytes()].into_iter()));
        let options = ReadOptions { is_typed, ..ReadOptions::default() };
        Reader::new(pipe, options).next().unwrap().first().is_some_and(Result::is_ok)
    };
    let grid = super::in_rows(&nine(), " ");
    for text in [
        format!("{}\n", nine()),
        format!("id,puzzle\n1,{}\n", nine()),
        format!("<games>\n<game data=\"{}\"/>\n", nine()),
        format!("[\n{{\"puzzle\": \"{}\"}},\n", nine()),
        "1.....2..3.....1\n".into(),
        format!("{grid}\n"),
        format!("{grid}{}", &grid[..3 * 18]),
    ] {
        assert!(is_answered(&text, false), "{text}");
    }
    for text in [&grid, "1.....2..3.....4\n"] {
        assert!(is_answered(text, true) && !is_answered(text, false), "{text}");
    }
}
