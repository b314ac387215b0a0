//! Reading drop files as people save them.
//!
//! The text is cut into `lines`, so nothing depends on how it arrives. Below any `titles`, the
//! first lines show the file's `form`, whose parser then takes each line or says why not.

mod form;
mod lines;
mod list;
mod table;
mod titles;
mod words;

use std::io::Read;

use crate::text::TextError;
use form::{Form, is_lone_drop};
use lines::DropLines;
pub use lines::Found;
use titles::{Titles, is_worded};
use words::Line;

/// Enough rows for a count from 0 to pass the last column.
const MAX_HELD: usize = 12;

/// Calls `take` with what a file has, as it arrives. If it `is_typed`, no line waits for the next.
pub fn read_drops<E: From<TextError>>(
    source: impl Read,
    is_typed: bool,
    take: impl FnMut(Found) -> Result<(), E>,
) -> Result<(), E> {
    let mut lines = DropLines::new(source, take);
    let (mut titles, mut line) = (Titles::default(), Line::default());
    let known = loop {
        if !lines.advance(&mut line)? {
            return Ok(titles.finish()?);
        }
        let form = Form::of_first_line(&titles.last.raw, &line);
        if form.is_some() || !is_worded(&line.text) {
            break form;
        }
        (lines.take)(Found::Note(titles.add(line.clone())?))?;
    };

    let mut title = Some(titles.last.raw.as_str());
    // Lines of one number are played at once, and leave the form open.
    while known.is_none() && is_lone_drop(title, &line) {
        lines.play(&mut Form::Plain, &line)?;
        lines.play_lone_digits()?;
        if !lines.advance(&mut line)? {
            return Ok(());
        }
        title = None;
    }
    let (mut held, mut may_wait) = (vec![line.clone()], known.is_none() && !is_typed);
    while may_wait && lines.advance(&mut line)? {
        held.push(line.clone());
        may_wait = held.len() < MAX_HELD && !is_lone_drop(None, &line);
    }
    let form = known.map_or_else(|| Form::of_rows(title, &mut held), Ok);
    let mut form = form.map_err(|cause| held[0].fault(cause))?;
    held.iter().try_for_each(|line| lines.play(&mut form, line))?;
    while lines.advance(&mut line)? {
        lines.play(&mut form, &line)?;
        if matches!(form, Form::Plain) {
            lines.play_lone_digits()?;
        }
    }
    Ok(())
}
