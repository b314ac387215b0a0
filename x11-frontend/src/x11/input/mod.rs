//! The keyboard, the mouse and the clipboard.

pub mod clipboard;
pub mod keyboard;
pub mod keymap;
pub mod mouse;
