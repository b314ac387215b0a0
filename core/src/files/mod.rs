//! The one way in which both programs write a file. No other part of core may use it.
//!
//! [`replace`] writes a file whole or not at all. An [`OutputFile`] is one that the user has named,
//! and so may have named by mistake: it is never an input, and never a file of another kind.

mod output;
mod replace;

pub use crate::platform::sync;
pub use output::{FileKind, OutputFile};
pub use replace::{DRAFT_SUFFIX, create, replace};
