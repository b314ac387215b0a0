//! A step in words: for a player who sees it marked, or with its cells named as in `r3c5`.

mod chain;
mod conclusion;
mod premise;
mod whereabouts;

use super::step::ClueUse;
use super::{Step, Technique};
use crate::games::sudoku::model::bits::{bit, digits, sorted_set};
use crate::games::sudoku::model::{Candidate, Geometry, Group, symbol};

/// How a text points at cells.
#[derive(Clone, Copy)]
enum Pointer<'a> {
    /// By how the window marks them.
    Marks,
    Names(&'a Geometry),
}

impl Pointer<'_> {
    fn cells(self, candidates: &[Candidate], marked: &str) -> String {
        match self {
            Self::Marks => marked.into(),
            Self::Names(geometry) => list(cell_names(geometry, candidates), "and"),
        }
    }

    fn candidates(self, candidates: &[Candidate], marked: &str) -> String {
        let Self::Names(geometry) = self else { return marked.into() };
        let name =
            |c: &Candidate| format!("the {} in {}", symbol(c.digit), cell_name(geometry, c.cell));
        list(candidates.iter().map(name).collect(), "or")
    }

    /// As in `this arrow`, or `the arrow from r1c1 to r2c3`.
    fn clue(self, clue: &ClueUse) -> String {
        let Self::Names(geometry) = self else { return format!("this {}", clue.rule.name) };
        match clue.ends.map(|end| cell_name(geometry, end)) {
            [first, last] if first == last => format!("the {} at {first}", clue.rule.name),
            [first, last] => format!("the {} from {first} to {last}", clue.rule.name),
        }
    }

    /// As in `this box` or `these two rows`; or `box 1`, `rows 2 and 7`.
    fn groups(self, groups: &[Group]) -> String {
        match (self, groups) {
            (_, []) => String::new(),
            (Self::Names(geometry), _) => names(geometry, groups),
            (Self::Marks, [one]) => format!("this {}", one.noun()),
            (Self::Marks, _) => {
                format!("these {} {}", number_word(groups.len()), plural(groups[0].noun()))
            }
        }
    }
}

impl Step {
    /// The whole step with its cells named, for a reader who has only the puzzle.
    pub fn in_words(&self, geometry: &Geometry) -> String {
        let pointer = Pointer::Names(geometry);
        let result = match self.places {
            Some(found) => {
                format!("{} is {}", cell_name(geometry, found.cell), symbol(found.digit))
            }
            None => denials(geometry, &self.removes),
        };
        let (premise, argument) = (self.premise_by(pointer), self.argument(pointer));
        let credits = self.credits();
        let rating = format!("{}.{}", self.rating / 10, self.rating % 10);
        format!("{} ({rating}): {premise} {credits}{argument}So {result}.", self.name())
    }

    /// What players call it: its technique, or the rule of the clue that it is a plain use of.
    pub fn name(&self) -> &'static str {
        let clue = self.own_clue().filter(|_| self.technique == Technique::Clue);
        clue.map_or(self.technique.name(), |clue| clue.rule.name)
    }

    /// What it is, in a sentence that gives nothing of the puzzle away.
    pub fn gist(&self) -> &'static str {
        self.own_clue().map_or(self.technique.gist(), |clue| clue.rule.gist)
    }

    fn own_clue(&self) -> Option<&ClueUse> {
        self.clues.first().filter(|_| self.chains.is_empty())
    }

    /// Names the setter's rules that it uses on the way, with a space after; or is nothing.
    fn credits(&self) -> String {
        let linked = self.clues.iter().filter(|_| !self.chains.is_empty()).map(|it| it.rule.name);
        let names = linked.chain(self.sets.iter().copied());
        let names = sorted_set(names.map(|name| format!("the {name}")));
        if names.is_empty() { String::new() } else { format!("This uses {}. ", list(names, "and")) }
    }

    fn noun(&self) -> &'static str {
        self.groups.first().map_or("", |group| group.noun())
    }

    /// What crosses the pattern's own units.
    fn crossing_noun(&self) -> &'static str {
        self.crossing.first().map_or("", |group| group.noun())
    }

    /// The parts that are not in contrast.
    fn plain_parts(&self) -> Vec<Candidate> {
        self.parts.iter().copied().filter(|part| !self.contrast.contains(part)).collect()
    }
}

/// Cells that lose the same digits are named together: `r1c2 and r1c3 cannot be 4 or 5`.
fn denials(geometry: &Geometry, removes: &[Candidate]) -> String {
    let mut losses: Vec<(String, Vec<String>)> = Vec::new();
    for own in removes.chunk_by(|a, b| a.cell == b.cell) {
        let (lost, cell) = (digit_list(own, "or"), cell_name(geometry, own[0].cell));
        match losses.iter_mut().find(|(digits, _)| *digits == lost) {
            Some((_, cells)) => cells.push(cell),
            None => losses.push((lost, vec![cell])),
        }
    }
    let denial = |(lost, cells)| format!("{} cannot be {lost}", list(cells, "and"));
    Vec::from_iter(losses.into_iter().map(denial)).join("; ")
}

/// As in `rows 2 and 7`, or `row 2 and box 5`.
fn names(geometry: &Geometry, groups: &[Group]) -> String {
    let number = |group: &Group| match *group {
        Group::Row(at) | Group::Column(at) | Group::Box(at) | Group::Region(at) => at + 1,
        Group::Diagonal(at) | Group::Cage(at) | Group::Set(at, _) => at + 1,
    };
    let name = |group: &Group| match group {
        Group::Cage(_) | Group::Region(_) | Group::Diagonal(_) | Group::Set(..) => {
            format!("the {} at {}", group.noun(), cell_name(geometry, geometry.cells_of(*group)[0]))
        }
        _ => format!("{} {}", group.noun(), number(group)),
    };
    let is_numbered = matches!(groups[0], Group::Row(_) | Group::Column(_) | Group::Box(_));
    if groups.len() == 1 || !is_numbered || groups.iter().any(|g| g.noun() != groups[0].noun()) {
        return list(groups.iter().map(name).collect(), "and");
    }
    let mut numbers: Vec<_> = groups.iter().map(number).collect();
    numbers.sort_unstable();
    let numbers = numbers.iter().map(usize::to_string).collect();
    format!("{} {}", plural(groups[0].noun()), list(numbers, "and"))
}

fn cell_name(geometry: &Geometry, cell: usize) -> String {
    let [row, column] = geometry.position(cell);
    format!("r{}c{}", row + 1, column + 1)
}

fn cell_names(geometry: &Geometry, candidates: &[Candidate]) -> Vec<String> {
    let cells = sorted_set(candidates.iter().map(|one| one.cell));
    cells.into_iter().map(|cell| cell_name(geometry, cell)).collect()
}

/// The candidates' different digits, as in `2, 5 and 7`.
fn digit_list(candidates: &[Candidate], conjunction: &str) -> String {
    set_list(candidates.iter().fold(0, |set, one| set | bit(one.digit)), conjunction)
}

fn set_list(set: u32, conjunction: &str) -> String {
    list(digits(set).map(|digit| symbol(digit).into()).collect(), conjunction)
}

fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn number_word(number: usize) -> String {
    let word = ["no", "one", "two", "three", "four"].get(number);
    word.map_or_else(|| number.to_string(), ToString::to_string)
}

fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('x') { "es" } else { "s" })
}
