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
    pub stored: Value,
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

        let (is_alone, mut given, mut resubmitted) = (new.len() == 1, Vec::new(), Vec::new());
        for (submission, place) in new.into_iter().zip(places) {
            let versions = vec![version(&submission)];
            let entry = Entry { submission, download: download.clone(), versions };
            given.push(place.unwrap_or(entries.len()));
            match place {
                Some(at) => resubmitted.extend(entries[at].update(entry, is_alone).then_some(at)),
                None => entries.push(entry),
            }
        }
        let stored = entries.to_json();
        let submissions = entries.into_iter().map(|it| it.into_current(languages)).collect();
        Self { submissions, given, resubmitted, stored }
    }
}

impl Entry {
    /// Takes work, and says whether it differs. To mark the first download again does not undo a
    /// resubmission, but to name the old work alone does.
    fn update(&mut self, mut new: Self, is_alone: bool) -> bool {
        let version = new.versions[0];
        let is_same = self.versions.last() == Some(&version);
        let is_in_place = new.download.is_some() && new.download == self.download;
        if self.versions.contains(&version) && !is_same && !is_alone && !is_in_place {
            return false;
        } else if new.submission.student.system == System::ByHand {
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
