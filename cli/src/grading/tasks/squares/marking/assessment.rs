//! A program's marks in the terms that every task shares.

use serde_json::json;

use super::words::{self, Marks};
use crate::grading::capitalised;
use crate::grading::tasks::assessment::{Assessment, Cause, FailedCase, PartScore};
use crate::grading::tasks::squares::diagnosis::mistake::Mistake;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::part::Part;
use crate::grading::tasks::tally::Tally;
use crate::grading::tasks::verdict::Verdict;

const ALL_RIGHT: &str = "Right in every game.";

pub fn of_right(results: Vec<Verdict>) -> Assessment {
    let part = PartScore { tally: Tally::FULL, comment: ALL_RIGHT.into(), is_unseen: false };
    Assessment::new(Verdict::Pass, results, vec![part; Part::ALL.len()])
}

pub fn of_faulty(results: Vec<Verdict>, marks: &Marks) -> Assessment {
    let (shown, summary) = (&marks.shown, words::summary(marks));
    let has_run = shown.verdict != Verdict::CannotRun;
    let failure = has_run.then(|| FailedCase {
        name: shown.case.name.clone(),
        input: drops::in_a_row(&shown.case.drops),
        fields: json!({"drops": shown.case.drops, "wrong_drop": shown.wrong_drop()}),
    });
    Assessment {
        not_marked: (!has_run).then(|| summary.clone()),
        is_unfinished: marks.findings.is_unfinished,
        causes: causes(marks, &summary),
        example: words::how_to_see_it(marks),
        details: words::details(marks),
        summary,
        failure,
        ..Assessment::new(shown.verdict, results, Part::ALL.map(|part| score(marks, part)).into())
    }
}

fn score(marks: &Marks, part: Part) -> PartScore {
    let tally = marks.findings.tallies[part as usize];
    let all = marks.findings.causes.iter().flat_map(|cause| &cause.mistakes);
    let own = all.filter(|it| it.part.unwrap_or(Part::Format) == part);
    let own: Vec<_> = own.map(|it| format!("{}. {}", capitalised(&it.name()), it.advice)).collect();
    let comment = match () {
        () if tally.is_full() => ALL_RIGHT.into(),
        () if !own.is_empty() => own.join("\n"),
        () if tally.tried == 0 => "The output never shows this part working.".into(),
        () => format!("Right in {} of {} checks.", tally.right, tally.tried),
    };
    PartScore { tally, comment, is_unseen: part != Part::Format && tally.tried == 0 }
}

/// The mistakes, and then any symptom that they leave unexplained.
fn causes(marks: &Marks, summary: &str) -> Vec<Cause> {
    let (findings, mut causes) = (&marks.findings, Vec::new());
    let named = || findings.causes.iter().flat_map(|cause| cause.named_and_alike().0);
    // What was lost in parts that have no mistake of their own is put down to the likeliest cause.
    let unnamed = || Part::ALL.into_iter().filter(|part| named().all(|it| it.part != Some(*part)));
    let in_rules = named().filter(|it| it.part.is_some_and(|part| part != Part::Format));
    let likeliest = in_rules.min_by_key(|it| it.part.map(|part| part as usize));
    let likeliest = likeliest.or(named().find(|it| it.part.is_none()));
    let blamed = |mistake: &Mistake| {
        let is_likeliest = !findings.is_unexplained && likeliest == Some(mistake);
        let parts = mistake.part.into_iter().chain(unnamed().filter(|_| is_likeliest));
        parts.map(|part| part as usize).collect()
    };
    for (named, alike) in findings.causes.iter().map(|cause| cause.named_and_alike()) {
        let others: String =
            alike.iter().map(|other| format!(" Or it may be this: {}.", other.name())).collect();
        causes.extend(named.iter().map(|mistake| Cause {
            alike: alike.iter().map(|other| other.kind.into()).collect(),
            detail: mistake.detail.clone(),
            line: mistake.line,
            parts: blamed(mistake),
            is_why_unfinished: mistake.part.is_none(),
            ..Cause::new(mistake.kind, &format!("{}{others}", mistake.advice))
        }));
    }
    let parts = unnamed().map(|part| part as usize).collect();
    if causes.is_empty() || findings.is_unexplained {
        let symptom = summary.strip_prefix(&(words::causes(marks) + "; ")).unwrap_or(summary);
        let advice = "The cause of this was not found, but the example below shows it happening.";
        causes.push(Cause { parts, ..Cause::symptom(symptom, advice) });
    } else if findings.is_unfinished && named().all(|it| it.part.is_some()) {
        let advice = "It must print one frame for each drop in the file, and then end.";
        let symptom = Cause::symptom("does not finish every game", advice);
        causes.push(Cause { parts, is_why_unfinished: true, ..symptom });
    }
    causes
}
