//! The formats. Each takes a block, or gives `None` if the block is not of its kind.
//!
//! A new format is a file here and a line in [`FORMATS`].

mod cells;
mod fpuzzles;
mod grid;
mod hodoku;
mod json;
mod killer;
mod line;
mod link;
mod list;
mod marks;
pub mod record;
mod sheet;
mod solo;
mod sudokuwiki;
mod xml;

use std::collections::BTreeSet;
use std::str::FromStr;

use self::record::any;
use super::blocks::{Block, syntax, tidy};
use super::cell::{self, Cell};
use super::item::{Filler, Item, Part};
use crate::text::quoted;

type Read = fn(&Block) -> Option<Vec<Item>>;

/// Each with its name after `--format`, from the most particular.
const FORMATS: &[(&str, Read)] = &[
    ("fpuzzles", fpuzzles::read),
    ("xml", xml::read),
    ("list", json::read),
    ("grid", grid::read_section),
    ("hodoku", hodoku::read),
    ("marks", marks::read),
    ("list", list::read),
    ("killer", |block| any(killer::strings(&block.code))),
    ("fpuzzles", fpuzzles::read_other_link),
    ("link", link::read),
    ("link", |block| any(sudokuwiki::boards(&block.code))),
    ("solo", |block| any(solo::ids(&block.code))),
    ("table", line::read_table),
    ("line", line::read),
    ("sheet", sheet::read),
];

/// What a block holds, and in which format.
pub fn read(block: &Block) -> (Format, Vec<Item>) {
    let found = FORMATS.iter().find_map(|(name, read)| Some((Format(name), read(block)?)));
    found.unwrap_or_else(|| (Format("grid"), vec![grid::item(&block.code)]))
}

/// A way of writing puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(pub(super) &'static str);

impl Format {
    /// Whether it has a puzzle in each line of cells, and so no rows.
    pub(super) fn is_line(self) -> bool {
        matches!(self.0, "line" | "table")
    }

    /// An item of this format, as it counts if the user has named one.
    pub(super) fn as_named(self, named: Option<Self>, item: Item) -> Item {
        let Some(named) = named else { return item };
        // A line of cells may have separators between them, or candidates.
        let is_cells = |format: Self| format.is_line() || matches!(format.0, "sheet" | "marks");
        let is_meant = named == self || (is_cells(named) && (is_cells(self) || self.0 == "grid"));
        let refusal = |a, b| format!("this is not in the format {a}: use --format {b}, or none");
        match item {
            Item::Row(cells) if named.is_line() && cells.len() > 5 => Item::Whole(cells, None),
            Item::Whole(..) | Item::Board(_) if !is_meant => Item::Fault(refusal(named.0, self.0)),
            item => item,
        }
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = Vec::from_iter(BTreeSet::from_iter(FORMATS.iter().map(|(name, _)| *name)));
        let name = names.iter().find(|name| name.eq_ignore_ascii_case(text));
        let refusal = || format!("use one of {}, not {}", names.join(", "), quoted(text));
        name.map(|name| Self(name)).ok_or_else(refusal)
    }
}
