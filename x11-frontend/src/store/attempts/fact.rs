//! What can be known of a game from earlier tries at it.

#[derive(Clone, Copy)]
pub enum Fact {
    /// A hint was asked for in this puzzle, in whichever mode.
    Hinted,
    /// This day's game was begun.
    Tried,
    /// It was begun again, which ends the first try.
    Retried,
}
