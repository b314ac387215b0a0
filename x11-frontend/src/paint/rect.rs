//! Rectangles of pixels.

/// A rectangle in the window. One with no width or height is empty, and draws nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn center(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn pixels(self) -> i64 {
        i64::from(self.width.max(0)) * i64::from(self.height.max(0))
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn covers(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest rectangle round both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Smaller by `x` at the left and right and `y` at the top and bottom; larger if negative.
    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// A rectangle of this size with the same middle.
    pub fn centered(self, width: i32, height: i32) -> Self {
        let (x, y) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + x, self.y + y, width, height)
    }

    /// Cuts a strip off the top, and returns it.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    /// Cuts a strip off the bottom, and returns it.
    pub fn cut_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// Cuts a strip off the left, and returns it.
    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }

    /// Cuts a strip off the right, and returns it.
    pub fn cut_right(&mut self, width: i32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// The cells of an even grid, row by row.
    pub fn grid(self, columns: usize, rows: usize, gap: i32) -> impl Iterator<Item = Self> {
        let (columns, rows) = (columns as i32, rows as i32);
        let edge = move |length: i32, count: i32, index: i32| (length + gap) * index / count;
        (0..columns * rows).map(move |index| {
            let (column, row) = (index % columns, index / columns);
            let (x, y) = (edge(self.width, columns, column), edge(self.height, rows, row));
            let width = edge(self.width, columns, column + 1) - gap - x;
            Self::new(self.x + x, self.y + y, width, edge(self.height, rows, row + 1) - gap - y)
        })
    }
}
