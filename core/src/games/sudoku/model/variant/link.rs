//! f-puzzles' links, which are its JSON under lz-string. A record has a setter's puzzle as one.

use serde_json::Value;

use super::setting::Setting;
use crate::games::sudoku::model::Board;

/// What a link unpacks to can grow with the square of its length, and cannot be stopped part way.
/// Real ones have up to 3,000 characters.
const MAX_DATA: usize = 16_000;
const MAX_JSON: usize = 250_000;

impl Board {
    /// The puzzle in f-puzzles' JSON, if a record can hold it.
    pub(crate) fn from_fpuzzles(json: Value) -> Result<Self, String> {
        let text = json.to_string();
        if text.len() > MAX_JSON || lz_str::compress_to_base64(&text).len() > MAX_DATA {
            return Err(too_large());
        }
        Self::from_checked_json(json)
    }

    /// The puzzle in a link's data. Whatever follows the data's own end is ignored.
    pub(crate) fn from_link_data(data: &str) -> Result<Self, String> {
        if data.len() > MAX_DATA {
            return Err(too_large());
        }
        let text = lz_str::decompress_from_base64(data).unwrap_or_default();
        if text.len() > MAX_JSON {
            return Err(too_large());
        }
        let json = serde_json::from_str(&String::from_utf16_lossy(&text));
        Self::from_fpuzzles(json.map_err(|_| "this f-puzzles link is damaged or cut short")?)
    }
}

impl Setting {
    /// How its links start.
    pub(crate) const ADDRESS: &str = "https://f-puzzles.com/?load=";

    /// The link to it, with the digits of this board as its givens.
    pub(crate) fn link(&self, board: &Board) -> String {
        let mut json = self.json.clone();
        for (at, &digit) in board.cells().iter().enumerate() {
            let [row, column] = board.shape().position(at);
            let cell = &mut json["grid"][row][column];
            if digit != 0 {
                (cell["value"], cell["given"]) = (digit.into(), true.into());
            } else if let Some(fields) = cell.as_object_mut() {
                fields.remove("given");
            }
        }
        format!("{}{}", Self::ADDRESS, lz_str::compress_to_base64(&json.to_string()))
    }
}

fn too_large() -> String {
    format!(
        "this f-puzzle is too large: the limits are a link of {MAX_DATA} characters and {MAX_JSON} of JSON"
    )
}
