//! Which of the known mistakes an output shows.

use squares_core::Well;
use squares_core::games::squares::{ROWS, landing_row};

use super::catalogue;
use super::flaw::{Flaw, OTHER_RIGHT_WAYS};
use super::mistake::{Diagnosis, Mistake};
use super::model;
use crate::grading::tasks::squares::frame::{Frame, right_frames};
use crate::grading::tasks::squares::inputs::drops::play;
use crate::grading::tasks::squares::output::compare::{Comparison, Fault};
use crate::grading::tasks::squares::output::strict::Printed;
use crate::grading::tasks::squares::part::Part;

/// What a program printed for some drops.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub drops: &'a [u8],
    pub comparison: &'a Comparison,
}

/// Whether a fault, in the output for these drops, is one that a mistake would give.
type Matcher = fn(&[u8], &Fault) -> bool;

/// Mistakes in the loop that reads drops and prints frames.
#[rustfmt::skip]
const IN_THE_LOOP: &[(Matcher, &str, &str)] = &[
    (repeats_last_drop, "plays the last drop twice",
        "Stop as soon as a read fails. In C, test what fscanf returns: !feof() is true once too often."),
    (repeats_last_frame, "prints the last frame twice", "Print one frame for each drop."),
    (repeats_for_ever, "does not stop at the end of the file",
        "At the end of a file fscanf returns EOF, which is not 0: go on only while it returns 1."),
    (|drops, fault| stops_at_first(0, drops, fault), "stops at column 0",
        "0 is a column like the others, not the end of the file."),
    (|drops, fault| stops_at_first(8, drops, fault), "stops at column 8",
        "A square at column 8 fits: it covers columns 8 and 9."),
    (|drops, fault| stops(fault) && fault.drop == drops.len(), "loses the last drop",
        "The last number counts, whether or not a newline follows it."),
    (|drops, fault| stops(fault) && first_at_top(drops) == Some(fault.drop), "stops at the top row",
        "A square that lands in the top two rows still fits."),
    (|_, fault| stops(fault) && is_array_size(fault.drop - 1), FIXED_NUMBER.0, FIXED_NUMBER.1),
    (starts_with_empty_well, EMPTY_WELL_FIRST.0, EMPTY_WELL_FIRST.1),
];

pub const FIXED_NUMBER: (&str, &str) =
    ("reads a fixed number of drops", "A file can have any length: play each drop as it is read.");
pub(super) const EMPTY_WELL_FIRST: (&str, &str) =
    ("prints the empty well first", "The first frame shows the well after the first drop.");

/// Finds the mistakes that give every one of these outputs, the right ones included.
pub fn diagnose(all: &[Evidence]) -> Diagnosis {
    let in_the_loop = diagnose_loop(all);
    if in_the_loop.mistakes.is_empty() { diagnose_rules(all) } else { in_the_loop }
}

/// Finds the mistakes in reading drops and printing frames that give every one of these faults.
pub fn diagnose_loop(all: &[Evidence]) -> Diagnosis {
    let faults = all.iter().filter_map(|seen| Some((seen.drops, seen.comparison.fault.as_ref()?)));
    let faults: Vec<_> = faults.collect();
    if faults.is_empty() {
        return Diagnosis::default();
    } else if faults.len() == all.len() && faults.iter().all(|(_, at)| stops(at) && at.drop == 1) {
        let advice = "The frames must go to standard output.";
        return Diagnosis::of(Mistake::new("prints nothing", advice));
    }
    let shows = |matcher: &Matcher| faults.iter().all(|(drops, fault)| matcher(drops, fault));
    let shown = IN_THE_LOOP.iter().filter(|(matcher, ..)| shows(matcher));
    let mistakes = shown.map(|(_, name, advice)| Mistake::new(name, advice)).collect();
    Diagnosis { mistakes, together: false }
}

