//! Changing one thing about a program, or about how it is run, to confirm a cause or to see more.

pub mod bounds;
pub mod bypass;
pub mod code_faults;
pub mod hangs;
pub mod workarounds;
