//! How the protocol spells pieces, moves and positions.

use serde_json::{Value, json};

use crate::blocks::Well;
use crate::games::tetris::computer::Position;
use crate::games::tetris::modern::{Board, Spin};
use crate::games::tetris::pieces::{Piece, Shape};
use crate::text::quoted;

const ROWS: usize = 40;
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const SPINS: [(Spin, &str); 3] = [(Spin::None, "none"), (Spin::Mini, "mini"), (Spin::Full, "full")];

/// A line as its type and the whole message. An empty line is of a type that nobody knows.
pub fn read(line: &str) -> Result<(String, Value), String> {
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() {
        return Ok(Default::default());
    }
    let message: Value = serde_json::from_str(line).unwrap_or_default();
    match message["type"].as_str() {
        Some(kind) => Ok((kind.into(), message)),
        None => Err(format!("{} is not a JSON object with a type", quoted(line))),
    }
}

fn wrong(name: &str, wanted: &str, found: &Value) -> String {
    let text = found.as_str().map_or_else(|| found.to_string(), Into::into);
    format!("{name} must be {wanted}, not {}", quoted(&text))
}

pub fn read_shape(name: &str, value: &Value) -> Result<Shape, String> {
    let letter = value.as_str().and_then(|text| text.parse().ok());
    letter.and_then(Shape::from_letter).ok_or_else(|| wrong(name, "one of IJLOSTZ", value))
}

/// A shape's cells as `(x, y)` round its location, in order, after so many turns clockwise.
fn offsets(shape: Shape, turns: usize) -> [(i64, i64); 4] {
    let rows = shape.size().0 as i64;
    let middle = i64::from(shape != Shape::O);
    let north =
        shape.outline().map(|(row, column)| (column as i64 - middle, rows - 1 - row as i64));
    let mut cells = north.map(|cell| (0..turns).fold(cell, |(x, y), _| (y, -x)));
    cells.sort_unstable();
    cells
}

pub fn read_move(value: &Value) -> Result<(Piece, Spin), String> {
    let location = &value["location"];
    let shape = read_shape("a move's type", &location["type"])?;
    let turns = (ORIENTATIONS.iter().position(|name| location["orientation"] == *name))
        .ok_or_else(|| {
            wrong("orientation", "north, east, south or west", &location["orientation"])
        })?;
    let (spin, _) = (SPINS.into_iter().find(|(_, name)| value["spin"] == *name))
        .ok_or_else(|| wrong("spin", "none, mini or full", &value["spin"]))?;
    let number = |name| {
        location[name].as_i64().ok_or_else(|| wrong(name, "a whole number", &location[name]))
    };
    let (x, y) = (number("x")?, number("y")?);
    let cells =
        offsets(shape, turns).map(|(right, up)| (y.saturating_add(up), x.saturating_add(right)));
    let is_inside = |(row, column): &(i64, i64)| {
        (0..ROWS as i64).contains(row) && (0..Well::COLUMNS as i64).contains(column)
    };
    if !cells.iter().all(is_inside) {
        return Err(format!("{} at x {x}, y {y} is outside the board", shape.letter()));
    }
    Ok((Piece { shape, cells: cells.map(|(row, column)| (row as usize, column as usize)) }, spin))
}

/// A move, by the first orientation that has its cells.
pub fn spell_move(piece: Piece, spin: Spin) -> Value {
    let mut cells = piece.cells.map(|(row, column)| (column as i64, row as i64));
    cells.sort_unstable();
    let location = ORIENTATIONS.iter().enumerate().find_map(|(turns, orientation)| {
        let offsets = offsets(piece.shape, turns);
        let (x, y) = (cells[0].0 - offsets[0].0, cells[0].1 - offsets[0].1);
        (offsets.map(|(right, up)| (x + right, y + up)) == cells).then(
            || json!({"type": piece.shape.letter(), "orientation": orientation, "x": x, "y": y}),
        )
    });
    json!({"location": location, "spin": SPINS[spin as usize].1})
}

/// The position of a `start`. Only `queue` and `board` have to be there.
pub fn read_start(start: &Value) -> Result<Position, String> {
    let given = |name| Some(&start[name]).filter(|value| !value.is_null());
    let queue =
        start["queue"].as_array().ok_or_else(|| wrong("queue", "a list", &start["queue"]))?;
    let combo = |value: &Value| value.as_u64().ok_or_else(|| wrong("combo", "a count", value));
    let flag = |value: &Value| {
        value.as_bool().ok_or_else(|| wrong("back_to_back", "true or false", value))
    };
    Ok(Position {
        well: read_board(&start["board"])?,
        queue: queue.iter().map(|piece| read_shape("a piece", piece)).collect::<Result<_, _>>()?,
        held: given("hold").map(|piece| read_shape("hold", piece)).transpose()?,
        may_hold: true,
        back_to_back: given("back_to_back").map_or(Ok(false), flag)?,
        combo: given("combo").map_or(Ok(0), combo)?,
    })
}

fn read_board(board: &Value) -> Result<Well, String> {
    let rows = board.as_array().filter(|rows| rows.len() <= ROWS);
    let mut well = Well::default();
    for (row, cells) in rows.ok_or("board must be a list of at most 40 rows")?.iter().enumerate() {
        let cells = cells.as_array().filter(|cells| cells.len() == Well::COLUMNS);
        let cells = cells.ok_or_else(|| format!("row {row} of the board must have 10 cells"))?;
        for (column, cell) in cells.iter().enumerate() {
            match cell {
                Value::Null => {}
                Value::String(_) => well.fill(row, column),
                _ => return Err(wrong("a cell", "null or a letter", cell)),
            }
        }
    }
    Ok(well)
}

/// The name of a board's randomizer, and the shapes left in its bag.
pub fn spell_randomizer(board: &Board) -> Value {
    match letters(&board.bag()) {
        bag if bag.is_empty() => json!({"type": "unknown"}),
        bag => json!({"type": "seven_bag", "bag_state": bag}),
    }
}

/// A board's position as a bot is told it. The protocol cannot say that the hold has been used for
/// this piece, so the bot then hears of a hold that has the same shape.
pub fn told_position(board: &Board) -> Position {
    let position = Position::of(board);
    let held = if position.may_hold { position.held } else { position.queue.first().copied() };
    Position { held, may_hold: true, ..position }
}

pub fn spell_start(board: &Board) -> Value {
    let position = told_position(board);
    let cell = |row, column| json!(board.field().letter(row, column));
    let row = |row| Value::from_iter((0..Well::COLUMNS).map(|column| cell(row, column)));
    json!({
        "type": "start",
        "hold": position.held.map(Shape::letter),
        "queue": letters(&position.queue),
        "combo": position.combo,
        "back_to_back": position.back_to_back,
        "board": Value::from_iter((0..ROWS).map(row)),
        "randomizer": spell_randomizer(board),
    })
}

fn letters(shapes: &[Shape]) -> Vec<char> {
    shapes.iter().map(|shape| shape.letter()).collect()
}
