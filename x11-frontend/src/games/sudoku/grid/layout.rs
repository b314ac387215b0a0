//! Where a cell and a candidate are on the screen.

use squares_core::games::sudoku::picture::{CELL, Diagram, Point};
use squares_core::games::sudoku::{Candidate, Shape};

use crate::paint::{Rect, Scene};

/// The fewest pixels in which a pencil mark can be read.
const SMALLEST_MARK: i32 = 8;

/// The rows and columns in which so many digits are set out, in a cell and on the pad.
pub fn digit_grid(side: usize) -> [usize; 2] {
    let columns = (side - 1).isqrt() + 1;
    [side.div_ceil(columns), columns]
}

/// Where the cells are. All have one size, with thin lines between them and thick between boxes.
/// A jigsaw is laid out as one box, and its regions' lines lie over the cells' edges.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    /// With the line round it.
    pub grid: Rect,
    pub cell: i32,
    pub thin: i32,
    pub thick: i32,
    pub has_cages: bool,
}

impl Layout {
    pub fn new(scene: &Scene, room: Rect, shape: Shape, diagram: &Diagram) -> Self {
        let side = shape.side() as i32;
        let thin = scene.px(1.0).max(1);
        let thick = scene.px(if side > 9 && !shape.is_jigsaw() { 2.0 } else { 3.0 }).max(2);
        let bare = Self { shape, grid: room, cell: 0, thin, thick, has_cages: diagram.has_cages() };
        let [height, width] =
            bare.box_size().map(|each| thick + side * thin + side / each as i32 * (thick - thin));
        let [[left, top], [right, bottom]] = diagram.margins;
        let length = side * CELL + (left + right).max(top + bottom);
        let cell = ((room.width - width.max(height)) * CELL / length).max(1);
        let [across, down] = [left - right, top - bottom].map(|more| more * cell / (2 * CELL));
        let grid = room.centered(side * cell + width, side * cell + height).shifted(across, down);
        Self { grid, cell, ..bare }
    }

    /// The rows and columns between two thick lines.
    pub fn box_size(&self) -> [usize; 2] {
        self.shape.boxes().unwrap_or([self.shape.side(); 2])
    }

    /// From the grid's edge to a row or a column, where a box has `each` of them.
    fn offset(&self, index: usize, each: usize) -> i32 {
        let widening = (index / each) as i32 * (self.thick - self.thin);
        self.thick + index as i32 * (self.cell + self.thin) + widening
    }

    pub fn place(&self, cell: usize) -> Rect {
        self.place_at(self.shape.position(cell).map(|at| at as i32))
    }

    /// The same for a row and a column that may lie outside the grid, where there are no lines.
    pub fn place_at(&self, spot: [i32; 2]) -> Rect {
        let [y, x] = [0, 1].map(|axis| match spot[axis].min(self.shape.side() as i32) {
            ..0 => spot[axis] * self.cell,
            at => self.offset(at as usize, self.box_size()[axis]) + (spot[axis] - at) * self.cell,
        });
        Rect::new(self.grid.x + x, self.grid.y + y, self.cell, self.cell)
    }

    /// Where a point of a diagram is. One between two cells is in the middle of their line.
    pub fn point(&self, [x, y]: Point) -> (i32, i32) {
        let [a, b] = [0, 1].map(|back| {
            let spot = [y, x].map(|at| (at - back).div_euclid(CELL));
            let within = |at: i32, index: i32| (at - index * CELL) * self.cell / CELL;
            self.place_at(spot).shifted(within(x, spot[1]), within(y, spot[0]))
        });
        ((a.x + b.x + 1) / 2, (a.y + b.y + 1) / 2)
    }

    /// The cell at a point. A line counts with the cell before it.
    pub fn cell_at(&self, point: (i32, i32)) -> Option<usize> {
        let (side, [rows, columns]) = (self.shape.side(), self.box_size());
        let index = |pixels, each| (0..side).rfind(|index| self.offset(*index, each) <= pixels);
        let cell =
            index(point.1 - self.grid.y, rows)? * side + index(point.0 - self.grid.x, columns)?;
        self.grid.contains(point).then_some(cell)
    }