/// Finds the mistakes in the rules with which the model prints these same frames.
pub fn diagnose_rules(all: &[Evidence]) -> Diagnosis {
    if all.iter().all(|seen| seen.comparison.wrong_frame().is_none()) {
        return Diagnosis::default();
    }
    // The wrong outputs rule out most mistakes in a few drops.
    let mut all = all.to_vec();
    all.sort_by_key(|seen| {
        (seen.comparison.fault.as_ref().map_or(usize::MAX, |fault| fault.drop), seen.drops.len())
    });
    let explained = |flaws: &[Flaw], same: Sameness| {
        let each = all.iter().map(|seen| wrong_frames_explained(flaws, *seen, same));
        each.sum::<Option<usize>>().unwrap_or(0)
    };
    let fits = |flaws: &[Flaw], same: Sameness| explained(flaws, same) > 0;
    let (whole, wells): (Sameness, Sameness) = (|a, b| a == b, |a, b| a.well == b.well);
    let known: Vec<_> = catalogue::all().collect();

    for way in [&[][..], &OTHER_RIGHT_WAYS[0], &OTHER_RIGHT_WAYS[1]] {
        let is_made = |flaw: &Flaw| fits(&[&[*flaw], way].concat(), whole);
        let alone = known.iter().filter(|(flaws, _)| flaws.iter().any(is_made));
        let mistakes: Vec<_> = alone.map(|(_, mistake)| mistake.clone()).collect();
        if !mistakes.is_empty() {
            return Diagnosis { mistakes, together: false };
        }
    }
    let each = known.iter().flat_map(|(flaws, mistake)| flaws.iter().map(move |it| (*it, mistake)));
    let each: Vec<_> = each.collect();
    let is_count = |mistake: &Mistake| mistake.part == Some(Part::Count);
    let is_well_wrong = all.iter().any(|seen| wrong_frames_explained(&[], *seen, wells).is_none());
    let (mut sets, mut with_wrong_counts) = (Vec::new(), Vec::new());
    for (index, (flaw, first)) in each.iter().enumerate() {
        for (other, second) in each[index + 1..].iter().filter(|(_, second)| second != first) {
            if fits(&[*flaw, *other], whole) {
                sets.push((explained(&[*flaw, *other], whole), vec![*first, *second]));
            } else if is_well_wrong
                && !is_count(first)
                && !is_count(second)
                && fits(&[*flaw, *other], wells)
            {
                with_wrong_counts.push(([*flaw, *other], [*first, *second]));
            }
        }
    }
    // The count has no effect on the wells, so a third mistake in it is cheap to look for.
    if sets.is_empty() {
        for ([a, b], [first, second]) in with_wrong_counts {
            let thirds = each.iter().filter(|(c, it)| is_count(it) && fits(&[a, b, *c], whole));
            let set = |(c, third): &(Flaw, _)| {
                (explained(&[a, b, *c], whole), vec![first, second, *third])
            };
            sets.extend(thirds.map(set));
        }
    }
    // A set whose model soon overflows is contradicted by nothing, but is no rival to one that goes on.
    let most = sets.iter().map(|(frames, _)| *frames).max().unwrap_or(0);
    sets.retain(|(frames, _)| 2 * frames >= most);
    // Several sets may fit by chance, so a mistake is named only if it is in every one of them.
    let first = sets.first().into_iter().flat_map(|(_, set)| set);
    let certain = first.filter(|mistake| sets.iter().all(|(_, set)| set.contains(mistake)));
    Diagnosis { mistakes: certain.map(|mistake| (*mistake).clone()).collect(), together: true }
}

/// Whether a printed frame and a modelled one agree in what matters.
type Sameness = fn(&Frame, &Frame) -> bool;

/// How many frames, from the first wrong one on, these flaws reproduce; `None` if they give a
/// frame that was not printed. Once its well overflows a program may do anything.
fn wrong_frames_explained(flaws: &[Flaw], seen: Evidence, same: Sameness) -> Option<usize> {
    let fault = seen.comparison.fault.as_ref();
    let right = fault.map_or(seen.drops.len(), |fault| fault.drop - 1);
    let mut modelled = model::frames(flaws, seen.drops);
    if !right_frames(&seen.drops[..right])
        .all(|it| modelled.next().is_some_and(|own| same(&it, &own)))
    {
        return None;
    }
    let wrong = seen.comparison.wrong_frame().into_iter();
    let mut pairs = wrong.chain(fault.iter().flat_map(|fault| &fault.later)).zip(modelled);
    pairs.try_fold(0, |count, (printed, modelled)| same(printed, &modelled).then_some(count + 1))
}

fn stops(fault: &Fault) -> bool {
    fault.printed == Printed::Nothing
}

fn stops_at_first(column: u8, drops: &[u8], fault: &Fault) -> bool {
    stops(fault) && drops.iter().position(|each| *each == column) == Some(fault.drop - 1)
}

