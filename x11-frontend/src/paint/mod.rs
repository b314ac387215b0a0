//! Describing a frame, with no knowledge of X.

mod clicks;
mod color;
pub mod damage;
mod picture;
mod ramp;
mod rect;
mod scene;
pub mod shape;
mod sprite_cache;
mod text;
mod theme;

#[cfg(test)]
pub use clicks::Target;
pub use clicks::{Clicked, Clicks, GestureReader};
pub use color::Color;
pub use picture::Picture;
pub use ramp::Ramp;
pub use rect::Rect;
pub use scene::{Ink, Item, STAGE, Scene};
pub use sprite_cache::{Art, SpriteCache, SpriteId};
pub use text::Text;
pub use theme::{Hue, THEMES, Theme};
