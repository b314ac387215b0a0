//! From what a student handed in to its assessment.

use squares_core::text::decode;

use super::portability;
use super::repair::{first_faulty_line, repair, why_it_dies};
use super::words::{diagnosis, excerpt, first_error, how_it_ended};
use super::wrong_form;
use crate::failure::Failure;
use crate::grading::capitalised;
use crate::grading::running::build::Built;
use crate::grading::running::language::{Language, Source};
use crate::grading::running::process::{Run, Runner};
use crate::grading::tasks::assessment::{Assessment, Cause, PartScore};
use crate::grading::tasks::task::{Task, Work};
use crate::grading::tasks::verdict::Verdict;

/// How programs are marked.
#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub task: &'a dyn Task,
    pub runner: Runner<'a>,
    pub languages: &'a [Language],
}

impl Marker<'_> {
    pub fn assess(self, work: &Work) -> Result<Assessment, Failure> {
        self.build_and_run(work).or_else(|failure| match failure {
            Failure::Killed => Ok(self.task.outline().not_marked(failure.to_string())),
            _ => Err(failure),
        })
    }

    fn build_and_run(self, work: &Work) -> Result<Assessment, Failure> {
        let Self { task, runner, .. } = self;
        let source = match work {
            Work::Nothing => return Ok(task.outline().unrun(Verdict::NoProgram)),
            Work::Unread(why) => return Ok(task.outline().not_marked(why.clone())),
            Work::Executable(path) => return task.assess(runner, &runner.executable(path)?),
            Work::Source(source) => source,
        };
        match runner.build(source, &[])? {
            Built::Program(program) => {
                let mut found = task.assess(runner, &program)?;
                if found.not_marked.is_none()
                    && let Some(said) = why_it_dies(runner, source, &found)?
                {
                    found.repair = repair(task, runner, source, said, true)?;
                }
                Ok(found)
            }
            Built::Refused(run) => self.assess_refused(source, &run),
            Built::NotMarked(why) => Ok(task.outline().not_marked(why)),
        }
    }

    /// A source that compiles once its file is put right is marked for all but the format.
    fn assess_refused(self, source: &Source, run: &Run) -> Result<Assessment, Failure> {
        let Some((cause, mended)) = wrong_form::mend(self.runner, source, self.languages)? else {
            let mut found = self.not_compiled(run, portability::obstacle(source, run));
            found.causes[0].line = first_faulty_line(source, &run.errors);
            found.repair = repair(self.task, self.runner, source, decode(&run.errors), false)?;
            return Ok(found);
        };
        let mut found = self.not_compiled(run, Some(cause));
        let Some(program) = mended else { return Ok(found) };
        let mended = self.task.assess(self.runner, &program)?;
        if mended.not_marked.is_some() {
            return Ok(mended);
        } else if mended.verdict != Verdict::Pass {
            found.summary += &format!(", and {}", mended.summary);
            found.details += &format!("\nWith that put aside, there is more.\n{}", mended.details);
            found.example = mended.example;
        }
        (found.parts, found.is_unfinished) = (mended.parts, mended.is_unfinished);
        let (cause, format) = (&mut found.causes[0], self.task.outline().format_part);
        cause.parts = format.into_iter().collect();
        if let Some(part) = format {
            let comment = format!("{}. {}", capitalised(&cause.name()), cause.advice);
            found.parts[part] = PartScore { comment, ..PartScore::default() };
        }
        found.causes.extend(mended.causes);
        Ok(found)
    }

    /// The assessment of a source that the compiler refused in this run.
    fn not_compiled(self, run: &Run, cause: Option<Cause>) -> Assessment {
        let outline = self.task.outline();
        let said = excerpt(&run.errors) + &excerpt(&run.output);
        let example = format!("The compiler {}.\n{said}", how_it_ended(&run.ending));
        let details = example.clone() + &cause.as_ref().map(diagnosis).unwrap_or_default();
        let summary = cause.as_ref().map_or_else(|| first_error(run), Cause::name);
        let cause = cause.unwrap_or_else(|| {
            let advice = "Start with the compiler's first message, below.";
            Cause::symptom("the program does not compile", advice).with(summary.clone())
        });
        let causes = vec![Cause { parts: (0..outline.parts.len()).collect(), ..cause }];
        Assessment { causes, summary, example, details, ..outline.unrun(Verdict::CompileError) }
    }
}
