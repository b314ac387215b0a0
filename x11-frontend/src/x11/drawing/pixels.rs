//! From colours to the server's pixel values, at any depth.

use std::collections::HashMap;

use x11rb::connection::Connection;
use x11rb::image::PixelLayout;
use x11rb::protocol::xproto::{
    ColorFlag, Coloritem, Colormap, ColormapAlloc, ConnectionExt, Screen, VisualClass, Visualid,
};

use crate::paint::Color;
use crate::x11::connection::link::Link;
use crate::x11::{Error, Result};

/// The visual that the window uses.
pub struct Visual {
    pub id: Visualid,
    pub depth: u8,
    pub colormap: Colormap,
    encoding: Encoding,
}

enum Encoding {
    /// The bits of each level of red, green and blue.
    Direct([Vec<u32>; 3]),
    Indexed(Palette),
}

impl Visual {
    /// The screen's own visual if it has true colour, or else 256 colours of our own.
    pub fn choose(connection: &Link, screen: &Screen) -> Result<Self> {
        let depths = screen.allowed_depths.iter();
        let visuals =
            depths.flat_map(|depth| depth.visuals.iter().map(|visual| (depth.depth, visual)));
        let usable = visuals.filter_map(|(depth, visual)| {
            let layout = PixelLayout::from_visual_type(*visual).ok();
            let rank = match visual.class {
                VisualClass::TRUE_COLOR if depth > 8 && visual.visual_id == screen.root_visual => 0,
                VisualClass::TRUE_COLOR if (9..32).contains(&depth) => 1,
                VisualClass::PSEUDO_COLOR if depth == 8 => 2,
                VisualClass::TRUE_COLOR => 3,
                _ => return None,
            };
            Some((rank, depth, visual.visual_id, layout))
        });
        let (rank, depth, id, layout) =
            usable.min_by_key(|(rank, ..)| *rank).ok_or(Error::NoColour)?;
        let mut colormap = screen.default_colormap;
        if rank > 0 {
            colormap = connection.generate_id()?;
            let cells = if layout.is_some() { ColormapAlloc::NONE } else { ColormapAlloc::ALL };
            connection.create_colormap(cells, colormap, screen.root, id)?;
        }
        let encoding = layout.map_or_else(|| Encoding::Indexed(Palette::new()), direct);
        Ok(Self { id, depth, colormap, encoding })
    }

    /// The pixel value nearest to a colour.
    pub fn pixel(&mut self, color: Color) -> u32 {
        match &mut self.encoding {
            Encoding::Direct([red, green, blue]) => {
                let Color([r, g, b]) = color;
                red[usize::from(r)] | green[usize::from(g)] | blue[usize::from(b)]
            }
            Encoding::Indexed(palette) => palette.index(color).into(),
        }
    }

    /// Tells the server of the colours that have joined the palette.
    pub fn store_new_colors(&mut self, connection: &Link) -> Result<()> {
        let Encoding::Indexed(palette) = &mut self.encoding else { return Ok(()) };
        let flags = ColorFlag::RED | ColorFlag::GREEN | ColorFlag::BLUE;
        let item = |(color, pixel): (&Color, u32)| {
            let [red, green, blue] = color.0.map(widen);
            Coloritem { pixel, red, green, blue, flags }
        };
        let items: Vec<_> = palette.colors.iter().zip(0..).skip(palette.stored).map(item).collect();
        palette.stored = palette.colors.len();
        if !items.is_empty() {
            connection.store_colors(self.colormap, &items)?;
        }
        Ok(())
    }

    /// Frees the palette for other colours, once no picture uses it.
    pub fn forget_colors(&mut self) {
        if let Encoding::Indexed(palette) = &mut self.encoding {
            *palette = Palette::new();
        }
    }
}

fn direct(layout: PixelLayout) -> Encoding {
    let levels =
        |r, g, b| (0..=255).map(widen).map(|v| layout.encode((v * r, v * g, v * b))).collect();
    Encoding::Direct([levels(1, 0, 0), levels(0, 1, 0), levels(0, 0, 1)])
}

fn widen(channel: u8) -> u16 {
    u16::from(channel) * 0x101
}

/// 256 colours: a coarse cube to fall back on, and the rest as the pictures ask for them. A fixed
/// palette would turn the dark panels, which differ only a little, into one black.
struct Palette {
    colors: Vec<Color>,
    stored: usize,
    known: HashMap<Color, u8>,
}

impl Palette {
    fn new() -> Self {
        let cube = (0..64_u8)
            .map(|index| Color([index >> 4, index >> 2 & 3, index & 3].map(|level| level * 85)));
        Self { colors: cube.collect(), stored: 0, known: HashMap::new() }
    }

    fn index(&mut self, color: Color) -> u8 {
        *self.known.entry(color).or_insert_with(|| {
            let distance = |other: &Color| -> u32 {
                other.0.iter().zip(color.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            let (nearest, index) =
                self.colors.iter().map(distance).zip(0..=255).min().unwrap_or_default();
            // The fuller the palette, the further off a colour must be to earn a place.
            let free = 256 - self.colors.len() as u32;
            if free == 0 || nearest <= 6_000_000 / (free * free) / 2 {
                return index;
            }
            self.colors.push(color);
            (self.colors.len() - 1) as u8
        })
    }
}
