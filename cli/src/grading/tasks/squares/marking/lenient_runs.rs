//! A program's runs read leniently, with its rules, its loop and its format each seen apart.

use super::attempt::{Attempt, Verdict};
use super::part_scores::{self, Tally};
use crate::grading::running::process::Ending;
use crate::grading::tasks::squares::diagnosis::diagnose::{self, Evidence};
use crate::grading::tasks::squares::diagnosis::mistake::{Diagnosis, Mistake};
use crate::grading::tasks::squares::diagnosis::presentation::{self, Misreading};
use crate::grading::tasks::squares::frame::{Frame, cells, right_frames};
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::output::compare::{Comparison, Fault};
use crate::grading::tasks::squares::output::strict::Printed;
use crate::grading::tasks::squares::part::PerPart;

/// The bytes of a well in the transcript.
const WELL_BYTES: usize = 320;

pub struct LenientRuns<'a> {
    runs: Vec<LenientRun<'a>>,
    /// For the rules; the format's is empty.
    pub tallies: PerPart<Tally>,
}

struct LenientRun<'a> {
    run: &'a Attempt,
    /// The drops that it set out to play.
    drops: Vec<u8>,
    /// Of the frames that it showed, with those that the rules give.
    comparison: Comparison,
    /// Whether every square had room in its own well.
    had_room: bool,
}

impl LenientRun<'_> {
    fn frames(&self) -> &[Frame] {
        &self.run.reading.frames
    }

    fn is_right(&self) -> bool {
        self.comparison.fault.is_none() && self.had_room
    }

    fn has_exited(&self) -> bool {
        matches!(self.run.ending, Ending::Exit(_))
    }

    /// Whether it ended before it had shown every drop, though nothing was wrong so far.
    fn is_cut_short(&self) -> bool {
        self.is_right() && self.frames().len() < self.drops.len()
    }
}

