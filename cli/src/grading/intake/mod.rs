//! What a marker brings: the course system's download, and its roster.
//!
//! [`archive`] lists a download's files, [`layout`] says whose each is, and [`program`] picks what
//! to mark among one student's. Where one of them cannot tell, the work gets no mark.

mod archive;
mod code;
pub mod layout;
pub mod naming;
mod program;
pub mod roster;
pub mod submission;
