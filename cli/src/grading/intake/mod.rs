//! What a marker brings: the course system's download, its roster, and their own decisions.
//!
//! [`archive`] lists a download's files, [`layout`] says whose each is, and [`program`] picks what
//! to mark among one student's. Where one of them cannot tell, the work gets no mark.

mod archive;
pub mod decisions;
pub mod layout;
pub mod metadata;
pub mod naming;
pub mod program;
pub mod roster;
mod sheet;
pub mod submission;
