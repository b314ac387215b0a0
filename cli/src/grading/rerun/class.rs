//! The latest work of every student who was ever marked into a folder.

use std::fs;
use std::path::{self, Path};

use serde_json::Value;

use crate::grading::intake::naming::{Student, System};
use crate::grading::intake::roster::{self, Roster};
use crate::grading::intake::submission::Submission;
use crate::grading::running::language::Language;
use crate::grading::tasks::stored::{Stored, checksum, objects};
use crate::grading::tasks::task::Work;

/// A submission as it was read, before any roster had a say.
struct Entry {
    submission: Submission,
    /// The download that it came in, if it did.
    download: Option<String>,
    /// The checksums of all that the student has handed in, with this last.
    versions: Vec<usize>,
}

objects! { Entry { submission, download, versions } }

pub struct Class {
    pub submissions: Vec<Submission>,
    /// The places of those that this run was given, in its order.
    pub given: Vec<usize>,
    /// The places of those that replace other work.
    pub resubmitted: Vec<usize>,
    /// The places of those whose work is older than what the folder has.
    pub superseded: Vec<usize>,
    pub stored: Value,
}

/// What a run's work is to the class that the folder has.
pub enum Fit {
    /// That class again, perhaps with changes.
    Whole,
    /// A few resubmissions, or latecomers.
    Part,
    /// It may be a resubmission, but this name does not say whose.
    Stranger(String),
    /// Another class or assignment, to which no old work may be carried over.
    Other,
}

/// No download says which assignment it is of, so the roster and the work itself must tell.
pub fn fit(stored: &Value, new: &[Submission], roster: Option<&Roster>) -> Fit {
    let entries = Vec::<Entry>::from_json(stored).unwrap_or_default();
    let places = recognise(&entries, new, roster);
    let found: Vec<_> = new.iter().zip(places).filter_map(|(it, at)| Some((it, at?))).collect();
    let unchanged = found.iter().filter(|(it, at)| entries[*at].versions.contains(&version(it)));
    let is_seen = 2 * unchanged.count() >= new.len().min(entries.len());
    if roster.is_some_and(Roster::is_another) {
        return if is_seen && found.len() == entries.len() { Fit::Whole } else { Fit::Other };
    }
    let students: Vec<_> = new.iter().map(|it| &it.student).collect();
    let is_listed = roster::rows_of(roster, &[], &students).1.iter().any(|it| !it.is_empty());
    let is_known = is_listed || !found.is_empty();
    // An old mark would be uploaded in place of the new.
    let is_stranger = |student: &Student| {
        let has_ids = entries.iter().any(|it| it.submission.student.system != System::ByHand);
        student.system == System::ByHand && (roster.is_some() || has_ids && student.id.is_empty())
    };
    match students[..] {
        [_] if entries.len() == 1 && is_known => Fit::Whole,
        [_] if entries.len() == 1 => Fit::Other,
        [one] if !is_known && is_stranger(one) => Fit::Stranger(one.name.clone()),
        [_] => Fit::Part,
        _ if is_known && 2 * new.len() < entries.len() => Fit::Part,
        _ if is_seen => Fit::Whole,
        _ => Fit::Other,
    }
}

impl Class {
    /// The class that an earlier run `stored`, with these submissions added or put in place.
    pub fn new(
        stored: &Value,
        new: Vec<Submission>,
        download: Option<&Path>,
        roster: Option<&Roster>,
        languages: &[Language],
    ) -> Self {
        let download = download.and_then(|it| Some(path::absolute(it).ok()?.display().to_string()));
        let mut entries = Vec::<Entry>::from_json(stored).unwrap_or_default();
        let mut places = recognise(&entries, &new, roster);
        // Within a download that was seen before, the marker has renamed or removed this folder.
        let is_from_it = |entry: &Entry| download.is_some() && entry.download == download;
        if places.iter().flatten().any(|at| is_from_it(&entries[*at])) {
            let is_gone = |at: usize, entry: &Entry| {
                let is_by_hand = entry.submission.student.system == System::ByHand;
                is_by_hand
                    && is_from_it(entry)
                    && entry.versions.len() == 1
                    && !places.contains(&Some(at))
            };
            let staying = entries.into_iter().enumerate().filter(|(at, it)| !is_gone(*at, it));
            entries = staying.map(|(_, entry)| entry).collect();
            places = recognise(&entries, &new, roster);
        }

        let is_alone = new.len() == 1;
        let (mut given, mut resubmitted, mut superseded) = (Vec::new(), Vec::new(), Vec::new());
        for (submission, place) in new.into_iter().zip(places) {
            let versions = vec![version(&submission)];
            let entry = Entry { submission, download: download.clone(), versions };
            given.push(place.unwrap_or(entries.len()));
            match place {
                // To mark the first download again does not undo a resubmission, but to name the
                // old work alone does.
                Some(at) if !is_alone && entries[at].supersedes(&entry) => superseded.push(at),
                Some(at) => resubmitted.extend(entries[at].update(entry).then_some(at)),
                None => entries.push(entry),
            }
        }
        let stored = entries.to_json();
        let submissions = entries.into_iter().map(|it| it.into_current(languages)).collect();
        Self { submissions, given, resubmitted, superseded, stored }
    }
}

