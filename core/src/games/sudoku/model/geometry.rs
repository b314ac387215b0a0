//! Geometry as data: a puzzle's units and cages.
//!
//! Solvers, techniques and views read these tables, so none needs a case for each variant.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::bits::sorted_set;
use super::{Cage, Clue, Constraint, Group, Setting, Shape};

/// The units of a puzzle, which hold each digit once, and its cages. Clones share their tables.
///
/// Units are numbered: the rows, the columns, the boxes or regions, any diagonals, then the sets
/// of a setter's clues that are large enough.
// The classic tables are borrowed, so that threads that solve a million puzzles share no counter.
#[derive(Clone, PartialEq, Eq)]
pub struct Geometry(Cow<'static, Arc<Tables>>);

#[derive(PartialEq, Eq)]
struct Tables {
    shape: Shape,
    /// The cells of each unit, and then of each smaller set.
    members: Vec<Vec<usize>>,
    units: usize,
    /// The rules' names for the last of `members`, which come from clues.
    nouns: Vec<&'static str>,
    /// By cell: its units, each with its place there.
    units_of: Vec<Vec<(usize, usize)>>,
    cages: Vec<Cage>,
    /// By cell: its cage and smaller sets, and the cells of all those.
    small_groups: Vec<Vec<Group>>,
    partners: Vec<Vec<usize>>,
    setting: Option<Setting>,
}

impl Geometry {
    /// The one geometry of a shape that has neither regions nor cages.
    pub fn regular(shape: Shape) -> Option<Self> {
        let [rows, columns] = shape.boxes().filter(|_| !shape.is_killer())?;
        Some(match shape.is_classic() {
            true => Self::classic(rows),
            false => Self::new(shape, boxes(rows, columns), Vec::new()),
        })
    }

    /// The classic geometry whose boxes have this side, from 2 to 5.
    pub(crate) fn classic(box_side: usize) -> Self {
        static CLASSIC: [OnceLock<Arc<Tables>>; 4] = [const { OnceLock::new() }; 4];
        let make = || {
            let shape = Shape::boxed(box_side, box_side).expect("the box is small enough");
            Arc::new(Tables::new(shape, boxes(box_side, box_side), Vec::new(), None))
        };
        Self(Cow::Borrowed(CLASSIC[box_side - 2].get_or_init(make)))
    }

    /// From the boxes or regions, which divide the grid evenly, and cages that divide it too.
    pub(crate) fn new(shape: Shape, regions: Vec<Vec<usize>>, cages: Vec<Cage>) -> Self {
        Self(Cow::Owned(Arc::new(Tables::new(shape, regions, cages, None))))
    }

    /// A setter's, whose cages need not fill the grid.
    pub(super) fn of_setting(
        shape: Shape,
        regions: Vec<Vec<usize>>,
        cages: Vec<Cage>,
        setting: Setting,
    ) -> Self {
        Self(Cow::Owned(Arc::new(Tables::new(shape, regions, cages, Some(setting)))))
    }

    /// The same units with these cages.
    pub(crate) fn with_cages(&self, cages: Vec<Cage>) -> Self {
        Self::new(self.shape().with_cages(true), self.regions(), cages)
    }

    /// The same units and cages, and the two diagonals.
    pub(crate) fn with_diagonals(&self) -> Self {
        Self::new(self.shape().with_diagonals(true), self.regions(), self.cages().to_vec())
    }

    pub(super) fn regions(&self) -> Vec<Vec<usize>> {
        self.0.members[2 * self.side()..3 * self.side()].to_vec()
    }

    /// What kind of puzzle it is.
    pub fn shape(&self) -> Shape {
        self.0.shape
    }

    /// The clues, words and drawings of a setter's puzzle.
    pub fn setting(&self) -> Option<&Setting> {
        self.0.setting.as_ref()
    }

    /// A setter's [clues](Setting::clues).
    pub fn clues(&self) -> &[Clue] {
        self.setting().map_or(&[], |setting| &setting.clues)
    }

    /// What is [not understood](Setting::unknown) of a setter's puzzle.
    pub fn unknown(&self) -> &[String] {
        self.setting().map_or(&[], |setting| &setting.unknown)
    }

    /// The cells along the grid, which is also the number of digits.
    pub fn side(&self) -> usize {
        self.shape().side()
    }

    /// The number of cells.
    pub fn cells(&self) -> usize {
        self.shape().cells()
    }

    /// Its digits.
    pub fn digits(&self) -> Range<u8> {
        self.shape().digits()
    }

    /// A cell's row and column.
    pub fn position(&self, cell: usize) -> [usize; 2] {
        self.shape().position(cell)
    }

    /// The numbers of all units.
    pub(crate) fn units(&self) -> Range<usize> {
        0..self.0.units
    }

    /// The name of a unit.
    pub(crate) fn unit(&self, unit: usize) -> Group {
        let at = unit % self.side();
        let first_set = self.0.members.len() - self.0.nouns.len();
        let is_loose = self.setting().is_some_and(|setting| setting.loose_regions.is_some());
        match unit / self.side() {
            _ if unit >= first_set => Group::Set(unit, self.0.nouns[unit - first_set]),
            2 if is_loose => Group::Row(at),
            0 => Group::Row(at),
            1 => Group::Column(at),
            2 if self.shape().is_jigsaw() => Group::Region(at),
            2 => Group::Box(at),
            _ => Group::Diagonal(at),
        }
    }

    /// A unit's cells, in reading order.
    pub(crate) fn members(&self, unit: usize) -> &[usize] {
        &self.0.members[unit]
    }

    /// A cell's row, column, box or region, and any diagonals, each with the cell's place in it.
    pub(crate) fn units_of(&self, cell: usize) -> &[(usize, usize)] {
        &self.0.units_of[cell]
    }

    /// Which of the boxes or regions a cell is in.
    pub fn box_of(&self, cell: usize) -> usize {
        self.units_of(cell)[2].0 - 2 * self.side()
    }

    /// Whether a thick line runs between two neighbours.
    pub fn has_wall(&self, a: usize, b: usize) -> bool {
        let loose = self.setting().and_then(|setting| setting.loose_regions.as_ref());
        loose.map_or(self.box_of(a) != self.box_of(b), |regions| regions[a] != regions[b])
    }

    /// The cages, in the order of their first cells. Only a setter's leave cells out.
    pub fn cages(&self) -> &[Cage] {
        &self.0.cages
    }

    /// Which of the cages a cell is in.
    pub fn cage_of(&self, cell: usize) -> Option<usize> {
        match self.0.small_groups.get(cell)?.first()? {
            Group::Cage(at) => Some(*at),
            _ => None,
        }
    }

    /// The cells of a cell's cage and of its sets that are no units, itself among them.
    pub(crate) fn partners(&self, cell: usize) -> &[usize] {
        self.0.partners.get(cell).map_or(&[], |cells| cells)
    }

    /// A cell's units, then its cage and smaller sets.
    pub fn groups_of(&self, cell: usize) -> impl Iterator<Item = Group> {
        let units = self.units_of(cell).iter().map(|&(unit, _)| self.unit(unit));
        units.chain(self.0.small_groups.get(cell).into_iter().flatten().copied())
    }

    /// A unit's or a cage's cells, in reading order.
    pub fn cells_of(&self, group: Group) -> &[usize] {
        match group {
            Group::Row(at) => self.members(at),
            Group::Column(at) => self.members(self.side() + at),
            Group::Box(at) | Group::Region(at) => self.members(2 * self.side() + at),
            Group::Diagonal(at) => self.members(3 * self.side() + at),
            Group::Cage(at) => self.cages()[at].cells(),
            Group::Set(at, _) => self.members(at),
        }
    }

    /// Whether two different cells share a unit, a cage or a set.
    pub fn sees(&self, a: usize, b: usize) -> bool {
        let (own, other) = (self.units_of(a), self.units_of(b));
        let in_unit = (0..3).any(|kind| own[kind].0 == other[kind].0)
            || own[3..].iter().any(|a| other[3..].iter().any(|b| a.0 == b.0));
        a != b && (in_unit || self.partners(a).contains(&b))
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Geometry({})", self.shape())
    }
}

impl Tables {
    fn new(
        shape: Shape,
        mut regions: Vec<Vec<usize>>,
        mut cages: Vec<Cage>,
        setting: Option<Setting>,
    ) -> Self {
        let side = shape.side();
        regions.iter_mut().for_each(|cells| cells.sort_unstable());
        regions.sort_unstable();
        cages.sort_unstable_by_key(|cage| cage.cells()[0]);

        let line = |first: usize, step: usize| (0..side).map(|at| first + at * step).collect();
        let mut members: Vec<Vec<usize>> = (0..side).map(|row| line(row * side, 1)).collect();
        members.extend((0..side).map(|column| line(column, side)));
        members.extend(regions);
        if shape.is_diagonal() {
            members.extend([line(0, side + 1), line(side - 1, side - 1)]);
        }
        let mut sets = Vec::new();
        for clue in setting.iter().flat_map(|setting| &setting.clues) {
            let distinct =
                clue.constraints.iter().filter(|it| matches!(it, Constraint::Distinct(_)));
            sets.extend(distinct.map(|set| (set.cells(), clue.rule.name)));
        }
        sets.sort_by_key(|(cells, _)| cells.len() < side);
        let (first_set, nouns) = (members.len(), Vec::from_iter(sets.iter().map(|set| set.1)));
        members.extend(sets.into_iter().map(|(cells, _)| cells));
        let units = members.partition_point(|cells| cells.len() == side);

        let mut units_of = vec![Vec::new(); shape.cells()];
        for (unit, cells) in members[..units].iter().enumerate() {
            cells.iter().enumerate().for_each(|(place, &cell)| units_of[cell].push((unit, place)));
        }
        let count = if cages.is_empty() && units == members.len() { 0 } else { shape.cells() };
        let (mut small_groups, mut partners) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let caged = cages.iter().enumerate().map(|(at, cage)| (Group::Cage(at), cage.cells()));
        let set = |at: usize| (Group::Set(at, nouns[at - first_set]), &members[at][..]);
        for (group, cells) in caged.chain((units..members.len()).map(set)) {
            for &cell in cells {
                small_groups[cell].push(group);
                partners[cell].extend(cells);
            }
        }
        let partners = partners.into_iter().map(sorted_set::<usize>).collect();
        Self { shape, members, units, nouns, units_of, cages, small_groups, partners, setting }
    }
}

/// The cells of each box, where a box has so many rows and columns.
fn boxes(rows: usize, columns: usize) -> Vec<Vec<usize>> {
    let side = rows * columns;
    let mut boxes = vec![Vec::new(); side];
    for cell in 0..side * side {
        boxes[cell / side / rows * rows + cell % side / columns].push(cell);
    }
    boxes
}

/// Divides cells into the pieces that hang together, given the cells that each is joined to.
pub(crate) fn pieces<J: Iterator<Item = usize>>(
    cells: impl Iterator<Item = usize>,
    joined: impl Fn(usize) -> J,
) -> Vec<Vec<usize>> {
    let (mut pieces, mut seen) = (Vec::new(), [false; Shape::MAX_SIDE * Shape::MAX_SIDE]);
    for first in cells {
        let (mut piece, mut reached) = (Vec::new(), vec![first]);
        while let Some(cell) = reached.pop() {
            if !std::mem::replace(&mut seen[cell], true) {
                piece.push(cell);
                reached.extend(joined(cell));
            }
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    pieces
}
