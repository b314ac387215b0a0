//! The words for the model's flaws, part by part. The commonest come first.
//!
//! Different code can print the same frames, so a name must be true of any program that does.

use super::flaw::{Flaw, Flaw::*, OMISSIONS};
use super::mistake::Mistake;
use crate::grading::tasks::squares::part::Part;

/// The ways in which a mistake is made, its name, and the advice.
type Entry = (&'static [Flaw], &'static str, &'static str);

/// Every known mistake in the rules.
pub fn all() -> impl Iterator<Item = (&'static [Flaw], Mistake)> {
    let parts = [
        (Part::Loosening, LOOSENING),
        (Part::Count, COUNT),
        (Part::Falling, FALLING),
        (Part::Clearing, CLEARING),
        (Part::Format, FORMAT),
    ];
    parts.into_iter().flat_map(|(part, entries)| {
        entries.iter().map(move |(flaws, name, advice)| {
            let is_omission = OMISSIONS.contains(&flaws[0]);
            (*flaws, Mistake { part: Some(part), is_omission, ..Mistake::new(name, advice) })
        })
    })
}

#[rustfmt::skip]
pub const LOOSENING: &[Entry] = &[
    (&[NeverLoosens], "never loosens",
        "After a clear, every cell must come loose and fall on its own."),
    (&[AlwaysLoosens, AlwaysLoosensUnchecked], "loosens after every drop",
        "The square stays in one piece, and overhangs must stay after a drop that fills no row."),
    (&[LoosensAbove, LoosensDownToClear], "loosens only above the cleared rows",
        "The cells below those rows come loose too."),
    (&[NoSecondClear, OwnRowsOnly], "no second clear",
        "Rows that the falling cells fill must go too, in the same drop."),
    (&[SecondClearTakes(1), SecondClearTakes(2)], "the second clear stops too soon",
        "Every row that the falling cells fill must go, and there can be ten of them."),
    (&[LoosensBelow], "loosens only below the cleared rows",
        "The cells above those rows come loose too."),
    (&[FallsAtMost(1), LoosensOneCell, LoosensFromTheTop], "loosens in one pass",
        "Every cell must keep falling until it rests on the floor or a cell."),
    (&[FallsAtMost(2), FallsAtMost(3), FallsAtMost(4), FallsAtMost(5), FallsAtMost(8),
        FallsAtMost(9), FallsAtMost(10)], "loose cells stop falling too soon",
        "A cell may have 12 rows to fall: go on until nothing moves."),
    (&[LoosensOwnColumns], "loosens only the square's columns",
        "Cells come loose in all ten columns."),
    (&[LeavesHanging(9)], "leaves column 9 hanging",
        "Cells come loose in all ten columns."),
    (&[LeavesHanging(0)], "leaves column 0 hanging",
        "Cells come loose in all ten columns."),
    (&[LoosensShortOfFloor], "loose cells never reach the floor",
        "A loose cell can fall into the bottom row too."),
    (&[LoosensUpwards], "loose cells fall upwards",
        "Cells fall towards the floor, which is the row that is printed last."),
    (&[LoosensByCopying], "falling cells leave a copy behind",
        "When a cell moves down, the place that it came from must be emptied."),
];

#[rustfmt::skip]
pub const COUNT: &[Entry] = &[
    (&[CascadeUncounted], "cascade not counted",
        "Rows that the falling cells fill count for the same drop."),
    (&[CascadeOnlyCounted, LastClearCounted], "first clear not counted",
        "The second count must be added to the first, not replace it."),
    (&[RunningTotal], "counts a running total",
        "The count starts from 0 at each drop."),
    (&[CountAsCharacter, CountLastDigit, CountFirstDigit], "count cut to one digit",
        "A drop can clear 10 or 12 rows."),
    (&[CountAtMost(0)], "never reports a cleared row",
        "The caption must give the number of rows that this drop cleared."),
    (&[CountAtMost(1), CountsClears], "counts clears, not rows",
        "Add one for each row that goes, not one for each time that rows go."),
    (&[CountAtMost(4), CountAtMost(8), CountAtMost(9), CountAtMost(10)], "the count has a ceiling",
        "A drop can clear up to 12 rows."),
    (&[CountTimes(2), FirstClearCountedTwice], "counts rows twice",
        "Each cleared row adds one to the count."),
    (&[CountTimes(10)], "counts cells, not rows",
        "Each cleared row adds one to the count."),
    (&[CountPlus(1), CountPlus(-1), ClearsPlus(1), ClearsPlus(-1)], "the count is off by one",
        "The count starts from 0, and each cleared row adds one."),
    (&[CountKept], "keeps the count of an earlier drop",
        "The count is 0 for a drop that fills no row."),
    (&[CountLags], "prints each count one drop late",
        "A caption gives the rows that its own drop cleared."),
    (&[NumbersSwapped], "swaps the column and the count",
        "The caption gives the column first, and then the rows cleared."),
];

#[rustfmt::skip]
const FALLING: &[Entry] = &[
    (&[LeftColumnOnly], "looks only under the left cell",
        "The square stops when either of its columns meets a cell."),
    (&[RightColumnOnly], "looks only under the right cell",
        "The square stops when either of its columns meets a cell."),
    (&[LowerColumn, BothColumnsBlock], "stops only when both columns are blocked",
        "The square stops when either of its columns meets a cell: it rests on the higher one."),
    (&[SlidesUnder, LowestEmptyRow, LowestHole], "slides under overhangs",
        "The square stops at the first cell in its way, not in the lowest gap that fits."),
    (&[HeightFromCells, HeightsAddedUp], "takes a column's height from its number of cells",
        "A column can have gaps under an overhang: its height is that of its highest cell."),
    (&[HeightsNeverLowered, HeightsOnlyLowered], "column heights are out of date after a clear",
        "Once rows have gone and cells have fallen, every height must be worked out again."),
    (&[NeverAtLastColumn], "moves column 8 to 7",
        "A square at column 8 fits: it covers columns 8 and 9."),
    (&[OneColumnLeft], "lands one column to the left",
        "Columns count from 0, and the number in the file is the square's left column."),
    (&[StopsAboveFloor], "stops one row above the floor",
        "The square falls until its lower cells are in the bottom row."),
    (&[StopsAboveCells], "stops one row too high",
        "The square falls until it touches the floor or a cell."),
    (&[SinksIntoCells], "sinks one row into the stack",
        "Look at the row below the square's lower cells before moving it down."),
    (&[ForgetsWell], "empties the well before each drop",
        "The well is set up once, before the loop, and keeps its cells from drop to drop."),
    (&[Shape(1, 2), Shape(2, 1), Shape(1, 1)], "the square is not two by two",
        "A square fills four cells: two rows of its column and of the next."),
    (&[AlwaysOnFloor], "squares do not stack",
        "The square stops on top of the cells in its way."),
    (&[NeverFalls], "squares stay at the top",
        "The square falls until it touches the floor or a cell."),
    (&[Shape(0, 0)], "no square ever shows in the well",
        "Each number in the file drops a square: fill its four cells before printing the well."),
];

#[rustfmt::skip]
const CLEARING: &[Entry] = &[
    (&[NeverClears], "never clears",
        "Full rows must go."),
    (&[SkipsRow], "skips the row after a cleared one",
        "The row that moves down into a cleared row's place must be looked at too."),
    (&[OneRowAtATime], "clears one row at a time",
        "The scan must go on after the first full row."),
    (&[KeepsTopRow], "top row not blanked",
        "When the rows move down, the top row must be emptied."),
    (&[TopRowNotMoved, TopRowLost], "the top row does not move down",
        "Every row above a cleared one moves down, the top row too."),
    (&[OverlooksColumn(9), OverlooksColumn(0)], "takes nine cells for a full row",
        "The test for a full row must look at all ten columns, from 0 to 9."),
    (&[OverlooksFloor], "never clears the bottom row",
        "The scan for full rows must cover all 16."),
    (&[FlagKeptFromFloor], "clears only full rows at the bottom of the well",
        "A full row must go even if a row below it has gaps. Test each of the 16 rows by itself."),
    (&[FlagKeptFromTop], "clears only full rows at the top of the well",
        "A full row must go even if a row above it has gaps. Test each of the 16 rows by itself."),
    (&[CounterKeptFromFloor, CounterKeptFromTop], "counts on from one row into the next",
        "The count of a row's cells must start again from 0 for each row."),
    (&[AnyCellFillsRow, EveryRowIsFull], "takes rows with gaps for full",
        "A row is full only if all ten of its cells are filled."),
    (&[ColumnNotMoved(9), ColumnNotMoved(0)], "a clear leaves out one column",
        "When rows move down, all ten columns move, from 0 to 9."),
    (&[ClearsFloorInstead], "clears the bottom rows instead of the full ones",
        "Only the rows above a full one move down: those below it stay."),
    (&[LeavesGap], "empties full rows and moves nothing down",
        "The rows above a cleared one must move down into its place."),
    (&[PrintsBeforeClear], "prints before clearing",
        "A frame shows the well after its rows have gone."),
    (&[PrintsBeforeLoosening], "prints before the loose cells fall",
        "A frame shows the well when the whole drop is over, the second clear included."),
];

#[rustfmt::skip]
const FORMAT: &[Entry] = &[
    (&[ColumnFromOne], "counts columns from 1",
        "The caption gives the column as it is in the file."),
    (&[DropNumberAsColumn(0), DropNumberAsColumn(1)], "prints the drop's number as its column",
        "The caption gives the column as it is in the file."),
    (&[PrintsBeforeDrop], "prints the well before the drop",
        "A frame shows the well after its square has landed."),
    (&[UpsideDown], "prints the well upside down",
        "The floor's row comes last."),
    (&[Mirrored], "prints the well mirrored",
        "Column 0 is on the left."),
    (&[HidesTopRow], "does not print the top row",
        "A frame has all 16 rows."),
    (&[HidesFloorRow], "does not print the bottom row",
        "A frame has all 16 rows."),
    (&[HidesLastColumn], "does not print column 9",
        "A row has all ten cells."),
];
