//! From a faulty program's runs to its causes, and to how much of each part it has right.

use super::attempt::{Attempt, Subject, Verdict};
use super::lenient_runs::LenientRuns;
use super::part_scores::{self, Tally};
use super::{code_faults, experiments};
use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::running::process::Ending;
use crate::grading::tasks::squares::diagnosis::mistake::{Diagnosis, Mistake};
use crate::grading::tasks::squares::diagnosis::{presentation, traces};
use crate::grading::tasks::squares::frame::right_frames;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::part::{Part, PerPart};

/// How many failing cases a rebuilt program is run on.
const MAX_SUSPECTS: usize = 4;
/// A game of more drops than this may fail for its length alone.
const LONG_GAME: usize = 100;

#[derive(Default)]
pub struct Findings {
    /// Each is confirmed, and they hold together.
    pub causes: Vec<Diagnosis>,
    pub tallies: PerPart<Tally>,
    /// Whether it crashes, hangs or stops early on a game that it was playing right.
    pub is_unfinished: bool,
    /// A short run with a wrong well or count, if a fault in the format hides those.
    pub example: Option<Box<Attempt>>,
    /// Whether it has a wrong well or count for which no cause was found.
    pub is_unexplained: bool,
}

impl Findings {
    fn add(&mut self, mistakes: impl IntoIterator<Item = Mistake>) {
        self.causes.extend(mistakes.into_iter().map(Diagnosis::of));
    }
}

#[derive(Clone, Copy)]
pub struct CauseFinder<'a> {
    pub subject: Subject<'a>,
    pub source: Option<&'a Source>,
    pub cases: &'a [Case],
}

