//! Screenshots.

use std::fmt;

/// Colours as `0xrrggbb`, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    pub fn crop(&self, x: usize, y: usize, width: usize, height: usize) -> Self {
        let pixels = (y..y + height).flat_map(|y| (x..x + width).map(move |x| self.at(x, y)));
        Self { width, height, pixels: pixels.collect() }
    }

    /// How many pixels have exactly this colour.
    pub fn count(&self, color: u32) -> usize {
        self.count_near(color, 0)
    }

    /// How many pixels are within `tolerance` of this colour in every channel.
    pub fn count_near(&self, color: u32, tolerance: u8) -> usize {
        let near = |pixel: &&u32| {
            pixel
                .to_be_bytes()
                .iter()
                .zip(color.to_be_bytes())
                .all(|(a, b)| a.abs_diff(b) <= tolerance)
        };
        self.pixels.iter().filter(near).count()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a picture of {}x{}", self.width, self.height)
    }
}
