//! What `grade` needs of an exercise.

use std::path::PathBuf;

use super::assessment::{Assessment, PartScore};
use super::verdict::Verdict;
use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::running::process::Runner;
use crate::grading::running::program::Program;

pub trait Task: Sync {
    fn outline(&self) -> &Outline;

    /// Runs whatever of its own the task must, once, before the first program is assessed.
    fn prepare(&mut self, _: Runner) -> Result<(), Failure> {
        Ok(())
    }

    /// Runs a program on every case, and looks into what it gets wrong.
    fn assess(&self, runner: Runner, program: &Program) -> Result<Assessment, Failure>;
}

/// What is known of a task before anything runs.
pub struct Outline {
    pub title: String,
    /// What the program is to be called.
    pub file_name: String,
    /// Whether another name is a fault. If not, the name only helps to find the program.
    pub is_name_required: bool,
    pub parts: Vec<PartName>,
    /// The part that is lost by a source that is saved in the wrong form, if any is.
    pub format_part: Option<usize>,
    pub cases: Vec<CaseName>,
    /// What students call a case, and its input.
    pub case_word: &'static str,
    pub input_word: &'static str,
    /// The reason that is given for the deduction `unfinished`.
    pub unfinished: &'static str,
    /// Changes with anything of the task's own that can change an assessment.
    pub fingerprint: u64,
}

pub struct PartName {
    /// Its name in a rubric, a gradebook and JSON.
    pub key: String,
    pub title: String,
}

pub struct CaseName {
    pub name: String,
    /// Whether students must not learn its input or its output.
    pub is_hidden: bool,
}

impl Outline {
    /// The assessment of work that did not get as far as a case.
    pub fn unrun(&self, verdict: Verdict) -> Assessment {
        let comment = "The program was not run.".into();
        let part = PartScore { comment, is_unseen: true, ..PartScore::default() };
        let (results, parts) =
            (vec![Verdict::Skipped; self.cases.len()], vec![part; self.parts.len()]);
        Assessment::new(verdict, results, parts)
    }

    /// The assessment of work that was not read or run, through no fault of the student's.
    pub fn not_marked(&self, why: String) -> Assessment {
        Assessment { not_marked: Some(why), ..self.unrun(Verdict::CannotRun) }
    }
}

/// What a student handed in.
#[derive(Default)]
pub enum Work {
    #[default]
    Nothing,
    /// It could not be read, for this reason, and so gets no mark.
    Unread(String),
    /// At an absolute path.
    Executable(PathBuf),
    Source(Source),
}