impl CauseFinder<'_> {
    /// Looks into a program's runs, of which `shown` is the one that shows its result.
    pub fn find(self, runs: Vec<Attempt>, shown: &Attempt) -> Result<Findings, Failure> {
        if shown.verdict == Verdict::CannotRun {
            return Ok(Findings::default());
        }
        let is_silent = !shown.verdict.is_costly() && !runs.iter().any(Attempt::has_frames);
        let mut way = experiments::without_newlines(self.subject, &runs[0])?;
        if is_silent && way.is_none() {
            way = experiments::find_input(self.subject, self.source, &runs[0].case)?;
        }
        if let Some(way) = way {
            let (source, program) = match &way.rebuilt {
                Some((source, program)) => (Some(source), program),
                None => (self.source, self.subject.program),
            };
            let subject = Subject { program, method: way.method, ..self.subject };
            let (_, runs) = subject.attempt_all(self.cases)?;
            let mut findings = CauseFinder { subject, source, ..self }.examine(runs, shown)?;
            findings.causes.insert(0, Diagnosis::of(way.mistake));
            findings.tallies[Part::Format as usize] = Tally::default();
            return Ok(findings);
        }
        self.examine(runs, shown)
    }

    fn examine(self, mut runs: Vec<Attempt>, shown: &Attempt) -> Result<Findings, Failure> {
        let mut findings = Findings::default();
        if shown.verdict == Verdict::Timeout && self.source.is_some() {
            // What it printed before it hung was never flushed. Up to its first clear it may not hang.
            let drops = &shown.case.drops;
            let quiet = right_frames(drops).take_while(|frame| frame.cleared == Some(0)).count();
            runs.push(self.subject.attempt(shown.case.with(&drops[..quiet]))?);
        }
        runs.iter_mut().for_each(Attempt::read_if_passed);
        let file = runs.iter().find_map(|run| run.written_to.as_deref());
        findings.add(file.map(experiments::writes_to_file));
        let is_last_only = shows_only_last_frame(&runs);
        if is_last_only {
            findings.add([presentation::only_last_frame()]);
            runs = experiments::frame_by_frame(self.subject, &runs)?;
        }
        let readings: Vec<_> = runs.iter().map(|run| (&run.case.drops[..], &run.reading)).collect();
        let misreading = presentation::misreading(&readings);
        let lenient = LenientRuns::of(&runs, misreading.as_ref().map(|(misread, _)| *misread));
        let is_misread = misreading.is_some();
        findings.add(misreading.map(|(_, mistake)| mistake));

        let is_format_lost = !findings.causes.is_empty();
        let rules = lenient.rules();
        findings.tallies = self.tallies(&lenient, &rules);
        findings.tallies[Part::Format as usize] = match rules.mistakes.iter().any(is_in_format) {
            false if !is_format_lost => lenient.format(self.subject.lenient),
            _ => Tally::default(),
        };
        findings.is_unfinished = lenient.is_unfinished();
        let wrong = lenient.earliest_wrong();
        let in_the_loop = lenient.in_the_loop();
        let is_explained =
            !rules.mistakes.is_empty() || wrong.is_none() && !in_the_loop.mistakes.is_empty();
        // A bad index can look like a mistake in falling, clearing or printing, but not like these.
        let is_late = |it: &Mistake| matches!(it.part, Some(Part::Loosening | Part::Count));
        let is_settled = !rules.mistakes.is_empty()
            && rules.mistakes.iter().all(is_late)
            && lenient.cut_short().next().is_none();
        let fault = if is_settled {
            None
        } else {
            self.fault_in_the_code(&lenient, &findings.tallies, is_explained)?
        };
        findings.is_unexplained = wrong.is_some() && rules.mistakes.is_empty() && fault.is_none();

        let in_the_format = lenient.in_the_format(rules.mistakes.iter().any(is_in_format));
        findings.causes.push(rules);
        // Frames go missing when a program dies, which is no mistake of its own.
        findings.causes.extend((fault.is_none() || !findings.is_unfinished).then_some(in_the_loop));
        findings.add(fault);
        findings.add(in_the_format);
        findings.causes.retain(|cause| !cause.mistakes.is_empty());

        let is_shown = shown.comparison.wrong_frame().is_some()
            && shown.reading.against(&shown.case.drops).fault.is_some();
        if let Some(wrong) = wrong.filter(|_| !is_misread && (is_last_only || !is_shown)) {
            findings.example = Some(Box::new(self.example(wrong, is_last_only)?));
        }
        Ok(findings)
    }

    /// The tallies of the rules. Where the model reproduces the output, it is known which parts
    /// are at fault, however much the others suffer from them.
    fn tallies(self, lenient: &LenientRuns, rules: &Diagnosis) -> PerPart<Tally> {
        let mut tallies = lenient.tallies;
        let (named, _) = rules.named_and_alike();
        let is_whole = named.len() > usize::from(rules.together);
        for part in Part::ALL {
            let tally = &mut tallies[part as usize];
            let is_reached =
                part == Part::Falling || lenient.has_cleared() || named.iter().any(is_in_format);
            if named.iter().any(|mistake| mistake.part == Some(part)) {
                tally.spoil();
            } else if is_whole && is_reached
                || tally.tried == 0 && lenient.has_frames() && !self.is_tested(part)
            {
                *tally = Tally::FULL;
            }
        }
        tallies
    }

    /// Whether the cases call on a part at all. A marker's own may not.
    fn is_tested(self, part: Part) -> bool {
        self.cases.iter().any(|case| {
            let (frames, mut tallies): (Vec<_>, PerPart<Tally>) =
                (right_frames(&case.drops).collect(), Default::default());
            part_scores::judge(&case.drops, &frames, &mut tallies);
            tallies[part as usize].tried > 0
        })
    }

    /// A fault that the sanitizers or the language itself report, with its line.
    fn fault_in_the_code(
        self,
        lenient: &LenientRuns,
        tallies: &PerPart<Tally>,
        is_explained: bool,
    ) -> Result<Option<Mistake>, Failure> {
        let Some(source) = self.source else { return Ok(None) };
        let holds = |part: Part| tallies[part as usize].is_full();
        let (wrong, is_sound) =
            (lenient.wrong_cases(), holds(Part::Falling) && holds(Part::Clearing));
        // A wrong rule soon overflows the well, and what follows from that is no second mistake.
        // So such a program is tried only up to its first wrong frame, and on long level games.
        let dead = lenient.cut_short().filter_map(|run| match run.case.drops.len() {
            _ if wrong.is_empty() => Some(run.case.clone()),
            length if length > LONG_GAME && is_sound => {
                let level = [0, 2, 4, 6, 8].into_iter().cycle().take(length);
                Some(run.case.with(&level.collect::<Vec<_>>()))
            }
            _ => None,
        });
        let mut suspects: Vec<_> = dead.collect();
        // The longest goes furthest past the end of an array.
        suspects.sort_by_key(|case| case.drops.len());
        let longest = suspects.pop();
        suspects.truncate(MAX_SUSPECTS - 1);
        suspects.extend(longest);
        suspects.extend(wrong.into_iter().take(MAX_SUSPECTS));
        if suspects.is_empty() {
            return Ok(None);
        }
        let hangs = lenient.cut_short().any(|run| matches!(run.ending, Ending::Timeout(_)));
        if source.language.name == "python"
            && let Some(found) = code_faults::separate_rows(self.subject, source, &suspects)?
        {
            return Ok(Some(found));
        } else if !source.language.is_c_family() {
            for case in suspects.into_iter().filter(|_| !hangs) {
                let found = traces::reported(&self.subject.attempt(case)?.errors, source);
                if found.is_some() {
                    return Ok(found);
                }
            }
            return Ok(None);
        }
        match code_faults::sanitize(self.subject, source, &suspects, hangs)? {
            None if !is_explained => code_faults::zero_variables(self.subject, source, &suspects),
            found => Ok(found),
        }
    }

    /// A short run with a wrong frame, compared as leniently as it was read.
    fn example(self, wrong: &Attempt, is_pieced_together: bool) -> Result<Attempt, Failure> {
        let wrong_drop = |run: &Attempt| Some(run.reading.against(&run.case.drops).fault?.drop);
        let mut example = if is_pieced_together {
            wrong.clone()
        } else {
            self.subject.shrunk(wrong, |run| wrong_drop(run).map(Some))?
        };
        example.case.drops.truncate(wrong_drop(&example).unwrap_or(usize::MAX));
        example.comparison = example.reading.against(&example.case.drops);
        Ok(example)
    }
}

fn is_in_format(mistake: &Mistake) -> bool {
    mistake.part == Some(Part::Format)
}

/// Whether every run that ended well has one frame, and that is more than the first square.
fn shows_only_last_frame(runs: &[Attempt]) -> bool {
    let ended = || runs.iter().filter(|run| run.ending == Ending::Exit(0) && run.has_frames());
    let is_later = |run: &Attempt| {
        let first = right_frames(&run.case.drops).next().map(|frame| frame.well);
        run.case.drops.len() > 1 && first != Some(run.reading.frames[0].well)
    };
    ended().all(|run| run.reading.frames.len() == 1) && ended().any(is_later)
}
