//! A scratch home, with the clock and the clipboard that programs run in it share.

use std::cell::{Cell, RefCell};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use squares_core::{Playthrough, Record, Rng};
use tempfile::TempDir;

use crate::shell::Clock;

/// Stands still until it is set.
pub struct TestClock {
    pub now: Cell<Instant>,
    date: Cell<SystemTime>,
}

impl TestClock {
    pub fn pass_a_day(&self) {
        self.date.set(self.date.get() + Duration::from_secs(24 * 60 * 60));
    }
}

impl Clock for Rc<TestClock> {
    fn now(&self) -> Instant {
        self.now.get()
    }

    /// No two readings are the same, since saves are named by them.
    fn date(&self) -> SystemTime {
        self.date.replace(self.date.get() + Duration::from_micros(1))
    }
}

/// Its `data` and `config` are the program's two folders.
pub struct Home {
    folder: TempDir,
    pub clock: Rc<TestClock>,
    pub clipboard: RefCell<String>,
    /// Whether its programs may open sockets. Random keys must never dial anything.
    pub has_rooms: Cell<bool>,
    starts: Cell<u64>,
}

impl Home {
    pub fn new() -> Rc<Self> {
        let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000);
        let clock = Rc::new(TestClock { now: Instant::now().into(), date: date.into() });
        Rc::new(Self {
            folder: TempDir::new().unwrap(),
            clock,
            clipboard: RefCell::default(),
            has_rooms: false.into(),
            starts: 0.into(),
        })
    }

    /// The seeds of the next program: others than the last one's, but the same in every test run.
    pub fn seeds(&self) -> Rng {
        Rng::stream(0, self.starts.replace(self.starts.get() + 1))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The files in a folder of the store, by name, but for its lock.
    pub fn stored(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path("data").join(folder)).into_iter().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| !path.ends_with(".lock"));
        paths.sort();
        paths
    }
}

/// A file under the project's `tests/`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(name)).unwrap()
}

/// A record that replays to its own result.
pub struct Recorded {
    pub record: Record,
    /// What `squares-cli replay --json` prints for it.
    pub state: Value,
}

impl Recorded {
    #[track_caller]
    pub fn at(path: &Path) -> Self {
        let record = Record::parse(&fs::read_to_string(path).unwrap()).unwrap();
        let played = Playthrough::replay(&record).unwrap();
        assert_eq!(record.outcome, Some(played.outcome()), "{record}");
        Self { state: played.report(), record }
    }

    /// Its inputs without their times, between spaces.
    pub fn actions(&self) -> String {
        Vec::from_iter(self.record.inputs.iter().map(|(_, input)| input.to_string())).join(" ")
    }
}
