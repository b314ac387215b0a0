//! From a scene to core X requests.

mod brushes;
pub mod canvas;
pub mod pixels;
mod sheet;
mod sprites;
