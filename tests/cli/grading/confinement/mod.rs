//! What confined programs cannot do, on old kernels and new. All that they try is the test's own.

mod guards;
mod machine;
mod reading;
mod setup;
