//! What was found about a program, in the exam's own terms.

use super::attempt::Attempt;
use super::find_causes::Findings;

pub struct Marks {
    /// The shortest run that was found to give the program's result.
    pub shown: Attempt,
    /// The length of the case that it comes from.
    pub shrunk_from: usize,
    pub findings: Findings,
}
