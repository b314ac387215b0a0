//! `squares-cli bot`: the strongest Tetris player, for any front end of the Tetris Bot Protocol.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use squares_core::games::tetris::Bot;
use squares_core::text::TextError;

use crate::external_bot::read_line;
use crate::failure::{Answer, Failure, print};
use crate::source::Source;

pub fn run() -> Result<Answer, Failure> {
    let (mut bot, mut input) = (Bot::default(), io::stdin().lock());
    print(&(Bot::greeting() + "\n"))?;
    for number in 1.. {
        let refuse = |cause| Source(Path::new("-")).failure(TextError::at(number, cause));
        let Some(line) = read_line(&mut input).map_err(refuse)? else { break };
        match bot.hear(&line).map_err(refuse)? {
            ControlFlow::Continue(Some(answer)) => print(&(answer + "\n"))?,
            ControlFlow::Continue(None) => {}
            ControlFlow::Break(()) => break,
        }
    }
    Ok(Answer::Yes)
}
