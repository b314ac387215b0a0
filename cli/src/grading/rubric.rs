//! What each part is worth, what is deducted, and how each language is run.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use squares_core::text::{TextError, quoted};
use toml_edit::{Document, Item};

use super::running::language::{Language, is_plain};
use super::running::layout::PLACEHOLDERS;
use super::tasks::custom::folder::Settings;
use super::tasks::squares::part::Part;
use crate::failure::Failure;
use crate::source::Source;

const DEFAULT: &str = include_str!("rubric.toml");
const VISIBILITIES: [&str; 4] = ["visible", "after_due_date", "after_published", "hidden"];
const MAX_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Rubric {
    pub total: f64,
    pub partial_credit: f64,
    /// Each part's key and weight, in the task's order.
    weights: Vec<(String, f64)>,
    /// Deductions, in percent of the total.
    pub unfinished: f64,
    pub late: f64,
    pub file_name: f64,
    /// Without this, a repair earns nothing.
    pub repaired: Option<f64>,
    /// In percent of the total, for each day begun, and for lateness in all.
    pub late_per_day: f64,
    pub late_cap: f64,
    pub grace_minutes: f64,
    /// When Gradescope shows the results, unless that is at once.
    pub visibility: Option<String>,
    pub readable: Vec<PathBuf>,
    pub languages: Vec<Language>,
    /// None for the exam.
    pub task: Option<Settings>,
}

impl Rubric {
    pub fn of_exam() -> Self {
        let weights = Part::ALL.map(|part| (part.key().into(), 0.0)).into();
        let mut rubric = Self { weights, ..Self::default() };
        rubric.apply(DEFAULT).expect("the default is valid");
        rubric
    }

    /// The default for a marker's own task: parts weigh the same, and so do the cases of each.
    pub fn of_task(parts: &[String]) -> Self {
        let weights = parts.iter().map(|key| (key.clone(), 1.0)).collect();
        Self { weights, partial_credit: 1.0, task: Some(Settings::default()), ..Self::of_exam() }
    }

    /// This rubric, with whatever a file sets instead.
    pub fn amended(mut self, path: Option<&Path>) -> Result<Self, Failure> {
        if let Some(source) = path.map(Source) {
            let text = source.read(MAX_BYTES)?;
            self.apply(&text).map_err(|error| source.failure(error.in_text(&text)))?;
        }
        Ok(self)
    }

    /// The marks that a part is worth.
    pub fn worth(&self, part: usize) -> f64 {
        self.total * self.weights[part].1 / self.weights.iter().map(|(_, it)| it).sum::<f64>()
    }

    /// Marks to a tenth, or to a hundredth where the total is small.
    pub fn rounded(&self, marks: f64) -> f64 {
        let steps = if self.total < 50.0 { 100.0 } else { 10.0 };
        (marks * steps).round() / steps
    }

    fn apply(&mut self, text: &str) -> Result<(), TextError> {
        let line = |offset: usize| text[..offset].matches('\n').count() + 1;
        let document = Document::parse(text).map_err(|error| {
            TextError::at(error.span().map_or(1, |span| line(span.start)), error.message())
        })?;
        let mut pending = vec![(Vec::new(), document.as_item())];
        while let Some((keys, item)) = pending.pop() {
            if let Some(table) = item.as_table_like() {
                pending
                    .extend(table.iter().map(|(key, item)| ([&keys[..], &[key]].concat(), item)));
            } else if let Err(cause) = self.set(&keys, item) {
                let at = item.span().map_or(1, |span| line(span.start));
                return Err(TextError::at(at, format!("{} {cause}", quoted(&keys.join(".")))));
            }
        }
        let is_partial = |each: &&Language| each.extensions.is_empty() || each.run.is_empty();
        if let Some(language) = self.languages.iter().find(is_partial) {
            let name = quoted(&language.name);
            return Err(TextError::whole(format!("the language {name} needs extensions and run")));
        } else if self.weights.iter().all(|(_, weight)| *weight == 0.0) {
            return Err(TextError::whole("the weights cannot all be 0"));
        }
        Ok(())
    }

