//! `sudoku generate`.

use std::hash::{BuildHasher, RandomState};

use squares_core::Rng;
use squares_core::games::sudoku::{Level, Practice, Shape, generate};

use super::output::{Jobs, Output};
use crate::failure::{Answer, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// The cells along the grid, from 4 to 25; a prime only for a jigsaw of 5 or 7
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = clap::value_parser!(u8).range(4..=25))]
    size: u8,
    /// A box's rows and columns, such as 2x6 [default: the squarest for the size]
    #[arg(long = "box", value_name = "RxC", conflicts_with = "size", value_parser = boxes)]
    boxes: Option<Shape>,
    /// Further rules, one or several between commas
    #[arg(long, value_name = "V", value_delimiter = ',')]
    variant: Vec<Variant>,
    /// easy, medium, hard or expert; 4x4 and 5x5 are always easy
    #[arg(long, value_name = "D", default_value = "easy")]
    difficulty: Level,
    /// Make 9x9 puzzles whose hardest step is this, such as skyscraper or w-wing
    #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "boxes", "variant", "difficulty"])]
    technique: Option<Practice>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Variant {
    /// Both diagonals have each digit once
    X,
    /// Regions of any outline stand in for the boxes
    Jigsaw,
    /// Cages have sums, and no digit twice
    Killer,
}

fn boxes(text: &str) -> Result<Shape, &'static str> {
    let shape =
        |(rows, columns): (&str, &str)| Shape::boxed(rows.parse().ok()?, columns.parse().ok()?);
    text.split_once('x').and_then(shape).ok_or("use rows x columns, from 2x2 up to 25 cells")
}

impl Arguments {
    fn shape(&self) -> Result<Shape, String> {
        let (side, has) = (self.size.into(), |variant| self.variant.contains(&variant));
        let plain = match (self.boxes, has(Variant::Jigsaw)) {
            (Some(_), true) => return Err("a jigsaw has no boxes: give --size, not --box".into()),
            (None, true) => Shape::jigsaw(side),
            (boxed, false) => boxed.or(Shape::with_side(side)),
        };
        let plain = plain.ok_or_else(|| format!("no boxes fit a {side}x{side} grid"))?;
        let shape = plain.with_diagonals(has(Variant::X)).with_cages(has(Variant::Killer));
        shape.offers(self.difficulty).map(|()| shape)
    }
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let &Arguments { difficulty, technique, count, seed, jobs, .. } = arguments;
    let shape = arguments.shape().map_err(Failure::Message)?;
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    // Each puzzle has its own stream, so that it does not depend on the count or the threads.
    let make = move |index| {
        let mut output = Output::default();
        let rng = &mut Rng::stream(seed, index);
        let made = match technique {
            Some(technique) => technique.puzzle(rng, &|| false).map(Some),
            None => generate(shape, difficulty, rng, &|| false),
        };
        if let Ok(Some(puzzle)) = made {
            output.add(&puzzle.to_string(), true);
        }
        output
    };
    jobs.print(0..count, Some(count), make, ToString::to_string)
}
