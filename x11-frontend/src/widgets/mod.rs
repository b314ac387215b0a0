//! The parts that every screen is made of.

mod cell;
mod column;
pub mod figures;
mod icons;
mod keys;
mod panel;
mod remark;
pub mod timeline;
mod well;

pub use cell::{Cell, Ghost, Pattern};
pub use column::Column;
pub use icons::{Logo, stars};
pub use keys::{
    Button, Emphasis, button, button_with, key_button, key_grid, key_grid_height, key_panel,
    key_strip, keycap, keycaps, lit_keycap,
};
pub use panel::{badge, framed, meter, outline, panel, rounded, stat, win_marks};
pub use remark::remark;
pub use well::WellLayout;

/// A share from 0 to 1.
pub fn share(progress: squares_core::Progress) -> f32 {
    progress.done as f32 / progress.whole as f32
}
