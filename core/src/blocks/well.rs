//! Which cells of a well are filled: what Squares, its transcript and Tetris have in common.

/// A set of rows. Row 0 is the floor's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rows(pub u64);

impl Rows {
    /// How many there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `row` is one.
    pub fn contains(self, row: usize) -> bool {
        row < Well::MAX_ROWS && self.0 >> row & 1 == 1
    }

    /// How many lie under `row`.
    pub fn count_below(self, row: usize) -> usize {
        Self(self.0 & ((1 << row) - 1)).count()
    }

    /// Each of them, from the floor up.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let row = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            row
        })
    }
}

/// Ten columns of cells, each a bit mask. Rows count up from the floor; each game has its own top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Well {
    columns: [u64; Self::COLUMNS],
}

impl Well {
    /// The width of every well.
    pub const COLUMNS: usize = 10;
    /// No game's well is higher.
    pub const MAX_ROWS: usize = 63;

    /// The well whose columns have these rows filled.
    pub fn from_columns(columns: [Rows; Self::COLUMNS]) -> Self {
        Self { columns: columns.map(|rows| rows.0) }
    }

    /// The filled rows of a column.
    #[inline]
    pub fn column(&self, column: usize) -> Rows {
        Rows(self.columns[column])
    }

    /// Whether a cell is filled.
    pub fn is_filled(&self, row: usize, column: usize) -> bool {
        self.column(column).contains(row)
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The row just above a column's highest cell.
    #[inline]
    pub fn height(&self, column: usize) -> usize {
        (u64::BITS - self.columns[column].leading_zeros()) as usize
    }

    /// Each column's [height](Self::height).
    #[inline]
    pub fn heights(&self) -> [usize; Self::COLUMNS] {
        std::array::from_fn(|column| self.height(column))
    }

    /// The row just above its highest cell.
    pub fn highest(&self) -> usize {
        self.heights().into_iter().fold(0, usize::max)
    }

    /// Fills a cell.
    #[inline]
    pub fn fill(&mut self, row: usize, column: usize) {
        self.columns[column] |= 1 << row;
    }

    /// Empties a cell.
    pub fn empty(&mut self, row: usize, column: usize) {
        self.columns[column] &= !(1 << row);
    }

    /// The rows with no gap.
    #[inline]
    pub fn full_rows(&self) -> Rows {
        Rows(self.columns.iter().fold(u64::MAX, |full, column| full & column))
    }

    /// Takes rows out; everything above them moves down.
    pub fn remove(&mut self, rows: Rows) {
        for (gone, row) in rows.iter().enumerate() {
            let below = (1 << (row - gone)) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
        }
    }

    /// Lets every cell fall on its own.
    pub fn loosen(&mut self) {
        for column in &mut self.columns {
            *column = (1 << column.count_ones()) - 1;
        }
    }

    /// Moves everything up a row, leaving the floor's row empty.
    pub fn raise(&mut self) {
        self.columns = self.columns.map(|column| column << 1);
    }
}
