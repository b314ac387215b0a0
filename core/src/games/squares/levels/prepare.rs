//! A level in a setup.

use super::level::Level;
use super::position::Move;
use super::solver::Verdict;
use crate::engine::{Setup, SetupError};

/// The positions looked at for the par of a level that states none: a second's work or less.
const PAR_LIMIT: u64 = 5_000_000;

/// Puts the level's text into the setup, with a par, so that neither a change to the built-in
/// levels nor a better solver can alter a record.
pub(crate) fn with_level_text(mut setup: Setup) -> Result<Setup, SetupError> {
    let built_in = || setup.level.and_then(Level::built_in_text).map(str::to_owned);
    let mut text = setup.text.take().or_else(built_in).unwrap_or_default();
    let level = Level::parse(&text)?;
    if level.par.is_none() {
        let par = match level.solve(PAR_LIMIT) {
            Verdict::Solved(moves) => Move::squares_in(&moves),
            Verdict::Impossible | Verdict::GaveUp { .. } => level.squares,
        };
        text = Level::text_with_par(&text, par);
    }
    Ok(Setup { text: Some(text), ..setup })
}
