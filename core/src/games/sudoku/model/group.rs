//! The names of units and cages.

/// Cells that hold no digit twice. Each kind is numbered from 0, in the order of first cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A box.
    Box(usize),
    /// What a jigsaw has in place of a box.
    Region(usize),
    /// The diagonal from the top left, or that from the top right.
    Diagonal(usize),
    /// A killer's cage, which need not hold every digit.
    Cage(usize),
    /// A set that a setter's clue makes, of any size, with the name of the clue's rule.
    Set(usize, &'static str),
}

impl Group {
    /// What a player calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Box(_) => "box",
            Self::Region(_) => "region",
            Self::Diagonal(_) => "diagonal",
            Self::Cage(_) => "cage",
            Self::Set(_, name) => name,
        }
    }
}
