//! Both real programs, end to end, and the layout of their source.

mod layers;

// They need signals and Xvfb. `make test-windows` runs the programs for Windows from here.
#[cfg(unix)]
mod cli;
#[cfg(unix)]
mod common;
#[cfg(unix)]
mod window;
