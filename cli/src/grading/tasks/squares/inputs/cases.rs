//! The drop files that programs are marked on.

use std::path::{Path, PathBuf};

use squares_core::Rng;
use squares_core::games::squares::{LAST_COLUMN, drop_square};

use super::{drops, generate};
use crate::failure::Failure;
use crate::source::Source;

/// The file that the exam has a program read.
pub const INPUT: &str = "squares1.txt";
/// How many cases there are unless the marker says.
pub const DEFAULT_COUNT: &str = "50";
pub const MAX_COUNT: usize = 10_000;
/// A case's output is kept in memory while it is judged, 358 bytes for each drop.
const MAX_DROPS: usize = 100_000;

const SAMPLES: [(&str, &str); 2] = [
    ("sample-1", include_str!("samples/squares1.txt")),
    ("sample-2", include_str!("samples/squares2.txt")),
];

/// Games found by search, a digit for each drop. The tests below say what they cover.
const EDGES: [(&str, &str); 18] = [
    ("one-drop", "4"),
    ("every-column", "6204687081144630648828026773023550582208044622888475520721"),
    ("clear-2", "06842"),
    ("clear-4", "15836640802"),
    ("clear-6", "8620850286406442"),
    ("clear-8", "486842213680606244008"),
    ("clear-10", "63408002701224268846854608"),
    ("clear-12", "336088688103504227470502248264680"),
    ("top-row-1", "682614806484464075612864002204810648866854888272151023"),
    ("top-row-2", "30786714420360714628702745025267424330015"),
    ("one-gap-1", "08062780828444416244038068658805416208262"),
    ("one-gap-2", "4267052024860868306084238860478024203164882605"),
    ("every-height-1", "42867020824604466028280446208641802743715380684602168448206"),
    ("every-height-2", "275052700573240186386852070351368284604483315516828014"),
    ("every-height-3", "042682682042846185648046268060003"),
    ("every-height-4", "442087126407052663681824462083085"),
    ("long-falls-1", "643041253567162148220044584840287717288606"),
    ("long-falls-2", "28864825326652326638570"),
];

/// The lengths of the first seeded games. The long ones overflow the arrays that students declare.
const LENGTHS: [usize; 4] = [60, 300, 1100, 10_100];
/// The length of the others. Only the start of a game can use the odd columns.
const SHORT: usize = 80;

#[derive(Clone, Debug, Hash)]
pub struct Case {
    pub name: String,
    pub drops: Vec<u8>,
    pub last_newline: bool,
}

impl Case {
    fn new(name: impl Into<String>, drops: Vec<u8>) -> Self {
        Self { name: name.into(), drops, last_newline: true }
    }

    /// This case with other drops.
    pub fn with(&self, drops: &[u8]) -> Self {
        Self { name: self.name.clone(), drops: drops.to_vec(), last_newline: self.last_newline }
    }

    /// Whether it is one of the exam's samples, whose output the students have.
    pub fn is_sample(&self) -> bool {
        SAMPLES.iter().any(|(name, _)| self.name == *name)
    }

    /// The contents of squares1.txt.
    pub fn file(&self) -> Vec<u8> {
        let mut file: Vec<_> = self.drops.iter().copied().flat_map(drops::line).collect();
        if !self.last_newline {
            file.pop();
        }
        file
    }
}

/// The first `count` of the built-in cases: the fixed ones, then games made from the seed.
pub fn built_in(count: usize, seed: u64) -> Vec<Case> {
    let seeded = (0..).map(|index| {
        let rng = Rng::stream(seed, index as u64);
        let number = index + 1;
        match LENGTHS.get(index) {
            None if index % 3 == 0 => {
                Case::new(format!("overflow-{number}"), random_until_full(rng))
            }
            length => {
                let drops = generate::game(rng).take(*length.unwrap_or(&SHORT));
                Case::new(format!("game-{number}"), drops.collect())
            }
        }
    });
    fixed().into_iter().chain(seeded).take(count).collect()
}

/// The first cases that are not long, as many as there are fixed ones: enough to judge every part
/// of a program that has to be run again.
pub fn quick<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<Case> {
    let short = cases.into_iter().filter(|case| case.drops.len() <= drops::LONG_GAME);
    short.take(SAMPLES.len() + EDGES.len() + 1).cloned().collect()
}

