//! What the end-to-end tests share.

#![allow(dead_code, reason = "each test program uses its own part of this")]

pub mod cli;
