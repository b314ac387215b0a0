//! `squares-cli review`: the moves of a record that could have been better.

use std::path::PathBuf;

use serde_json::{Value, json};
use squares_core::text::counted;
use squares_core::{Grade, Remark, Review, Seat, Step, Turn, Well};

use crate::failure::{Answer, Failure, print};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// A record of Squares or of modern Tetris; - is standard input
    file: PathBuf,
    /// Print the review as one JSON object
    #[arg(long)]
    json: bool,
    /// Whose moves to review, in a game of several seats
    #[arg(long, value_name = "N", default_value = "1", value_parser = seat)]
    seat: Seat,
}

fn seat(text: &str) -> Result<Seat, String> {
    let seat = text.parse().ok().and_then(Seat::numbered);
    seat.ok_or_else(|| format!("seats are numbered from 1 to {}", Seat::MOST))
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let source = Source(&arguments.file);
    let record = source.record()?;
    let (game, mode) = (record.setup.kind.name, record.setup.mode.name);
    let review = Review::new(record, arguments.seat).map_err(|e| source.failure(e))?;
    let (mut moves, mut grades, mut objects) = (0, Vec::new(), Vec::new());
    for turn in review {
        moves = turn.number;
        for remark in turn.remarks() {
            grades.push(remark.grade);
            match arguments.json {
                true => objects.push(object(&turn, &remark)),
                // Each is printed as it is found, since a long game takes a while.
                false => print(&paragraph(&turn, &remark))?,
            }
        }
    }
    print(&if arguments.json {
        format!("{}\n", json!({ "game": game, "mode": mode, "moves": moves, "remarks": objects }))
    } else {
        let tally = Grade::tally(&grades).map(|(_, words)| words);
        format!("{game} {mode}, {}: {}\n", counted(moves, "move"), tally.join(", "))
    })?;
    Ok(Answer::Yes)
}

fn object(turn: &Turn, remark: &Remark) -> Value {
    let Remark { grade, reason, played, better, .. } = remark;
    let step = |step: &Step| json!({ "cells": step.cells, "actions": step.actions });
    json!({
        "move": turn.number,
        "time_ms": turn.before.now(),
        "grade": grade.name(),
        "sentence": reason.sentence,
        "reason": { "measure": reason.measure, "played": reason.played, "better": reason.better },
        "played": Value::from_iter(played.iter().map(step)),
        "better": Value::from_iter(better.iter().map(step)),
    })
}

/// The sentence, over the well with the move that was played and the well with the better ones.
fn paragraph(turn: &Turn, remark: &Remark) -> String {
    let Remark { grade, reason, well, .. } = remark;
    let mut text = format!("Move {}, {}: {}\n", turn.number, grade.noun(1), reason.sentence);
    if *grade != Grade::Finesse {
        let (played, better) = (&remark.played[..1], remark.better_in_view());
        let laid = played.iter().chain(better).flat_map(|step| &step.cells).map(|(row, _)| row + 1);
        let top = (0..Well::COLUMNS).map(|column| well.height(column)).chain(laid).max();
        text += "    played      better\n";
        for row in (0..top.unwrap_or(0)).rev() {
            text += &format!("    {}  {}\n", line(well, played, row), line(well, better, row));
        }
    }
    text + "\n"
}

/// A row of the well, with the cells of each step as its number.
fn line(well: &Well, steps: &[Step], row: usize) -> String {
    let letter = |column| match steps.iter().position(|step| step.cells.contains(&(row, column))) {
        Some(index) => char::from_digit(index as u32 + 1, 10).unwrap_or('+'),
        None if well.is_filled(row, column) => '#',
        None => '.',
    };
    (0..Well::COLUMNS).map(letter).collect()
}