    fn set(&mut self, keys: &[&str], item: &Item) -> Result<(), String> {
        let percent = || number(item, 0.0..=100.0);
        match *keys {
            ["total"] => self.total = number(item, 1.0..=10_000.0)?,
            ["partial_credit"] => self.partial_credit = number(item, 0.0..=1.0)?,
            ["weights", key] => {
                let keys: Vec<_> = self.weights.iter().map(|(key, _)| &**key).collect();
                let part = keys.iter().position(|it| *it == key);
                let part = part.ok_or_else(|| format!("is none of {}", keys.join(", ")))?;
                self.weights[part].1 = number(item, 0.0..=10_000.0)?;
            }
            ["deductions", "unfinished"] => self.unfinished = percent()?,
            ["deductions", "late"] => self.late = percent()?,
            ["deductions", "file_name"] => self.file_name = percent()?,
            ["deductions", "repaired"] => self.repaired = Some(percent()?),
            ["deductions", _] => {
                return Err("is none of unfinished, late, file_name, repaired".into());
            }
            ["late", "per_day"] => self.late_per_day = percent()?,
            ["late", "cap"] => self.late_cap = percent()?,
            ["late", "grace_minutes"] => self.grace_minutes = number(item, 0.0..=100_000.0)?,
            ["late", _] => return Err("is none of per_day, cap, grace_minutes".into()),
            ["gradescope", "visibility"] => {
                let word = item.as_str().filter(|word| VISIBILITIES.contains(word));
                let word = word.ok_or(format!("must be one of {}", VISIBILITIES.join(", ")))?;
                self.visibility = (word != "visible").then(|| word.into());
            }
            ["task", key] => {
                let task = self.task.as_mut().ok_or("is only for a task that --task names")?;
                match key {
                    "program" => task.program = Some(file_name(item)?),
                    "input" => task.input = Some(file_name(item)?),
                    "tolerance" => task.tolerance = Some(number(item, 0.0..=1e9)?),
                    "hidden" => task.hidden.extend(words(item)?),
                    _ => return Err("is none of program, input, tolerance, hidden".into()),
                }
            }
            ["confinement", "readable"] => {
                self.readable = words(item)?.into_iter().map(Into::into).collect();
            }
            ["languages", name, "extensions"] => {
                let bare = |word: &String| word.trim_start_matches('.').to_lowercase();
                self.language(name).extensions = words(item)?.iter().map(bare).collect();
            }
            ["languages", name, "compile"] => self.language(name).compile = command(item)?,
            ["languages", name, "run"] => self.language(name).run = command(item)?,
            ["languages", name, "time_factor"] => {
                self.language(name).time_factor = number(item, 0.1..=100.0)?;
            }
            _ => return Err("is no setting of a rubric".into()),
        }
        Ok(())
    }

    fn language(&mut self, name: &str) -> &mut Language {
        let known = self.languages.iter().position(|language| language.name == name);
        let index = known.unwrap_or(self.languages.len());
        let new = Language { name: name.into(), time_factor: 1.0, ..Language::default() };
        self.languages.extend(known.is_none().then_some(new));
        &mut self.languages[index]
    }
}

fn number(item: &Item, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = item.as_float().or(item.as_integer().map(|whole| whole as f64));
    let cause = || format!("must be a number from {} to {}", range.start(), range.end());
    number.filter(|number| range.contains(number)).ok_or_else(cause)
}

fn file_name(item: &Item) -> Result<String, String> {
    let name = item.as_str().filter(|name| is_plain(name)).map(Into::into);
    name.ok_or_else(|| "must be a file's name, of letters, digits, _, - and .".into())
}

/// The words of a command. One that only looks like a placeholder would fail every program.
fn command(item: &Item) -> Result<Vec<String>, String> {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphabetic);
    let has_braces = |word: &str| {
        word.match_indices('{').any(|(at, _)| {
            // `${NAME}` is a shell's.
            let inside = word[at + 1..].split_once('}').filter(|_| !word[..at].ends_with('$'));
            inside.is_some_and(|(name, _)| is_name(name))
        })
    };
    let words = words(item)?;
    match words.iter().find(|word| has_braces(word) && !PLACEHOLDERS.contains(&word.as_str())) {
        Some(word) => {
            let all = PLACEHOLDERS.join(", ");
            Err(format!("has {}, but a placeholder is a whole word, one of {all}", quoted(word)))
        }
        None => Ok(words),
    }
}

fn words(item: &Item) -> Result<Vec<String>, String> {
    let list = item.as_array().map(|list| list.iter().map(|word| Some(word.as_str()?.into())));
    list.and_then(Iterator::collect).ok_or_else(|| r#"must be a list such as ["a", "b"]"#.into())
}
