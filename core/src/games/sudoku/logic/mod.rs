//! Solving as people do. Hints, ratings and the generator all climb a [`Ladder`] of techniques.

mod assessment;
mod effort;
mod explanation;
mod find;
mod ladder;
mod level;
pub mod path;
mod rating;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod words;

pub use assessment::{Assessment, Walkthrough, assess, walk_through};
pub use explanation::{Explanation, explain};
pub(super) use find::find;
pub(super) use ladder::Ladder;
pub use level::Level;
pub use rating::{Rating, rate};
pub(super) use rating::{can_fill, needs_exactly};
pub use step::{Claim, Step};
pub use technique::{TECHNIQUES, Technique};
