//! What is kept between runs.

mod bests;
mod history;
mod record;
mod released;
mod saves;
