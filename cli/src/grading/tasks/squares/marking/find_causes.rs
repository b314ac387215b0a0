//! From a faulty program's runs to its causes, and to how much of each part it has right.

use super::attempt::{Attempt, Subject};
use super::experiments::workarounds::{self, Workaround};
use super::experiments::{bounds, bypass, code_faults, hangs};
use super::lenient_runs::LenientRuns;
use super::part_scores;
use super::{example, whole_output};
use crate::failure::Failure;
use crate::grading::running::process::Ending;
use crate::grading::running::program::InputMethod;
use crate::grading::tasks::squares::diagnosis::mistake::{Diagnosis, Mistake};
use crate::grading::tasks::squares::diagnosis::{presentation, traces};
use crate::grading::tasks::squares::frame::right_frames;
use crate::grading::tasks::squares::inputs::cases::{self, Case};
use crate::grading::tasks::squares::part::{Part, PerPart};
use crate::grading::tasks::tally::Tally;
use crate::grading::tasks::verdict::Verdict;

/// A crash that takes more drops than this is caused by their number, not by the last one.
const SHORT_GAME: usize = 40;

/// What was found out about a program.
#[derive(Default)]
pub struct Findings {
    /// The program has all of these, and each was confirmed.
    pub causes: Vec<Diagnosis>,
    pub tallies: PerPart<Tally>,
    /// Whether it crashes, hangs, or plays too few or too many drops, in a game of ordinary length
    /// that it was playing right.
    pub is_unfinished: bool,
    /// A short run with a wrong frame or an early end, if a fault in the format hides that.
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
    pub cases: &'a [Case],
}

