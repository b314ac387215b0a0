//! The lines of words above the drops. A line with drops in it is never one of them.

use super::words::{Line, body, is_column, is_column_name, name, names_drops, no_column, words};
use crate::text::{TextError, quoted};

const MAX_TITLES: usize = 5;
const MAX_LENGTH: usize = 8 << 10;
/// What titles count, as in "Game 2". After any other word a number may be a drop: "About 4".
const COUNTED: &str = "assignment attempt case chapter class day exam example exercise file game \
    grade group homework hw input lab lesson level list page paper part problem q question quiz \
    round run sample section seed session set sheet squares table task term test trial unit version \
    week year january february march april may june july august september october november \
    december aufgabe blatt prüfung übung exercice ejercicio";

#[derive(Default)]
pub struct Titles {
    /// It may be the header of a table.
    pub last: Line,
    count: usize,
}

/// Whether a line has words, or is a rule such as `=====`, and is no drop, nor a missing one.
pub fn is_worded(text: &str) -> bool {
    let is_gap = text.starts_with('#') || ["nan", "inf", "n/a", "na"].contains(&&*name(text));
    let starts_with_drop = words(body(text)).next().is_some_and(is_column);
    (has_word(text) || !text.contains(char::is_numeric)) && !is_gap && !starts_with_drop
}

impl Titles {
    /// Takes a worded line as a title and gives the note on that, or says why it is none.
    pub fn add(&mut self, line: Line) -> Result<TextError, TextError> {
        let (text, shown) = (&line.text, quoted(&line.text));
        // A short word such as `NaN` below a title, or any below the header, is a bad drop.
        let is_short = text.len() <= 5 && words(text).count() == 1 && !words(text).any(names_drops);
        let is_bad_drop = (self.count > 0 && is_short) || is_column_name(&self.last.text);
        let is_unit_or_rule = text.starts_with(['(', '[', '-', '=']);
        if is_bad_drop && !is_unit_or_rule || self.count == MAX_TITLES || text.len() > MAX_LENGTH {
            return Err(line.fault(no_column(text)));
        }
        if may_have_drops(text) {
            let advice = "write only their numbers, or put # before a title";
            return Err(line.fault(format!("found {shown}, which may have drops in it; {advice}")));
        }
        (self.last, self.count) = (line, self.count + 1);
        Ok(TextError::at(self.last.number, format!("skipped this line as a title: {shown}")))
    }

    /// Ends a file that has only titles. Prose is no drop file.
    pub fn finish(&self) -> Result<(), TextError> {
        let is_empty = self.count <= 1 || words(&self.last.text).any(is_column_name);
        if is_empty { Ok(()) } else { Err(self.last.fault(no_column(&self.last.text))) }
    }
}

/// Whether any number from 0 to 8 is not the title's own, as in "Game 2", "5 May" or "Clears 2 rows".
fn may_have_drops(text: &str) -> bool {
    let is_two_digits = |part: &str| part.len() > 1 && part.parse::<u16>().is_ok();
    let is_date = |word: &&str| word.split(['/', ':']).skip(1).any(is_two_digits);
    let text = Vec::from_iter(text.split(' ').filter(|word| !is_date(word))).join(" ");
    let text = text.replace("0-8", "").replace("0–8", "").replace("0 to 8", "");
    let is_drop = |word: &str| is_column(word) && word.find('.').unwrap_or(word.len()) == 1;
    let is_own = |before: &str, after: &str| {
        let is_noun = after.starts_with(char::is_uppercase) || after.ends_with('s');
        COUNTED.split(' ').any(|it| it == name(before)) || (is_noun && !names_drops(before))
    };
    text.split(|c: char| !c.is_alphanumeric() && !" .".contains(c)).any(|phrase| {
        let words = Vec::from_iter([""].into_iter().chain(phrase.split_whitespace()).chain([""]));
        words.windows(3).any(|three| is_drop(three[1]) && !is_own(three[0], three[2]))
    })
}

pub fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|run| run.starts_with(char::is_alphabetic))
}
