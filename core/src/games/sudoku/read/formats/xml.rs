//! `xml`: puzzles in the attributes or the text of tags, as in OpenSudoku's files.

use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Block, Cell, Filler, Item, Part, cell, grid, record, syntax};
use crate::text::quoted;

pub fn read(block: &Block) -> Option<Vec<Item>> {
    let mut reader = syntax::is_markup(&block.code).then(|| Reader::from_str(&block.text))?;
    // A block is only a part of its document.
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    (config.allow_dangling_amp, config.expand_empty_elements) = (true, true);
    let (mut items, mut inside) = (Vec::new(), String::new());
    loop {
        items.push(Item::At(reader.buffer_position() as usize));
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                inside = tag.local_name().as_ref().to_lowercase();
                items.extend(boundary(&inside, true));
                items.extend(in_attributes(&tag, &inside));
            }
            Ok(Event::End(tag)) => {
                items.extend(boundary(&tag.local_name().as_ref().to_lowercase(), false));
                inside.clear();
            }
            // A link on a page may show the puzzle that it leads to.
            Ok(Event::Text(_))
                if inside == "a" && items.iter().rev().take(2).any(Item::is_puzzle) => {}
            Ok(Event::Text(text)) => items.extend(in_text(&text, &inside)),
            Ok(Event::CData(text)) => items.extend(in_text(&text, &inside)),
            Ok(Event::Eof) => break,
            Ok(_) => {}
            Err(error) => break items.push(Item::Fault(format!("this XML is damaged: {error}"))),
        }
    }
    Some(items)
}

/// What the start or the end of an element means for the rows and puzzles round it.
fn boundary(name: &str, starts: bool) -> Vec<Item> {
    let part = match (name, record::part(name), starts) {
        ("row" | "br", ..) => return Vec::new(),
        ("game" | "puzzle" | "sudoku", _, true) => Part::Puzzles,
        (_, Part::Puzzles, _) => Part::Record,
        (_, skipped, true) => skipped,
        (_, _, false) => Part::Puzzles,
    };
    vec![Item::Filler(Filler::End), Item::Part(part)]
}

/// A tag's attributes are one record.
fn in_attributes(tag: &BytesStart, name: &str) -> Vec<Item> {
    let value = |attribute: Attribute| {
        let key = attribute.key.as_ref();
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or_default();
        match saved_game(&value) {
            _ if record::names_solution(key) => Vec::new(),
            Some(cells) => vec![Item::of(cells)],
            None => in_value(&value, key == "puzzle" || (name, key) == ("game", "data")),
        }
    };
    record::merged(tag.html_attributes().flatten().map(value).collect())
}

fn in_text(text: &str, element: &str) -> Vec<Item> {
    match grid::item(&text.replace(',', " ")) {
        _ if text.trim().is_empty() => Vec::new(),
        // The first or last row of a grid may share a line with its tag.
        row @ Item::Row(_) if matches!(element, "row" | "puzzle" | "grid" | "") => vec![row],
        _ => in_value(text, element == "puzzle"),
    }
}

/// The puzzles in a text. If one `is_due` there, none is a fault.
fn in_value(text: &str, is_due: bool) -> Vec<Item> {
    let (found, fault) = (record::in_value(text), || quoted(text) + " is no whole puzzle");
    if found.is_empty() && is_due { vec![Item::Fault(fault())] } else { found }
}

/// What OpenSudoku exports: `value|marks|editable|` for each cell, with one or two kinds of marks.
fn saved_game(data: &str) -> Option<Vec<Cell>> {
    let (_, data) = data.strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let fields = Vec::from_iter(data.trim().split('|').filter(|field| !field.is_empty()));
    let width = [3, 4].into_iter().find(|width| fields.len() == 81 * width)?;
    // The first version lists a cell's marks, and later ones have a bit for each.
    let listed = |set: &str| cell::candidates(&set.replace(',', ""));
    let marks = |set: &str| set.parse().ok().or(listed(set)).unwrap_or(0);
    let cell = |fields: &[&str]| match (Cell::of_word(fields[0]), fields[width - 1]) {
        (Cell::Number(0), _) => Cell::Marks(marks(fields[1]) | marks(fields[width - 2])),
        (Cell::Number(digit @ ..=9), "1") => Cell::Placed(digit as u8),
        (cell, _) => cell,
    };
    Some(fields.chunks(width).map(cell).collect())
}