/// The first drop whose square lands in the top two rows, from 1.
fn first_at_top(drops: &[u8]) -> Option<usize> {
    let wells = std::iter::once(Well::default()).chain(right_frames(drops).map(|frame| frame.well));
    let mut rows = wells.zip(drops).map(|(well, column)| landing_row(&well, usize::from(*column)));
    Some(rows.position(|row| row == Some(ROWS - 2))? + 1)
}

/// Whether a count is a likely size for an array, or one less.
fn is_array_size(count: usize) -> bool {
    let is_round = |size: usize| size.is_multiple_of(50) || size.is_power_of_two();
    count > 40 && (is_round(count) || is_round(count + 1))
}

/// The one frame that follows the last drop's, if it has the same column.
fn surplus_frame<'a>(drops: &[u8], fault: &'a Fault) -> Option<&'a Frame> {
    let Printed::Frame(frame) = &fault.printed else { return None };
    let last = drops.last().map(|column| i64::from(*column));
    (fault.drop > drops.len() && fault.later.is_empty() && frame.column == last).then_some(frame)
}

fn repeats_last_frame(drops: &[u8], fault: &Fault) -> bool {
    surplus_frame(drops, fault).is_some_and(|frame| play(drops) == Some(frame.well))
}

fn repeats_last_drop(drops: &[u8], fault: &Fault) -> bool {
    // A square that has no room may leave the well as it was.
    let has_room = || play(&[drops, &drops[drops.len() - 1..]].concat()).is_some();
    !drops.is_empty()
        && surplus_frame(drops, fault).is_some()
        && !(repeats_last_frame(drops, fault) && has_room())
}

fn repeats_for_ever(drops: &[u8], fault: &Fault) -> bool {
    let last = drops.last().map(|column| i64::from(*column));
    fault.drop > drops.len() && fault.later.first().is_some_and(|frame| frame.column == last)
}

fn starts_with_empty_well(drops: &[u8], fault: &Fault) -> bool {
    let next = right_frames(drops).map(|frame| frame.well);
    fault.drop == 1
        && matches!(fault.printed, Printed::Frame(frame) if frame.well.is_empty())
        && fault.later.iter().zip(next).all(|(printed, well)| printed.well == well)
}

#[cfg(test)]
mod tests {
    use squares_core::Rng;

    use super::super::catalogue::{COUNT, LOOSENING};
    use super::*;
    use crate::grading::tasks::squares::inputs::{cases, generate};

    /// The comparison that a program with this flaw would get.
    fn compare(flaw: Flaw, drops: &[u8]) -> Comparison {
        let frames: Vec<_> = model::frames(&[flaw], drops).collect();
        let right = frames.iter().zip(right_frames(drops)).take_while(|(a, b)| *a == b).count();
        let printed = frames.get(right).map_or(Printed::Nothing, |wrong| Printed::Frame(*wrong));
        let later = frames.into_iter().skip(right + 1).collect();
        let fault =
            (right < drops.len()).then_some(Fault { drop: right + 1, line: 0, printed, later });
        Comparison { deviations: Vec::new(), fault }
    }

    #[test]
    fn one_generated_file_tells_the_commonest_mistakes_apart() {
        let commonest = [&LOOSENING[..4], &COUNT[..1]].concat();
        for seed in 0..10 {
            let drops: Vec<_> = generate::diagnostic_game(Rng::new(seed)).take(100).collect();
            for (flaws, name, _) in &commonest {
                let comparison = compare(flaws[0], &drops);
                let found = diagnose(&[Evidence { drops: &drops, comparison: &comparison }]);
                let named = commonest.iter().map(|(_, name, _)| *name);
                let named: Vec<_> = named.filter(|name| found.names().contains(name)).collect();
                assert_eq!(named, [*name], "seed {seed}");
            }
        }
    }

    #[test]
    fn the_fixed_cases_tell_every_mistake_from_every_other() {
        let cases = cases::fixed();
        let mut misnamed = Vec::new();
        for (flaws, mistake) in catalogue::all() {
            for flaw in flaws.iter().filter(|flaw| **flaw != Flaw::LeavesGap) {
                let compared: Vec<_> = cases.iter().map(|c| compare(*flaw, &c.drops)).collect();
                let all = cases.iter().zip(&compared);
                let all = all.map(|(case, comparison)| Evidence { drops: &case.drops, comparison });
                let found = diagnose_rules(&all.collect::<Vec<_>>()).names();
                misnamed.extend((found != mistake.kind).then_some((flaw, found)));
            }
        }
        assert_eq!(misnamed, []);
    }
}
