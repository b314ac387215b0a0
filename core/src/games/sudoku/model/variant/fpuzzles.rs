//! A puzzle from f-puzzles' JSON. Whatever is not understood is kept, and named.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::clue::Clue;
use super::fields::{self, digits, is_unset, list, text};
use super::rules::{RULES, cages, diagonals, digits::CANDIDATES};
use super::setting::{Figure, Setting};
use crate::games::sudoku::model::{Board, Cage, Geometry, Shape};
use crate::text::quoted;

/// How many cells all the clues may lie on, as their constraints take memory by that measure.
const MAX_COVER: usize = 3000;
/// The keys of a puzzle and of a cell that are read apart, or are the options of an editor.
const PLAIN_KEYS: &str = "size grid title author ruleset solution highlightConflicts \
    disabledlogic truecandidatesoptions";
const CELL_KEYS: &str = "value given region c cArray highlight givenPencilMarks \
    centerPencilMarks cornerPencilMarks candidates parity";
const FIGURES: [(&str, Figure); 5] = [
    ("line", Figure::Line),
    ("circle", Figure::Circle),
    ("rectangle", Figure::Rectangle),
    ("text", Figure::Text),
    ("cage", Figure::Cage),
];
/// The marks on a drawing that an editor made for a named rule.
const TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "fromRangskSolver"];

/// Whether some JSON is meant as an f-puzzle: it has their form of grid, or a rule in their form.
pub fn is_fpuzzle(json: &Value) -> bool {
    let is_rule = |(key, value): (&String, &Value)| {
        let places = [&value[0]["lines"][0][0], &value[0]["cells"][0], &value[0]["cell"]];
        RULES.iter().any(|rule| rule.key == key) || places.iter().any(|it| it.is_string())
    };
    let has_cells = json["grid"][0][0].is_object() && !json["size"].is_null();
    has_cells || (json["grid"].is_array() && entries(json, PLAIN_KEYS).any(is_rule))
}

impl Board {
    /// The puzzle in f-puzzles' JSON, or what is wrong with it.
    pub(super) fn from_checked_json(json: Value) -> Result<Self, String> {
        let side = text(&json["size"]).parse().unwrap_or(list(&json["grid"]).len());
        let limit = || format!("an f-puzzle's size is from 2 to {}, not {side}", Shape::MAX_SIDE);
        let shape = Shape::jigsaw(side).ok_or_else(limit)?;
        let rows = list(&json["grid"]).iter().map(list);
        let cells = Vec::from_iter(rows.clone().flatten());
        let is_square = cells.len() == shape.cells() && rows.clone().all(|row| row.len() == side);
        if !is_square || !cells.iter().all(|cell| cell.is_object()) {
            return Err(format!("this f-puzzle's grid must be {side} rows of {side} objects"));
        }
        let givens = (0..).zip(&cells).map(|(at, cell)| given(at, cell, shape));
        let givens: Vec<u8> = givens.collect::<Result<_, _>>()?;

        let [title, author, text] = ["title", "author", "ruleset"].map(|key| text(&json[key]));
        let mut setting = Setting { title, author, text, ..Setting::default() };
        let values = Value::from_iter(cells.iter().map(|cell| cell["value"].clone()));
        let solutions = [&json["solution"], &values].map(|it| digits(it, shape));
        let fits = |digits: &Vec<u8>| {
            digits.len() == givens.len()
                && givens.iter().zip(digits).all(|(a, b)| *a == 0 || a == b)
        };
        setting.solution = solutions.into_iter().flatten().find(fits);
        let plain = setting.read_regions(&cells, shape)?;
        setting.read_cells(&cells, shape);
        setting.read_clues(&json, plain.shape())?;
        setting.read_drawings(&json, shape);
        setting.json = json;
        Self::new(setting.into_geometry(plain), givens).map_err(|error| error.to_string())
    }
}

/// A value is a clue only if it is marked as given.
fn given(at: usize, cell: &Value, shape: Shape) -> Result<u8, String> {
    let value = if is_unset(&cell["given"]) { &Value::Null } else { &cell["value"] };
    let (text, at) = (quoted(&text(value)), shape.position(at));
    let digits = digits(value, shape).ok_or(format!("{text} at {at:?} is out of range"))?;
    Ok(digits.first().copied().unwrap_or(0))
}

impl Setting {
    fn doubt(&mut self, what: String) {
        if !self.unknown.contains(&what) {
            self.unknown.push(what);
        }
    }

    /// A grid whose side is a prime has no boxes to start from.
    fn read_regions(&mut self, cells: &[&Value], shape: Shape) -> Result<Geometry, String> {
        let boxed = Shape::with_side(shape.side()).and_then(Geometry::regular);
        let usual = |at| boxed.as_ref().map_or(at / shape.side(), |it| it.box_of(at)) as u64;
        let region =
            |at: usize| cells[at].get("region").map_or(Some(usual(at)), |it| text(it).parse().ok());
        let (map, mut regions) = (Vec::from_iter((0..cells.len()).map(region)), BTreeMap::new());
        for (at, region) in map.iter().enumerate().filter(|(_, region)| region.is_some()) {
            regions.entry(region).or_insert_with(Vec::new).push(at);
        }
        let mut regions = Vec::from_iter(regions.into_values());
        regions.sort_unstable();
        if map.contains(&None) {
            self.clues.extend(regions.into_iter().map(|cells| Clue::new(&cages::REGION, cells)));
            regions = Vec::from_iter(0..cells.len()).chunks(shape.side()).map(Vec::from).collect();
            self.loose_regions = Some(map);
        }
        match boxed.filter(|boxed| boxed.regions() == regions) {
            Some(boxed) => Ok(boxed),
            None => Geometry::of_regions(shape, regions),
        }
    }

