//! Marking a program against the solution's outputs.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::json;

use super::compare::Comparer;
use super::folder::{Case, Folder, Settings, name_of};
use super::solution;
use super::trial::Trial;
use super::trier::Trier;
use crate::failure::Failure;
use crate::grading::running::hindrances;
use crate::grading::running::language::{Language, Source};
use crate::grading::running::process::{Ending, Runner};
use crate::grading::running::program::Program;
use crate::grading::tasks::assessment::{Assessment, Cause, FailedCase, PartScore};
use crate::grading::tasks::common::traces;
use crate::grading::tasks::common::words::{diagnosis, how_it_ended};
use crate::grading::tasks::tally::Tally;
use crate::grading::tasks::task::{CaseName, Outline, PartName, Task};
use crate::grading::tasks::verdict::Verdict;
use crate::grading::{capitalised, clipped, counted};

const MAX_INPUT_LISTED: usize = 1000;

pub struct Custom {
    outline: Outline,
    folder: Folder,
    solution: Source,
    trier: Trier,
}

impl Custom {
    pub fn new(
        mut folder: Folder,
        settings: Settings,
        languages: &[Language],
        lenient: bool,
    ) -> Result<Self, Failure> {
        let Settings { program, input, tolerance, hidden } = settings;
        folder.hide(&hidden)?;
        let solution = folder.solution(languages)?;
        let title = name_of(&folder.path.canonicalize().unwrap_or(folder.path.clone()));
        let part = |key: &String| PartName { key: key.clone(), title: capitalised(key) };
        let case = |case: &Case| CaseName { name: case.name.clone(), is_hidden: case.is_hidden };
        let cases: Vec<_> =
            folder.cases.iter().map(|it| (&it.name, &it.input, it.is_hidden)).collect();
        let all = (cases, format!("{solution:?} {tolerance:?}"), &input, lenient);
        let outline = Outline {
            is_name_required: program.is_some(),
            file_name: program.unwrap_or(title.clone()),
            title,
            parts: folder.parts.iter().map(part).collect(),
            format_part: None,
            cases: folder.cases.iter().map(case).collect(),
            case_word: "case",
            input_word: "input",
            unfinished: "Does not end well after its output",
            fingerprint: BuildHasherDefault::<DefaultHasher>::new().hash_one(all),
        };
        let trier = Trier { input_file: input, comparer: Comparer { tolerance, lenient } };
        Ok(Self { outline, folder, solution, trier })
    }

    fn score(&self, part: usize, trials: &[Trial], ignores_input: bool) -> PartScore {
        let tried = self.folder.cases.iter().filter(|case| case.part == part).count();
        let right = trials
            .iter()
            .filter(|it| it.case.part == part && it.is_right() && !ignores_input)
            .count();
        let comment = format!("Right in {right} of {}.", counted(tried, "case"));
        PartScore { tally: Tally { right, tried, is_attempted: false }, comment, is_unseen: false }
    }

    /// Whether all runs that ended like a right one printed the same, though some are wrong.
    fn ignores_input(&self, trials: &[Trial]) -> bool {
        let Some(right) = trials.iter().find(|it| it.is_right()) else { return false };
        let comparer = self.trier.comparer;
        let mut alike = trials.iter().filter(|it| it.ending == right.ending);
        alike.clone().any(|it| !it.is_right())
            && alike.all(|it| comparer.lines(&it.output) == comparer.lines(&right.output))
    }

