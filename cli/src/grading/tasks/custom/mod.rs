//! A marker's own task: a folder with a solution and inputs. The right output is the solution's.

mod compare;
pub mod folder;
pub mod marking;
mod solution;
mod trial;
mod trier;
