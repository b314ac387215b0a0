//! A record in the store: a save or a best. Its last line is a comment that sums it up, so that
//! the menus need not replay every game to list them.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use squares_core::text::{self, TextError};
use squares_core::{Millis, Playthrough, Ranking, Record, Status};

use super::files;

const FIRST_LINE: &[u8] = b"squares-replay 1\n";
/// More than the longest summary.
const TAIL: u64 = 256;

/// How a kept game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub mode: String,
    /// 0 if it is not a built-in level.
    pub level: u32,
    /// The value of the mode's choice; `-` if it has none.
    pub choice: String,
    pub speed: u32,
    pub won: bool,
    pub stars: u8,
    pub score: u64,
    pub time: Millis,
}

impl Summary {
    pub fn of(played: &Playthrough) -> Self {
        Self {
            mode: played.setup().mode.name.into(),
            level: played.setup().level.unwrap_or(0),
            choice: played.setup().choice().unwrap_or("-").into(),
            speed: played.setup().speed,
            won: played.status() == Status::Won,
            stars: played.stars().unwrap_or(0),
            score: played.score().unwrap_or(0),
            time: played.now(),
        }
    }

    /// Whether this game is better than `other`, or than no game at all.
    pub fn beats(&self, other: Option<&Self>, ranking: Ranking) -> bool {
        // In a level, winning matters more than points; and stars always come first.
        let merit = |game: &Self| (game.won && game.level > 0, game.stars, game.score);
        match ranking {
            Ranking::Score => merit(self) > other.map(merit).unwrap_or_default(),
            Ranking::Time => {
                self.won
                    && other.is_none_or(|other| (other.stars, self.time) < (self.stars, other.time))
            }
            Ranking::Unranked => false,
        }
    }

    fn line(&self) -> String {
        let Self { mode, level, choice, speed, won, stars, score, time } = self;
        let setup = format!("mode {mode} level {level} choice {choice} speed {speed}");
        format!("# {setup} won {won} stars {stars} score {score} time {time}\n")
    }

    fn parse(line: &str) -> Option<Self> {
        let values: Vec<_> = line.strip_prefix("# mode ")?.split(' ').step_by(2).collect();
        let [mode, level, choice, speed, won, stars, score, time] = values[..] else { return None };
        Some(Self {
            mode: mode.into(),
            level: level.parse().ok()?,
            choice: choice.into(),
            speed: speed.parse().ok()?,
            won: won.parse().ok()?,
            stars: stars.parse().ok()?,
            score: score.parse().ok()?,
            time: time.parse().ok()?,
        })
    }
}

/// Why a kept game cannot be had.
pub enum Trouble {
    /// It cannot be opened just now, which says nothing about what is in it.
    Unreadable(io::Error),
    /// It is damaged or from a newer version; the message says where it is now.
    SetAside(String),
}

pub fn write(path: &Path, record: &Record, summary: &Summary) -> io::Result<()> {
    files::make_room(path)?;
    files::replace(path, &format!("{record}{}", summary.line()))
}

/// Reads a kept game and checks it in full.
pub fn load(path: &Path) -> Result<Playthrough, Trouble> {
    let file = File::open(path).map_err(Trouble::Unreadable)?;
    let replay = || {
        let record = Record::parse(&text::read(file, Record::MAX_BYTES)?)?;
        let played = Playthrough::replay(&record)?;
        match record.outcome {
            Some(outcome) if outcome == played.outcome() => Ok(played),
            Some(_) => Err(TextError::whole("it does not replay to its own result")),
            None => Err(TextError::whole("it is cut short")),
        }
    };
    replay().map_err(|fault| Trouble::SetAside(files::set_aside(path, &fault)))
}

/// Sums up a kept game: from its last line if both ends look right, or else by playing it.
fn summary(path: &Path) -> Result<Summary, Trouble> {
    let from_ends = || {
        let (mut file, mut head, mut tail) =
            (File::open(path).ok()?, [0; FIRST_LINE.len()], Vec::new());
        file.read_exact(&mut head).ok().filter(|()| head == FIRST_LINE)?;
        file.seek(SeekFrom::Start(file.metadata().ok()?.len().saturating_sub(TAIL))).ok()?;
        file.read_to_end(&mut tail).ok()?;
        Summary::parse(String::from_utf8_lossy(&tail).strip_suffix('\n')?.lines().last()?)
    };
    from_ends().map_or_else(|| load(path).map(|played| Summary::of(&played)), Ok)
}

/// The kept games in a folder, by name. Messages about damaged ones are added to `messages`.
pub fn list(folder: &Path, messages: &mut Vec<String>) -> Vec<(PathBuf, Summary)> {
    let mut found = Vec::new();
    for path in paths(folder) {
        match summary(&path) {
            Ok(summary) => found.push((path, summary)),
            Err(Trouble::SetAside(message)) => messages.push(message),
            Err(Trouble::Unreadable(_)) => {}
        }
    }
    found
}

fn paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_record = |path: &PathBuf| path.extension() == Some("rec".as_ref()) && path.is_file();
    let mut paths: Vec<_> = entries.filter(is_record).collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(stars: u8, time: Millis) -> Summary {
        let (mode, choice) = ("easy".into(), "9".into());
        Summary { mode, level: 0, choice, speed: 5, won: true, stars, score: 0, time }
    }

    #[test]
    fn a_summary_reads_back() {
        assert_eq!(Summary::parse(won(2, 99).line().trim_end()), Some(won(2, 99)));
    }

    #[test]
    fn more_stars_beat_a_quicker_time() {
        let beats = |a: Summary, b| a.beats(Some(&b), Ranking::Time);
        assert!(beats(won(3, 900), won(1, 5)) && !beats(won(1, 5), won(3, 900)));
        assert!(beats(won(3, 899), won(3, 900)) && !beats(won(3, 900), won(3, 900)));
    }
}