    /// Puts the smallest failing case into words, after a cause that was confirmed in some case.
    fn explain(&self, found: &mut Assessment, shown: &Trial, cause: Option<(Cause, &Case)>) {
        let Case { name, input, is_hidden, .. } = shown.case;
        let full = shown.in_full(self.trier.input_file.as_deref());
        found.details =
            full.clone() + &cause.as_ref().map(|(it, _)| diagnosis(it)).unwrap_or_default();
        let hidden = "The program fails only in hidden cases, which cannot be shown.\n";
        found.example = if *is_hidden { hidden.into() } else { full };
        let advice = match is_hidden {
            true => "Test it on inputs of your own: the smallest, the largest and the odd ones.",
            false => "The example below shows it happening.",
        };
        let is_explained = cause.as_ref().is_some_and(|(_, case)| case.path == shown.case.path);
        let symptom =
            (!is_explained).then(|| (Cause::symptom(&shown.symptom(), advice), shown.case));
        for (cause, case) in cause.into_iter().chain(symptom) {
            // A program can spell out its input in any detail, even in the number of a line.
            let detail = cause.detail.filter(|_| !case.is_hidden);
            found.causes.push(Cause { parts: vec![case.part], detail, ..cause });
        }
        found.summary = found.causes.iter().map(Cause::name).collect::<Vec<_>>().join("; ");
        let input = clipped(input.trim_end(), MAX_INPUT_LISTED);
        let fields = json!({"hidden": is_hidden, "wrong_line": shown.first_wrong.map(|at| at + 1)});
        found.failure = Some(FailedCase { name: name.clone(), input, fields });
    }
}

impl Task for Custom {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn prepare(&mut self, runner: Runner) -> Result<(), Failure> {
        solution::run(runner, &self.trier, &self.solution, &mut self.folder)
    }

    fn assess(&self, runner: Runner, program: &Program) -> Result<Assessment, Failure> {
        let source = program.source.as_ref();
        // All that a student may be shown is gathered before the program has seen a hidden case.
        let (mut trials, mut cause) = (Vec::new(), None);
        for hidden in [false, true] {
            let is_faultless = trials.iter().all(|it: &Trial| it.verdict() == Verdict::Pass);
            let cases = self.folder.cases.iter().filter(|case| case.is_hidden == hidden);
            trials.extend(self.trier.trials(runner, program, cases)?);
            if let Some(source) = source.filter(|_| is_faultless) {
                cause = self.trier.code_fault(runner, source, &trials)?;
            }
        }
        let ignores_input = self.ignores_input(&trials);
        let parts =
            (0..self.folder.parts.len()).map(|part| self.score(part, &trials, ignores_input));
        let result = |case: &Case| {
            trials
                .iter()
                .find(|it| it.case.path == case.path)
                .map_or(Verdict::Skipped, Trial::verdict)
        };
        let results = self.folder.cases.iter().map(result).collect();
        let mut found = Assessment::new(Verdict::Pass, results, parts.collect());
        let failed = trials.iter().filter(|it| it.verdict() != Verdict::Pass);
        let Some(shown) =
            failed.clone().min_by_key(|it| (it.case.is_hidden, it.is_right(), it.case.input.len()))
        else {
            return Ok(found);
        };
        if let Some(why) = failed.clone().find_map(|it| excuse(it, source, runner, &trials)) {
            return Ok(self.outline.not_marked(why));
        } else if ignores_input {
            let advice = "It prints the same whatever the input is, and that earns nothing.";
            cause = Some((Cause::new("ignores its input", advice), shown.case));
        }
        found.verdict = found.results.iter().copied().min().unwrap_or(Verdict::Wrong);
        found.is_unfinished = failed.clone().any(Trial::is_right);
        self.explain(&mut found, shown, cause);
        Ok(found)
    }
}

/// Why there is no mark, if this run failed for what this machine lacks or forbids.
fn excuse(trial: &Trial, source: Option<&Source>, runner: Runner, all: &[Trial]) -> Option<String> {
    let module = traces::missing_module(&trial.errors);
    let why = match &trial.ending {
        Ending::NotStarted(_) => return Some(how_it_ended(&trial.ending)),
        _ if module.is_some() => format!("it imports {}, which is not installed here", module?),
        _ if runner.confinement.is_none() || all.iter().any(Trial::is_right) => return None,
        _ => hindrances::excuse(source, &trial.errors)?,
    };
    let unquoted = "in a hidden case it lacked a module or a permission, so mark it by hand";
    Some(if trial.case.is_hidden { unquoted.into() } else { why })
}
