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
pub use lines::Found;
use lines::Lines;
use titles::{Titles, is_worded};

/// Enough rows for a count from 0 to pass the last column.
const MAX_HELD: usize = 12;

/// Calls `take` with what a file has, as it arrives. If it `is_typed`, no line waits for the next.
pub fn read_drops<E: From<TextError>>(
    source: impl Read,
    is_typed: bool,
    take: impl FnMut(Found) -> Result<(), E>,
) -> Result<(), E> {
    let (mut lines, mut titles) = (Lines::new(source, take), Titles::default());
    let (first, known) = loop {
        let Some(line) = lines.next()? else { return Ok(titles.finish()?) };
        let form = Form::of_first_line(&titles.last.raw, &line);
        if form.is_some() || !is_worded(&line.text) {
            break (line, form);
        }
        (lines.take)(Found::Note(titles.add(line)?))?;
    };

    let (mut held, mut title) = (vec![first], Some(titles.last.raw.as_str()));
    // Lines of one number are played at once, and leave the form open.
    while known.is_none() && is_lone_drop(title, &held[0]) {
        lines.play(&mut Form::Plain, &held[0])?;
        lines.play_lone_digits()?;
        let Some(line) = lines.next()? else { return Ok(()) };
        (held[0], title) = (line, None);
    }
    let may_wait = known.is_none() && !is_typed;
    while may_wait && held.len() < MAX_HELD && !held[1..].iter().any(|it| is_lone_drop(None, it)) {
        let Some(line) = lines.next()? else { break };
        held.push(line);
    }
    let form = known.map_or_else(|| Form::of_rows(title, &mut held), Ok);
    let mut form = form.map_err(|cause| held[0].fault(cause))?;
    let mut next = held.pop();
    held.iter().try_for_each(|line| lines.play(&mut form, line))?;

    while let Some(mut line) = next {
        if matches!(form, Form::Table(_)) {
            lines.close_quotes(&mut line)?;
        }
        lines.play(&mut form, &line)?;
        if matches!(form, Form::Plain) {
            lines.play_lone_digits()?;
        }
        next = lines.next()?;
    }
    Ok(())
}