    fn read_cells(&mut self, cells: &[&Value], shape: Shape) {
        for (at, cell) in cells.iter().enumerate() {
            for (key, _) in entries(cell, CELL_KEYS) {
                self.doubt(format!("a cell with {}", quoted(key)));
            }
            if !is_unset(&cell["givenPencilMarks"]) {
                let digits = digits(&cell["givenPencilMarks"], shape).unwrap_or_default();
                self.clues.push(Clue { digits, ..Clue::new(&CANDIDATES, vec![at]) });
            }
            let [row, column] = shape.position(at).map(|n| n + 1);
            let shade = json!({ "cell": format!("R{row}C{column}"), "baseC": cell["c"] });
            let shades = fields::drawings(Figure::Shade, &shade, shape).into_iter().flatten();
            self.drawings.extend(shades.filter(|shade| shade.fill.is_some()));
        }
    }

    fn read_clues(&mut self, json: &Value, shape: Shape) -> Result<(), String> {
        let negative = |rule| (format!("negative {}", text(rule)), &Value::Bool(true));
        let named = entries(json, PLAIN_KEYS).filter(|(key, _)| *key != "negative");
        let named = named.filter(|(key, _)| FIGURES.iter().all(|(figure, _)| figure != key));
        let named = named.map(|(key, value)| (key.clone(), value));
        let odd = |key: &str| format!("a clue under {} that is not understood", quoted(key));
        for (key, value) in named.chain(list(&json["negative"]).iter().map(negative)) {
            let Some(rule) = RULES.iter().find(|rule| rule.key == key) else {
                self.doubt(format!("the rule {}", quoted(&key)));
                continue;
            };
            for entry in list(value) {
                match fields::clue(rule, entry, shape) {
                    Some(clue) => self.clues.push(clue),
                    None => self.doubt(odd(&key)),
                }
            }
        }
        let cover = |clue: &Clue| match clue.cells.len() + clue.lines.concat().len() {
            0 => shape.side(),
            count => count,
        };
        if self.clues.iter().map(cover).sum::<usize>() > MAX_COVER {
            return Err(format!("this f-puzzle's clues lie on over {MAX_COVER} cells, the limit"));
        }
        for at in 0..self.clues.len() {
            let rule = self.clues[at].rule;
            match (rule.lower)(&self.clues[at], shape, &self.clues) {
                Some(constraints) => self.clues[at].constraints = constraints,
                None => self.doubt(odd(rule.key)),
            }
        }
        Ok(())
    }

    /// A tagged drawing that lies on no clue stands for a rule that is unknown, or was left out.
    fn read_drawings(&mut self, json: &Value, shape: Shape) {
        let has_unknown_rule = !self.unknown.is_empty();
        for (key, figure) in FIGURES {
            for entry in list(&json[key]) {
                let is_tagged = TAGS.iter().any(|tag| !is_unset(&entry[tag]));
                let mut drawings = fields::drawings(figure, entry, shape);
                for drawings in drawings.iter_mut().filter(|_| is_tagged) {
                    drawings
                        .retain(|it| !self.clues.iter().any(|clue| clue.covers(&it.spots, shape)));
                }
                if drawings != Some(Vec::new()) && !(is_tagged && has_unknown_rule) {
                    self.doubt(format!("a drawing (\"{key}\") that may be a rule"));
                }
                self.drawings.extend(drawings.into_iter().flatten());
            }
        }
    }

    /// Cages and the two diagonals move into the geometry, whose techniques and pictures they have.
    fn into_geometry(mut self, plain: Geometry) -> Geometry {
        let (mut shape, mut cages) = (plain.shape(), Vec::<Cage>::new());
        let both = [&diagonals::RISING, &diagonals::FALLING];
        let is_diagonal = both.iter().all(|rule| self.clues.iter().any(|clue| clue.rule == *rule));
        self.clues.retain(|clue| {
            let overlaps = |cage: &Cage| cage.cells().iter().any(|cell| clue.cells.contains(cell));
            let is_cage = clue.rule == &cages::KILLER && !clue.constraints.is_empty();
            let sum = clue.number().filter(|_| is_cage && !cages.iter().any(overlaps));
            let cage =
                sum.and_then(|sum| Cage::new(clue.constraints[0].cells(), sum, shape.side()).ok());
            let is_moved = cage.is_some() || (is_diagonal && both.contains(&clue.rule));
            cages.extend(cage);
            !is_moved
        });
        let has_clues = !self.clues.is_empty() || !self.unknown.is_empty();
        shape =
            shape.with_diagonals(is_diagonal).with_cages(!cages.is_empty()).with_clues(has_clues);
        Geometry::of_setting(shape, plain.regions(), cages, self)
    }
}

/// An object's entries that say something, but for those with one of these keys.
fn entries<'a>(object: &'a Value, but: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    let all = object.as_object().into_iter().flatten();
    all.filter(move |(key, value)| !is_unset(value) && !but.split(' ').any(|known| known == *key))
}
