//! Describing a frame, with no knowledge of X.

mod color;
pub mod damage;
mod font;
mod gallery;
mod picture;
mod rect;
mod scene;
pub mod shape;
mod text;
mod theme;

pub use color::Color;
pub use gallery::{Art, Gallery, SpriteId};
pub use picture::Picture;
pub use rect::Rect;
pub use scene::{Ink, Item, STAGE, Scene};
pub use text::Text;
pub use theme::{Hue, THEMES, Theme};