    /// How far into a cell a line may reach without hiding what is written there.
    pub fn spare_edge(&self) -> i32 {
        if self.has_cages { self.thin } else { (self.cell / 20).clamp(self.thin, 2 * self.thin) }
    }

    /// How far inside its cells a cage's line runs.
    pub fn cage_margin(&self) -> i32 {
        (self.cell / 16).max(2)
    }

    /// The size of the text of a cage's sum.
    pub fn sum_pixels(&self) -> i32 {
        (self.cell * 21 / 100).max(SMALLEST_MARK + 2).min(self.cell * 2 / 5)
    }

    /// The strip at the top of a cell where a sum may stand.
    pub fn sum_strip(&self, cell: usize) -> Rect {
        let margin = self.cage_margin() - 1;
        self.place(cell).inset(margin, margin).cut_top(self.sum_pixels() * 9 / 10)
    }

    /// Where a cell's large digit stands: a little lower, if there may be a sum above it.
    pub fn digit_place(&self, cell: usize) -> Rect {
        self.place(cell).shifted(0, if self.has_cages { self.sum_pixels() / 3 } else { 0 })
    }

    /// The size of that digit's text.
    pub fn digit_pixels(&self) -> i32 {
        let is_large = self.shape.side() > 9 && !self.has_cages;
        self.cell * if is_large { 68 } else { 58 } / 100
    }

    /// The part of a cell that is for marks.
    pub fn inside(&self, cell: usize) -> Rect {
        if !self.has_cages {
            // A setter's dots and circles lie on the edges.
            let margin = self.cell / if self.shape.has_clues() { 8 } else { 20 };
            return self.place(cell).inset(margin, margin);
        }
        let margin = self.cage_margin() + self.thin;
        let across = if self.shape.has_clues() { margin.max(self.cell / 6) } else { margin };
        let mut inside = self.place(cell).inset(across, margin);
        inside.cut_top(self.sum_strip(cell).bottom() - inside.y);
        inside
    }

    /// Whether each digit can have its own spot in a cell.
    pub fn has_room(&self) -> bool {
        let ([rows, columns], inside) = (digit_grid(self.shape.side()), self.inside(0));
        // A digit is narrower than it is tall.
        inside.height / rows as i32 >= SMALLEST_MARK
            && inside.width / columns as i32 >= SMALLEST_MARK - 1
    }

    /// The rows and columns of a cell's spots for marks.
    fn spot_grid(&self) -> [usize; 2] {
        let is_low = self.has_cages && self.inside(0).height < 2 * SMALLEST_MARK;
        match self.has_room() {
            true => digit_grid(self.shape.side()),
            false => [if is_low { 1 } else { 2 }, 2],
        }
    }

    /// A cell's spots for marks, in reading order.
    pub fn spots(&self, cell: usize) -> impl Iterator<Item = Rect> + use<> {
        let [rows, columns] = self.spot_grid();
        self.inside(cell).grid(columns, rows, 0)
    }

    /// A candidate's own spot, if there is room for that.
    pub fn spot(&self, Candidate { cell, digit }: Candidate) -> Option<Rect> {
        self.spots(cell).nth(usize::from(digit - 1)).filter(|_| self.has_room())
    }

    /// The digit whose spot in a cell is nearest to a point, if each has its own.
    pub fn digit_at(&self, cell: usize, (x, y): (i32, i32)) -> Option<u8> {
        let distance = |spot: &Rect| (spot.center().0 - x).pow(2) + (spot.center().1 - y).pow(2);
        let nearest =
            self.spots(cell).zip(self.shape.digits()).min_by_key(|(spot, _)| distance(spot));
        nearest.filter(|_| self.has_room()).map(|(_, digit)| digit)
    }

    /// The middle of a candidate's spot, or else of its cell.
    pub fn middle(&self, candidate: Candidate) -> (i32, i32) {
        self.spot(candidate).unwrap_or(self.place(candidate.cell)).center()
    }

    /// The size of a mark's text.
    pub fn mark_pixels(&self) -> i32 {
        let [_, columns] = digit_grid(self.shape.side());
        let across =
            if self.has_cages || self.shape.has_clues() { 9 } else { 8 }.max(2 * columns as i32);
        // In a tiny window it is better to be small than to reach into the next cell.
        (2 * self.cell / across).max(SMALLEST_MARK + 2).min(self.cell / 2)
    }
}
