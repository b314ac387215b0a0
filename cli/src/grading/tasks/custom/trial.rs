//! One run on one case, judged and put in words.

use super::compare::Comparer;
use super::folder::Case;
use crate::grading::running::process::Ending;
use crate::grading::tasks::common::words::{ending_and_errors, excerpt, how_it_ended};
use crate::grading::tasks::verdict::Verdict;

pub struct Trial<'a> {
    pub case: &'a Case,
    pub ending: Ending,
    pub output: String,
    pub errors: Vec<u8>,
    pub comparer: Comparer,
    /// From 0.
    pub first_wrong: Option<usize>,
}

impl Trial<'_> {
    /// Whether it printed the right output, however it then ended.
    pub fn is_right(&self) -> bool {
        // A program that dies has not shown that it meant to print nothing.
        self.first_wrong.is_none() && (self.has_ended() || !self.output.trim().is_empty())
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.ending, Ending::Exit(_))
    }

    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::NotStarted(_) => Verdict::CannotRun,
            Ending::Timeout(_) => Verdict::Timeout,
            Ending::Memory | Ending::Folder | Ending::Processes => Verdict::OverLimit,
            Ending::Flood => Verdict::Flood,
            Ending::Crash(_) => Verdict::Crash,
            Ending::Exit(_) if !self.is_right() => Verdict::Wrong,
            Ending::Exit(code) if code != 0 && !self.comparer.lenient => Verdict::ExitStatus,
            Ending::Exit(_) => Verdict::Pass,
        }
    }

    /// What went wrong, in a few words. Of a hidden case they give only the result.
    pub fn symptom(&self) -> String {
        let name = &self.case.name;
        match (&self.ending, self.first_wrong) {
            _ if self.case.is_hidden => format!("fails a hidden case ({})", self.verdict().name()),
            (Ending::Exit(0), _) if self.output.trim().is_empty() => {
                format!("prints nothing for {name}")
            }
            (Ending::Exit(0), Some(at)) => {
                format!("line {} of the output is wrong for {name}", at + 1)
            }
            (ending, _) => format!("{} on {name}", how_it_ended(ending)),
        }
    }

    /// The input, and both outputs side by side, in whole lines.
    pub fn in_full(&self, input_file: Option<&str>) -> String {
        let Case { name, input, expected, .. } = self.case;
        let place = input_file.map_or("on standard input".into(), |file| format!("in {file}"));
        let mut text = format!("Case {name} has this {place}:\n{}", excerpt(input.as_bytes()));
        text += &ending_and_errors(&self.ending, &self.errors);
        match self.first_wrong {
            Some(_) => format!("{text}\n{}\n", self.comparer.side_by_side(expected, &self.output)),
            None => text + "Its output is right.\n",
        }
    }
}