impl Entry {
    /// Whether this has replaced that work, which came from somewhere else.
    fn supersedes(&self, other: &Self) -> bool {
        let is_in_place = other.download.is_some() && other.download == self.download;
        let version = &other.versions[0];
        self.versions.contains(version) && self.versions.last() != Some(version) && !is_in_place
    }

    /// Takes work, and says whether it differs.
    fn update(&mut self, mut new: Self) -> bool {
        let version = new.versions[0];
        let is_same = self.versions.last() == Some(&version);
        if new.submission.student.system == System::ByHand {
            new.submission.student = self.submission.student.clone();
            new.submission.return_name = self.submission.return_name.take();
        }
        self.versions.extend((!is_same).then_some(version));
        (self.submission, self.download) = (new.submission, new.download);
        !is_same
    }

    /// The submission with the commands of today's rubric, and no path that has gone stale.
    fn into_current(mut self, languages: &[Language]) -> Submission {
        match &mut self.submission.work {
            Work::Source(source) => {
                let now = languages.iter().find(|it| it.name == source.language.name);
                source.language = now.unwrap_or(&source.language).clone();
                source
                    .origin
                    .take_if(|path| !fs::read(path).is_ok_and(|it| it == source.main.bytes));
            }
            Work::Executable(path) if !path.exists() => {
                self.submission.work = Work::Unread(format!("{} is gone", path.display()));
            }
            _ => {}
        }
        self.submission
    }
}

fn version(Submission { work, return_name, .. }: &Submission) -> usize {
    let files = match work {
        Work::Source(source) => [source.main.to_json(), source.companions.to_json()].into(),
        other => other.to_json(),
    };
    checksum(format!("{return_name:?} {files}")) as usize
}

/// For each new submission, the entry that is the same student's. Surer signs go first.
fn recognise(entries: &[Entry], new: &[Submission], roster: Option<&Roster>) -> Vec<Option<usize>> {
    let known: Vec<_> = entries.iter().map(|entry| &entry.submission.student).collect();
    let new: Vec<_> = new.iter().map(|submission| &submission.student).collect();
    let (known_rows, new_rows) = roster::rows_of(roster, &known, &new);
    let is_by_hand = |student: &Student| student.system == System::ByHand;
    let tests: [&dyn Fn(usize, usize) -> bool; 3] = [
        &|n, k| {
            (new[n].system, &new[n].id, &new[n].name)
                == (known[k].system, &known[k].id, &known[k].name)
        },
        &|n, k| match (is_by_hand(new[n]), is_by_hand(known[k])) {
            (false, false) => (new[n].system, new[n].key()) == (known[k].system, known[k].key()),
            (true, false) => new[n].name == known[k].id,
            (_, true) => false,
        },
        &|n, k| {
            let is_same_row = !new_rows[n].is_empty() && new_rows[n] == known_rows[k];
            is_same_row && (is_by_hand(new[n]) || is_by_hand(known[k]))
        },
    ];
    let (mut places, mut is_taken) = (vec![None; new.len()], vec![false; known.len()]);
    for is_same in tests {
        for (n, place) in places.iter_mut().enumerate().filter(|(_, place)| place.is_none()) {
            *place = (0..known.len()).find(|k| !is_taken[*k] && is_same(n, *k));
            place.iter().for_each(|k| is_taken[*k] = true);
        }
    }
    places
}
