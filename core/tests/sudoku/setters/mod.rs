//! Setters' puzzles, in f-puzzles' format.

mod reading;
mod rules;

use serde_json::{Value, json};

/// An f-puzzle with these cells as its givens, and these further keys.
fn fpuzzle(cells: &[u8], mut keys: Value) -> Value {
    let side = cells.len().isqrt();
    let cell =
        |&digit: &u8| if digit == 0 { json!({}) } else { json!({ "value": digit, "given": true }) };
    keys["grid"] = cells.chunks(side).map(|row| Value::from_iter(row.iter().map(cell))).collect();
    keys["size"] = side.into();
    keys
}
