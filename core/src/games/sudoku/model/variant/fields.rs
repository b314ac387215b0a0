//! The fields of f-puzzles' clues and drawings.

use std::collections::BTreeSet;
use std::iter::successors;

use serde_json::Value;

use super::clue::{Clue, Rule, Spot};
use super::setting::{Drawing, Figure};
use crate::games::sudoku::model::Shape;

/// How far outside the grid a drawing may be.
const MARGIN: i32 = 2;

/// Whether a value says nothing, as `false` and `[]` do.
pub fn is_unset(value: &Value) -> bool {
    value.is_null()
        || *value == false
        || *value == ""
        || value.as_array().is_some_and(Vec::is_empty)
}

/// A list's entries. Any other value is a list of itself.
pub fn list(value: &Value) -> &[Value] {
    value
        .as_array()
        .map_or(if is_unset(value) { &[] } else { std::slice::from_ref(value) }, |it| it)
}

pub fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().into(),
        other => other.to_string(),
    }
}

pub fn digits(values: &Value, shape: Shape) -> Option<Vec<u8>> {
    let digit = |value| text(value).parse().ok().filter(|digit| shape.digits().contains(digit));
    list(values).iter().map(digit).collect()
}

/// From names such as `R1C1`.
fn spots(names: &Value, shape: Shape) -> Option<Vec<Spot>> {
    let spot = |name: &Value| {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let spot = [row.parse::<i8>().ok()?, column.parse().ok()?].map(|n| i32::from(n) - 1);
        spot.iter().all(|n| (-MARGIN..shape.side() as i32 + MARGIN).contains(n)).then_some(spot)
    };
    list(names).iter().map(spot).collect()
}

/// `None` if it has a field that its rule does not, or one that cannot be read.
pub fn clue(rule: &'static Rule, entry: &Value, shape: Shape) -> Option<Clue> {
    let Some(fields) = entry.as_object() else {
        return (rule.fields.is_empty() && *entry == true).then(|| Clue::new(rule, Vec::new()));
    };
    // The names of colours end in C.
    let is_known = |key: &str| rule.fields.contains(&key) || key.ends_with('C');
    fields.iter().all(|(key, value)| is_known(key) || is_unset(value)).then_some(())?;
    let cells = |names| -> Option<Vec<_>> {
        spots(names, shape)?.into_iter().map(|spot| shape.cell_at(spot)).collect()
    };
    let lines = list(&entry["lines"]).iter().chain(fields.get("cloneCells"));
    let mut clue = Clue::new(rule, cells(&entry["cells"])?);
    clue.lines = lines.map(cells).collect::<Option<_>>()?;
    (clue.value, clue.digits) = (text(&entry["value"]), digits(&entry["values"], shape)?);
    if let [spot] = spots(&entry["cell"], shape)?[..] {
        clue.outside = shape.cell_at(spot).is_none().then_some(spot);
        let own = shape.cell_at(spot).map(|cell| vec![cell]);
        let own = own.unwrap_or_else(|| ray(spot, &entry["direction"], shape));
        // A little killer says twice which cells it has, and neither is the surer.
        let sets = [&clue.cells, &own].map(BTreeSet::from_iter);
        (clue.cells.is_empty() || sets[0] == sets[1]).then_some(())?;
        clue.cells = own;
    }
    // Without its direction, a little killer would be read as pointing straight in.
    let is_aimed = !rule.fields.contains(&"direction") || way(&entry["direction"]).is_some();
    (is_aimed && clue.cells.len() + clue.lines.len() > 0).then_some(clue)
}

fn way(direction: &Value) -> Option<[i32; 2]> {
    let at = ["UL", "UR", "DL", "DR"].iter().position(|name| direction == name)?;
    Some([[-1, -1], [-1, 1], [1, -1], [1, 1]][at])
}

/// The cells that a clue outside points along: diagonally if it says so, and else straight in.
fn ray(from: Spot, direction: &Value, shape: Shape) -> Vec<usize> {
    let inward = from.map(|n| i32::from(n < 0) - i32::from(n >= shape.side() as i32));
    let [down, right] = way(direction).unwrap_or(inward);
    let spots = successors(Some(from), |[row, column]| Some([row + down, column + right]));
    spots.skip(1).map_while(|spot| shape.cell_at(spot)).collect()
}

/// One for each of its lines, or for its cells. `None` if it is not near the grid.
pub fn drawings(figure: Figure, entry: &Value, shape: Shape) -> Option<Vec<Drawing>> {
    // One that is nearly clear is none.
    let color = |key: &str| {
        let (hex, opacity) = entry[key].as_str()?.get(1..)?.split_at_checked(6)?;
        u32::from_str_radix(hex, 16).ok().filter(|_| opacity.is_empty() || opacity >= "20")
    };
    #[expect(clippy::float_arithmetic, reason = "a drawing's size decides no game")]
    let length = |key: &str| Some((entry[key].as_f64()?.clamp(0.0, 30.0) * 100.0).round() as i32);
    let drawing = |names| {
        Some(Drawing {
            figure,
            spots: spots(names, shape)?,
            text: text(&entry["value"]),
            outline: color("outlineC"),
            fill: color("baseC"),
            ink: color("fontC"),
            width: length("width").or(length("size")).unwrap_or(50),
            height: length("height").unwrap_or(50),
            angle: entry["angle"].as_f64().unwrap_or(0.0) as i32 % 360,
        })
    };
    let places = list(&entry["lines"]).iter().chain([&entry["cells"], &entry["cell"]]);
    places.filter(|names| !is_unset(names)).map(drawing).collect()
}