impl CauseFinder<'_> {
    /// Looks into a program's runs, of which `shown` is the one that shows its result.
    pub fn find(self, mut runs: Vec<Attempt>, shown: &Attempt) -> Result<Findings, Failure> {
        if shown.verdict == Verdict::CannotRun {
            return Ok(Findings::default());
        }
        runs.iter_mut().for_each(Attempt::read_if_passed);
        let Some(way) = self.workaround(&runs, shown)? else { return self.examine(runs, shown) };
        let program = way.rebuilt.as_ref().unwrap_or(self.subject.program);
        let subject = Subject { program, method: way.method, ..self.subject };
        let never_ends = matches!(runs[0].ending, Ending::Timeout(_) | Ending::Flood);
        let (_, runs) = subject.attempt_all(self.cases)?;
        let mut findings = CauseFinder { subject, ..self }.examine(runs, shown)?;
        match way.mistake.part {
            Some(Part::Format) => findings.tallies[Part::Format as usize] = Tally::default(),
            Some(part) => findings.tallies[part as usize].add_fault(),
            None => {}
        }
        // With no key to read, a program may still get to its end.
        let has_ended = way.method == InputMethod::KeysPressed && !never_ends;
        findings.is_unfinished |= !is_in_format(&way.mistake) && !has_ended;
        findings.causes.insert(0, Diagnosis::of(way.mistake));
        Ok(findings)
    }

    /// Another way to run a program whose runs say little of its rules.
    fn workaround(self, runs: &[Attempt], shown: &Attempt) -> Result<Option<Workaround>, Failure> {
        let first = &runs[0];
        let mut way = workarounds::without_newlines(self.subject, first)?;
        // Pressing keys may take a whole timeout, so an executable must have printed something.
        if way.is_none() && (self.subject.source().is_some() || first.length > 0) {
            way = hangs::press_keys(self.subject, first)?;
        }
        if way.is_none() {
            way = workarounds::without_last_newline(self.subject, first)?;
        }
        if way.is_none() {
            way = bounds::widen(self.subject, first)?;
        }
        let is_silent = !shown.verdict.is_costly() && !runs.iter().any(Attempt::has_frames);
        match if is_silent { Some(first) } else { whole_output::ignoring_input(runs) } {
            Some(run) if way.is_none() => workarounds::find_input(self.subject, run),
            _ => Ok(way),
        }
    }

    /// Gets as many frames as can be had, and judges them.
    fn examine(self, mut runs: Vec<Attempt>, shown: &Attempt) -> Result<Findings, Failure> {
        let mut findings = Findings::default();
        if runs.iter().any(|run| run.verdict == Verdict::Timeout && !run.is_long()) {
            let cause = hangs::recover_output(self.subject, self.cases, &mut runs)?;
            findings.is_unfinished = cause.is_some();
            findings.add(cause);
        }
        runs.iter_mut().for_each(Attempt::read_if_passed);
        let file = runs.iter().find_map(|run| run.written_to.as_deref());
        findings.add(file.map(workarounds::writes_to_file));

        if let Some(run) = whole_output::ignoring_input(&runs) {
            findings.add(self.subject.source().and_then(|it| traces::reported(&run.errors, it)));
            findings.add([presentation::ignores_input()]);
            return Ok(findings);
        } else if let Some(tallies) = whole_output::captions_alone(&runs) {
            findings.add([presentation::no_wells()]);
            findings.tallies = tallies;
        } else if whole_output::shows_only_last_frame(&runs) {
            findings.add([presentation::only_last_frame()]);
            let runs = workarounds::frame_by_frame(self.subject, &runs)?;
            self.judge(&runs, None, &mut findings)?;
        } else {
            self.judge(&runs, Some(shown), &mut findings)?;
        }
        // To read the drops and print something for each is more than to hand in nothing.
        let prints = |run: &Attempt| run.follows_input() || !run.reading.lone_captions.is_empty();
        let has_no_rule = !findings.tallies.iter().any(|tally| tally.is_attempted);
        findings.tallies[Part::Format as usize].is_attempted =
            has_no_rule && runs.iter().any(prints);
        Ok(findings)
    }

    /// Scores the parts and names the mistakes. There is no `shown` if the frames of each run were
    /// pieced together from many.
    fn judge(
        self,
        runs: &[Attempt],
        shown: Option<&Attempt>,
        findings: &mut Findings,
    ) -> Result<(), Failure> {
        let readings: Vec<_> = runs.iter().map(|run| (&run.case.drops[..], &run.reading)).collect();
        let misreading = presentation::misreading(&readings);
        let mut lenient = LenientRuns::of(runs, misreading.as_ref().map(|(misread, _)| *misread));
        let is_misread = misreading.is_some();
        findings.add(misreading.map(|(_, mistake)| mistake));

        let (mut rules, in_the_loop) = (lenient.rules(), lenient.in_the_loop());
        let tallies = self.tallies(&lenient, &rules);
        let fault = code_faults::find(self.subject, &tallies, &lenient, &rules, &in_the_loop)?;
        let unfinished = lenient.unfinished();
        // Past the end of an array of drops, a program may overwrite its own well.
        if fault.is_some() && lenient.forget_long_games() {
            rules = Diagnosis::default();
        }
        let wrong = lenient.earliest_wrong();
        findings.is_unexplained = wrong.is_some() && !rules.is_whole() && fault.is_none();
        findings.tallies = self.tallies(&lenient, &rules);
        let is_drawn_wrongly = rules.mistakes.iter().any(is_in_format);
        let mut earlier = findings.causes.iter().flat_map(|cause| &cause.mistakes);
        let is_format_lost = is_misread || is_drawn_wrongly || earlier.any(is_in_format);
        findings.tallies[Part::Format as usize] =
            if is_format_lost { Tally::default() } else { lenient.format(self.subject.lenient) };

        let in_the_format = lenient.in_the_format(is_drawn_wrongly, fault.is_some());
        findings.causes.push(rules);
        // Frames go missing when a program dies, which is no mistake of its own.
        findings.causes.extend((fault.is_none() || unfinished.is_none()).then_some(in_the_loop));
        let line = fault.as_ref().and_then(|fault| fault.line);
        findings.add(fault);
        findings.add(in_the_format);
        findings.causes.retain(|cause| !cause.mistakes.is_empty());

        if !is_misread {
            let example = match example::past_captions(self.subject, runs, wrong, shown)? {
                None => example::find(self.subject, wrong, unfinished, shown)?,
                found => found,
            };
            findings.example = example.map(Box::new);
        }
        findings.is_unfinished |= is_misread || lenient.plays_on();
        if unfinished.is_some_and(|run| !run.is_long() || !lenient.has_finished_any()) {
            let part = fatal_part(&lenient, findings.example.as_deref().or(shown));
            self.charge_for_stopping(part, line, findings)?;
        }
        Ok(())
    }

    /// Takes marks for hanging, dying or stopping early, in this part and at this line if known.
    fn charge_for_stopping(
        self,
        mut part: Option<Part>,
        line: Option<usize>,
        findings: &mut Findings,
    ) -> Result<(), Failure> {
        let tallies = &mut findings.tallies;
        // A part that it never gets to earns next to nothing, and that is penalty enough.
        findings.is_unfinished |= tallies[..Part::Format as usize].iter().all(|it| it.tried > 0);
        if part == Some(Part::Clearing)
            && tallies[Part::Clearing as usize].tried == 0
            && let Some(seen) =
                bypass::tallies_without(self.subject, line, &cases::quick(self.cases))?
        {
            for shown in [Part::Falling, Part::Clearing, Part::Count] {
                tallies[shown as usize] = seen[shown as usize];
            }
            part = Some(Part::Loosening);
        }
        if let Some(part) = part {
            tallies[part as usize].add_fault();
        }
        Ok(())
    }

    /// The tallies of the rules. Where known mistakes reproduce the output, only their own parts
    /// are at fault, however much the other parts suffer from them.
    fn tallies(self, lenient: &LenientRuns, rules: &Diagnosis) -> PerPart<Tally> {
        let mut tallies = lenient.tallies();
        let (named, _) = rules.named_and_alike();
        for part in Part::ALL {
            let tally = &mut tallies[part as usize];
            let own = || named.iter().filter(|mistake| mistake.part == Some(part));
            let is_reached =
                part == Part::Falling || lenient.has_cleared() || named.iter().any(is_in_format);
            if own().any(|mistake| mistake.is_omission) {
                *tally = Tally::LEFT_OUT;
            } else if own().count() > 0 {
                tally.add_fault();
            } else if rules.is_whole() && is_reached
                || tally.tried == 0 && lenient.has_frames() && !self.is_tested(part)
            {
                *tally = Tally::FULL;
            }
        }
        tallies[Part::Format as usize] = Tally::default();
        tallies
    }

    /// Whether any case needs a part. A marker's own cases may not.
    fn is_tested(self, part: Part) -> bool {
        self.cases.iter().any(|case| {
            let (frames, mut tallies): (Vec<_>, PerPart<Tally>) =
                (right_frames(&case.drops).collect(), Default::default());
            part_scores::judge(&case.drops, &frames, &mut tallies);
            tallies[part as usize].tried > 0
        })
    }
}

/// The part in which a program hangs or dies, for which it leaves no wrong frame. `shortest` is the
/// shortest run that was found to fail.
fn fatal_part(lenient: &LenientRuns, shortest: Option<&Attempt>) -> Option<Part> {
    let hung = lenient.cut_short().filter(|run| run.verdict == Verdict::Timeout);
    let hung = hung.filter_map(|run| run.case.drops.get(..=run.reading.frames.len()));
    let dead = shortest.filter(|run| run.ending != Ending::Exit(0) && !run.verdict.is_costly());
    let dead = dead.map(|run| &run.case.drops[..]).filter(|drops| drops.len() < SHORT_GAME);
    let fatal = hung.chain(dead).filter(|drops| drops.len() > 1);
    fatal.filter_map(part_scores::deepest_part).min_by_key(|part| *part as usize)
}

fn is_in_format(mistake: &Mistake) -> bool {
    mistake.part == Some(Part::Format)
}
