//! A finished game's file. Its name holds all that the lists show, so that one look at a folder
//! lists a mode's games however many they are, and there is no index to go out of step.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use crate::store::disk::record_file;
use crate::store::{Mark, Stamp, Summary, Terms};
use crate::view::GameEntry;

/// A game in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub path: PathBuf,
    pub stamp: Stamp,
    /// See [`Summary::variant`].
    pub variant: String,
    pub mark: Mark,
    pub unranked: bool,
}

impl PastGame {
    /// A game as it would be kept in a mode's `folder`.
    pub fn new(folder: &Path, stamp: Stamp, summary: &Summary, entry: &GameEntry) -> Self {
        let (variant, mark) = (summary.variant(entry), summary.mark());
        let (Mark { won, stars, points, time, pieces, faults }, unranked) =
            (mark, summary.terms.unranked);
        let (setup, end) =
            (variant.replace(", ", ",").replace(' ', "="), ["over", "won"][usize::from(won)]);
        let counts = (pieces.map(|count| format!("_{count}pieces")).unwrap_or_default())
            + &faults.map(|count| format!("_{count}faults")).unwrap_or_default();
        let name = format!("{}_{setup}_{end}_{stars}_{points}_{time}{counts}", stamp.name());
        let path = folder.join(name + if unranked { "_unranked.rec" } else { ".rec" });
        Self { path, stamp, variant, mark, unranked }
    }

    fn parse(path: PathBuf) -> Option<Self> {
        let mut fields = path.file_name()?.to_str()?.strip_suffix(".rec")?.split('_').peekable();
        let stamp = Stamp::parse(fields.next()?)?;
        let variant = fields.next()?.replace(',', ", ").replace('=', " ");
        let mark = Mark {
            won: fields.next()? == "won",
            stars: fields.next()?.parse().ok()?,
            points: fields.next()?.parse().ok()?,
            time: fields.next()?.parse().ok()?,
            pieces: (fields.next_if(|field| field.ends_with("pieces")))
                .and_then(|field| field.strip_suffix("pieces")?.parse().ok()),
            faults: (fields.next_if(|field| field.ends_with("faults")))
                .and_then(|field| field.strip_suffix("faults")?.parse().ok()),
        };
        let unranked = fields.next().is_some();
        Some(Self { path, stamp, variant, mark, unranked })
    }

    /// The terms on which it was played. This opens the file.
    pub fn terms(&self) -> Terms {
        record_file::terms(&self.path)
    }

    /// Whether the two are one game, kept in two places.
    pub fn is(&self, other: &Self) -> bool {
        // Earlier versions counted less.
        let result = |game: &Self| Mark { pieces: None, faults: None, ..game.mark };
        result(self) == result(other)
            && self.variant == other.variant
            && self.unranked == other.unranked
    }
}

/// The games in a mode's folder and those of `bests` that are not, the newest first.
pub fn list(folder: &Path, bests: impl IntoIterator<Item = PastGame>) -> Vec<PastGame> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut games: Vec<_> = files.filter_map(|file| PastGame::parse(file.path())).collect();
    for best in bests {
        if !games.iter().any(|game| game.is(&best)) {
            games.push(best);
        }
    }
    games.sort_unstable_by_key(|game| Reverse(game.stamp));
    games
}
