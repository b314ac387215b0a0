//! The ways to get one step of a drop wrong. `model` plays them, and `catalogue` names them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    // The fall of the square.
    LeftColumnOnly,
    RightColumnOnly,
    LowerColumn,
    BothColumnsBlock,
    SlidesUnder,
    LowestEmptyRow,
    LowestHole,
    HeightFromCells,
    /// With these three, a program keeps each column's height in an array of its own.
    HeightsAddedUp,
    HeightsNeverLowered,
    HeightsOnlyLowered,
    NeverAtLastColumn,
    OneColumnLeft,
    StopsAboveFloor,
    StopsAboveCells,
    SinksIntoCells,
    AlwaysOnFloor,
    NeverFalls,
    ForgetsWell,
    /// The rows and columns that a square is given.
    Shape(usize, usize),
    // Taking rows out.
    NeverClears,
    SkipsRow,
    OneRowAtATime,
    KeepsTopRow,
    TopRowNotMoved,
    TopRowLost,
    OverlooksColumn(usize),
    OverlooksFloor,
    /// One flag serves for every row, so the scan is over at the first that is not full.
    FlagKeptFromFloor,
    FlagKeptFromTop,
    /// One counter of cells serves for every row, so a row goes if the sum so far is ten.
    CounterKeptFromFloor,
    CounterKeptFromTop,
    AnyCellFillsRow,
    EveryRowIsFull,
    ColumnNotMoved(usize),
    ClearsFloorInstead,
    /// It shows only in a program that also loosens wrongly.
    LeavesGap,
    // Coming loose.
    NeverLoosens,
    AlwaysLoosens,
    /// Also after a drop that fills no row, though then it does not look for full rows again.
    AlwaysLoosensUnchecked,
    /// Cells above the cleared rows fall as far as they can.
    LoosensAbove,
    /// They fall no further than to where the cleared rows were.
    LoosensDownToClear,
    LoosensBelow,
    FallsAtMost(usize),
    LoosensOneCell,
    LoosensFromTheTop,
    LoosensOwnColumns,
    LeavesHanging(usize),
    LoosensShortOfFloor,
    LoosensByCopying,
    LoosensUpwards,
    // The second clear.
    NoSecondClear,
    /// Only the square's own rows are ever looked at, so rows left full stay for good.
    OwnRowsOnly,
    SecondClearTakes(usize),
    /// No mistakes, but ways to write the rules in which a mistake shows differently: cells fall
    /// once more at the end of a drop that clears, or only after a second clear that takes a row.
    LoosensAgain,
    LoosensAfterSecondClear,
    // The count.
    CascadeUncounted,
    CascadeOnlyCounted,
    LastClearCounted,
    FirstClearCountedTwice,
    RunningTotal,
    CountAsCharacter,
    CountLastDigit,
    CountFirstDigit,
    CountsClears,
    CountAtMost(i64),
    CountTimes(i64),
    CountPlus(i64),
    /// Only for a drop that clears.
    ClearsPlus(i64),
    CountKept,
    CountLags,
    // The frame.
    ColumnFromOne,
    DropNumberAsColumn(i64),
    NumbersSwapped,
    PrintsBeforeDrop,
    PrintsBeforeClear,
    PrintsBeforeLoosening,
    UpsideDown,
    Mirrored,
    HidesTopRow,
    HidesFloorRow,
    HidesLastColumn,
}

/// The flaws that leave a whole part out.
pub const OMISSIONS: [Flaw; 4] =
    [Flaw::Shape(0, 0), Flaw::NeverClears, Flaw::NeverLoosens, Flaw::CountAtMost(0)];

/// Other right ways to play a drop: full rows are emptied where they are, and falling does the rest.
pub const OTHER_RIGHT_WAYS: [[Flaw; 2]; 2] =
    [[Flaw::LeavesGap, Flaw::LoosensAgain], [Flaw::LeavesGap, Flaw::LoosensAfterSecondClear]];
