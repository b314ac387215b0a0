//! What is kept between runs.

mod attempts;
mod bests;
mod history;
mod record;
mod released;
mod saves;
