//! What is kept between runs.

mod bests;
mod history;
mod released;
mod saves;
