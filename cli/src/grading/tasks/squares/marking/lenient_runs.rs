//! A program's runs, read leniently, so that three things can be judged apart: its rules, how many
//! drops it plays, and its format.

use super::attempt::Attempt;
use super::part_scores;
use crate::grading::running::process::Ending;
use crate::grading::tasks::squares::diagnosis::diagnose::{self, Evidence, FIXED_NUMBER};
use crate::grading::tasks::squares::diagnosis::mistake::{Diagnosis, Mistake};
use crate::grading::tasks::squares::diagnosis::presentation::{self, Misreading};
use crate::grading::tasks::squares::frame::{Frame, cells, right_frames};
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::output::compare::{Comparison, Fault};
use crate::grading::tasks::squares::output::strict::Printed;
use crate::grading::tasks::squares::part::{Part, PerPart};
use crate::grading::tasks::tally::Tally;
use crate::grading::tasks::verdict::Verdict;

/// The bytes of a well in the transcript.
const WELL_BYTES: usize = 320;

pub struct LenientRuns<'a> {
    runs: Vec<LenientRun<'a>>,
}

struct LenientRun<'a> {
    run: &'a Attempt,
    /// The case's drops, or those that the program takes from the file if it misreads it.
    drops: Vec<u8>,
    /// The frames that it printed against those that the rules give.
    comparison: Comparison,
    /// Whether every square had room in its own well.
    had_room: bool,
    tallies: PerPart<Tally>,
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
        let see = |run: &'a Attempt| {
            let mut tallies = PerPart::default();
            let mut drops = misreading.unwrap_or(<[u8]>::to_vec)(&run.case.drops);
            let fits = drops::play(&drops).is_some();
            drops.truncate(right_frames(&drops).count());
            let had_room = part_scores::judge(&drops, &run.reading.frames, &mut tallies) && fits;
            LenientRun { run, comparison: run.reading.against(&drops), drops, had_room, tallies }
        };
        let mut runs: Vec<_> = runs.iter().map(see).collect();
        // A program that clears rows in the samples alone has their output copied into it.
        let clears = |seen: &LenientRun| seen.tallies[Part::Clearing as usize].right > 0;
        let has_clear =
            |seen: &&LenientRun| right_frames(&seen.drops).any(|it| it.cleared > Some(0));
        let others = || runs.iter().filter(|seen| !seen.run.case.is_sample()).filter(has_clear);
        if others().count() > 0 && !others().any(clears) {
            runs.retain(|seen| !(seen.run.case.is_sample() && clears(seen)));
        }
        Self { runs }
    }

    /// The checks of the rules, over all runs. The format's tally is empty.
    pub fn tallies(&self) -> PerPart<Tally> {
        let mut all = PerPart::<Tally>::default();
        for seen in &self.runs {
            all.iter_mut().zip(seen.tallies).for_each(|(sum, tally)| sum.add_all(tally));
        }
        all
    }

    /// Leaves out the long games if there are others and all of those are right; says if it did.
    pub fn forget_long_games(&mut self) -> bool {
        let short = || self.runs.iter().filter(|seen| !seen.run.is_long());
        let is_sound = short().count() > 0
            && short().all(|seen| seen.is_right() && seen.has_exited() && !seen.is_cut_short());
        self.runs.retain(|seen| !(is_sound && seen.run.is_long()));
        is_sound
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
        if self.has_fixed_length() {
            return Diagnosis::of(Mistake::new(FIXED_NUMBER.0, FIXED_NUMBER.1));
        }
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

    /// Whether it prints no more than so many frames, and just so many for games of other lengths.
    fn has_fixed_length(&self) -> bool {
        let ended = || self.runs.iter().filter(|seen| seen.has_exited() && seen.is_right());
        let most = self.runs.iter().map(|seen| seen.frames().len()).max().unwrap_or(0);
        let misfits = || ended().filter(|seen| seen.frames().len() != seen.drops.len());
        most > 0
            && misfits().filter(|seen| seen.drops.len() > most).count() > 1
            && misfits().all(|seen| seen.frames().len() == most)
    }

    /// The runs that show how it prints. One that overflowed its well or broke off may hold
    /// rubbish, so it counts only if there is no other.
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

    /// The mistakes in how it prints, apart from the well's size if a mistake in the rules explains
    /// that. A program with a memory fault prints rubbish now and then, which is no second mistake,
    /// so only its shortest game of several drops counts.
    pub fn in_the_format(&self, is_size_explained: bool, has_code_fault: bool) -> Vec<Mistake> {
        let mut runs = self.orderly();
        if has_code_fault {
            runs.sort_by_key(|seen| (seen.drops.len() < 2, seen.drops.len()));
            runs.truncate(1);
        }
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

    /// The runs that were right until they stopped early, crashed or hung.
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

    /// The shortest run that stops early, crashes or hangs, if that is a fault of its own.
    pub fn unfinished(&self) -> Option<&'a Attempt> {
        // A crash loses output, so it may have come of a wrong rule that the output does not show.
        let is_sound = self.earliest_wrong().is_none();
        let own = self.cut_short().filter(|run| is_sound || run.ending == Ending::Exit(0));
        own.min_by_key(|run| run.case.drops.len()).filter(|_| self.has_frames())
    }

    pub fn has_finished_any(&self) -> bool {
        self.runs.iter().any(|seen| seen.has_exited() && seen.run.shows_every_drop())
    }

    /// Whether it drops more squares than the file has.
    pub fn plays_on(&self) -> bool {
        self.runs.iter().filter(|seen| seen.is_right()).any(|seen| {
            let from_last = seen.frames().get(seen.drops.len().saturating_sub(1)..);
            matches!(from_last, Some([last, surplus, ..]) if last.well != surplus.well)
        })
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

    /// The cases with a wrong frame, each cut off after it; the shortest first. If only long games
    /// go wrong, their length may be the cause, so they are left whole.
    pub fn wrong_cases(&self) -> Vec<Case> {
        let wrong = self.wrong();
        let are_all_long = wrong.iter().all(|(_, run)| run.is_long());
        let cut = |(drop, run): &(usize, &Attempt)| {
            let drops = &run.case.drops;
            run.case.with(if are_all_long { drops } else { &drops[..*drop] })
        };
        wrong.iter().map(cut).collect()
    }
}