impl<'a> LenientRuns<'a> {
    pub fn of(runs: &'a [Attempt], misreading: Option<Misreading>) -> Self {
        let mut tallies = PerPart::default();
        let see = |run: &'a Attempt| {
            let mut drops = misreading.unwrap_or(<[u8]>::to_vec)(&run.case.drops);
            let fits = drops::play(&drops).is_some();
            drops.truncate(right_frames(&drops).count());
            let had_room = part_scores::judge(&drops, &run.reading.frames, &mut tallies) && fits;
            LenientRun { run, comparison: run.reading.against(&drops), drops, had_room }
        };
        Self { runs: runs.iter().map(see).collect(), tallies }
    }

    pub fn has_frames(&self) -> bool {
        self.runs.iter().any(|seen| !seen.frames().is_empty())
    }

    /// Whether it was ever seen to take out a row, without which the later parts cannot show.
    pub fn has_cleared(&self) -> bool {
        let filled = |frame: &Frame| cells(frame.well).count();
        let mut pairs = self.runs.iter().flat_map(|seen| seen.frames().windows(2).take(60));
        pairs.any(|pair| filled(&pair[1]) < filled(&pair[0]))
    }

    /// The mistakes in the rules that reproduce every frame.
    pub fn rules(&self) -> Diagnosis {
        let evidence = self.runs.iter().map(|seen| Evidence {
            drops: &seen.drops[..seen.drops.len().min(seen.frames().len())],
            comparison: &seen.comparison,
        });
        diagnose::diagnose_rules(&evidence.collect::<Vec<_>>())
    }

    /// The mistakes that give too few frames, or too many.
    pub fn in_the_loop(&self) -> Diagnosis {
        let has_frames = self.has_frames();
        let telling = self.runs.iter().filter(|seen| match seen.run.ending {
            Ending::Exit(_) if has_frames => seen.is_right(),
            Ending::Exit(0) => seen.run.length == 0,
            _ => seen.is_right() && seen.frames().len() > seen.drops.len() + 1,
        });
        let compare = |seen: &LenientRun| {
            let (shown, wanted) = (seen.frames().len(), seen.drops.len());
            let printed = seen.frames().get(wanted).map_or(Printed::Nothing, |frame| {
                let last = seen.drops.last().map(|column| i64::from(*column));
                Printed::Frame(Frame { column: frame.column.or(last), ..*frame })
            });
            let later = seen.frames().iter().skip(wanted + 1).take(1).copied().collect();
            let fault = Fault { drop: shown.min(wanted) + 1, line: 0, printed, later };
            Comparison { deviations: Vec::new(), fault: (shown != wanted).then_some(fault) }
        };
        let compared: Vec<_> = telling.map(|seen| (&seen.drops, compare(seen))).collect();
        let evidence = compared.iter().map(|(drops, comparison)| Evidence { drops, comparison });
        diagnose::diagnose_loop(&evidence.collect::<Vec<_>>())
    }

    /// The runs that show how it prints: not those in which it had gone astray, if there are others.
    fn orderly(&self) -> Vec<&LenientRun<'a>> {
        let shown = || self.runs.iter().filter(|seen| !seen.frames().is_empty());
        let is_whole =
            |seen: &LenientRun| seen.frames().len() >= seen.drops.len() || seen.is_right();
        let orderly = shown().filter(|seen| seen.had_room && seen.has_exited() && is_whole(seen));
        let orderly: Vec<_> = orderly.collect();
        if orderly.is_empty() { shown().collect() } else { orderly }
    }

    /// In how many runs it printed its own frames exactly as the transcript would.
    pub fn format(&self, lenient: bool) -> Tally {
        let mut tally = Tally::default();
        for seen in self.orderly() {
            let (run, frames) = (seen.run, seen.frames());
            let is_laid_out = || {
                let lengths = frames.iter().map(|frame| WELL_BYTES + frame.caption().len() + 2);
                let is_whole = frames.len() == seen.drops.len();
                !is_whole
                    || run.ending == Ending::Exit(0) && lengths.sum::<usize>() == run.length + 1
            };
            let is_plain = run.reading.is_plain() && frames.len() <= seen.drops.len();
            tally.add(run.verdict == Verdict::Pass || is_plain && (lenient || is_laid_out()));
        }
        tally
    }

    /// The mistakes in how it prints. The model may have accounted for the well's size already.
    pub fn in_the_format(&self, is_size_explained: bool) -> Vec<Mistake> {
        let runs = self.orderly();
        let readings: Vec<_> = runs.iter().map(|seen| &seen.run.reading).collect();
        let mut found = presentation::extras(&readings);
        let size = readings.iter().find_map(|reading| reading.odd_size);
        found.extend(size.filter(|_| !is_size_explained).map(presentation::odd_size));
        for run in runs.iter().map(|seen| seen.run) {
            // The strict reader knows blank lines and spaces, but takes stray text for a caption.
            let strict = run.comparison.deviations.iter().map(|seen| seen.deviation);
            let is_whole = run.reading.frames.len() == run.case.drops.len();
            let strict =
                strict.filter(|it| it.is_layout() && is_whole && run.reading.extra_line.is_none());
            let lenient = run.reading.deviations.iter().copied().filter(|it| !it.is_layout());
            for mistake in strict.chain(lenient).map(presentation::deviation) {
                found.extend((!found.contains(&mistake)).then_some(mistake));
            }
        }
        found
    }

    pub fn cut_short(&self) -> impl Iterator<Item = &'a Attempt> {
        let has_died = |seen: &LenientRun| seen.is_right() && !seen.has_exited();
        // One that plays more drops than there are overflows its well, and may die of that.
        let overruns =
            self.runs.iter().any(|it| it.is_right() && it.frames().len() > it.drops.len());
        self.runs
            .iter()
            .filter(move |seen| !overruns && (seen.is_cut_short() || has_died(seen)))
            .map(|seen| seen.run)
    }

    /// A crash loses output, so with a wrong rule it cannot be told that all was well until then.
    pub fn is_unfinished(&self) -> bool {
        let is_sound = self.earliest_wrong().is_none();
        self.has_frames() && self.cut_short().any(|run| is_sound || run.ending == Ending::Exit(0))
    }

    fn wrong(&self) -> Vec<(usize, &'a Attempt)> {
        let wrong =
            self.runs.iter().filter_map(|it| Some((it.comparison.fault.as_ref()?.drop, it.run)));
        let mut wrong: Vec<_> = wrong.collect();
        wrong.sort_by_key(|(drop, run)| (*drop, run.case.drops.len()));
        wrong
    }

    /// The run whose first wrong frame comes soonest.
    pub fn earliest_wrong(&self) -> Option<&'a Attempt> {
        self.wrong().first().map(|(_, run)| *run)
    }

    /// The cases with a wrong frame, each cut off after it; the shortest first.
    pub fn wrong_cases(&self) -> Vec<Case> {
        self.wrong().iter().map(|(drop, run)| run.case.with(&run.case.drops[..*drop])).collect()
    }
}