/// The cases that no seed changes.
pub fn fixed() -> Vec<Case> {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
    let all = SAMPLES.iter().chain(&EDGES);
    let unended = Case { last_newline: false, ..Case::new("no-last-newline", vec![0, 8, 3]) };
    all.map(|(name, text)| Case::new(*name, digits(text))).chain([unended]).collect()
}

/// Random drops until no square fits: these give steep, ragged wells, which `generate` avoids.
fn random_until_full(mut rng: Rng) -> Vec<u8> {
    let mut well = Default::default();
    let next = || {
        let mut columns: Vec<_> = (0..=LAST_COLUMN as u8).collect();
        rng.shuffle(&mut columns);
        columns.into_iter().find(|column| drop_square(&mut well, usize::from(*column)).is_some())
    };
    std::iter::from_fn(next).take(SHORT).collect()
}

/// Every `.txt` file in a folder, in order of name.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>, Failure> {
    let failure = |cause: &str| Failure::Message(format!("{}: {cause}", folder.display()));
    let mut paths = Source(folder).entries()?;
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt")));
    if paths.is_empty() {
        return Err(failure("no cases: the folder has no .txt files"));
    } else if paths.len() > MAX_COUNT {
        return Err(failure(&format!("more than the limit of {MAX_COUNT} cases")));
    }
    let read = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Case::new(name, drops::read(Source(path), MAX_DROPS)?))
    };
    paths.iter().map(read).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use squares_core::Well;
    use squares_core::games::squares::{ROWS, landing_row};

    use super::*;

    /// One drop of a fixed case.
    struct Step {
        before: Well,
        column: usize,
        row: usize,
        cleared: usize,
    }

    /// Asserts that over all the fixed cases, `values` gives exactly these.
    #[track_caller]
    fn covers<V>(expected: impl IntoIterator<Item = usize>, values: impl Fn(&Step) -> V)
    where
        V: IntoIterator<Item = usize>,
    {
        let mut found = BTreeSet::new();
        for case in fixed() {
            let mut well = Well::default();
            for column in case.drops.into_iter().map(usize::from) {
                let (before, row) = (well, landing_row(&well, column).unwrap());
                let cleared = drop_square(&mut well, column).unwrap();
                found.extend(values(&Step { before, column, row, cleared }));
            }
        }
        assert_eq!(found, expected.into_iter().collect());
    }

    fn columns(holds: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..Well::COLUMNS).filter(|column| holds(*column)).collect()
    }

    #[test]
    fn there_is_a_clear_of_every_size_and_at_every_height() {
        // Squares come in pairs of rows, and so do clears.
        covers((0..=12).step_by(2), |step| [step.cleared]);
        covers((0..ROWS).step_by(2), |step| (step.cleared > 0).then_some(step.row));
    }

    #[test]
    fn every_column_is_tried_at_the_top_and_on_either_edge_of_a_ledge() {
        let height = |step: &Step, right| step.before.height(step.column + right);
        covers(0..=8, |step| (step.row == ROWS - 2).then_some(step.column));
        // No game makes an outer column higher than its neighbour for a square to rest on.
        covers(1..=8, |step| (height(step, 0) > height(step, 1)).then_some(step.column));
        covers(0..=7, |step| (height(step, 0) < height(step, 1)).then_some(step.column));
    }

    #[test]
    fn every_column_has_cells_in_the_top_row_and_holes_below_at_some_clear() {
        covers(0..10, |step| columns(|c| step.cleared > 0 && step.before.height(c) == ROWS));
        covers(0..10, |step| {
            let has_hole = |c| step.before.column(c).count_below(step.row) < step.row;
            columns(|c| step.cleared > 0 && has_hole(c))
        });
    }

    #[test]
    fn every_built_in_case_is_valid_and_has_its_own_name() {
        let cases = built_in(100, 7);
        assert!(cases.iter().all(|case| drops::play(&case.drops).is_some()));
        assert_eq!(cases.iter().map(|case| &case.name).collect::<BTreeSet<_>>().len(), 100);
    }
}
