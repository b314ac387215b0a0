//! The words that go with a setter's puzzle.

use super::clues::picture;
use crate::games::sudoku::model::Geometry;
use crate::text::printable;

/// A setter's title, name and rules, safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    /// The title, or nothing.
    pub title: String,
    /// As in `by Setter One`, or nothing.
    pub byline: String,
    /// The setter's rules, and then ours, with a line for each paragraph.
    pub rules: String,
}

impl Legend {
    /// A rule is put in our own words if it has no picture, or if the setter gave no words at all.
    pub fn of(geometry: &Geometry) -> Option<Self> {
        let (setting, shape) = (geometry.setting()?, geometry.shape());
        let tidy = |text: &str| printable(&Vec::from_iter(text.split_whitespace()).join(" "));
        let mut rules = Vec::from_iter(setting.text.lines().map(tidy).filter(|it| !it.is_empty()));
        let has_no_text = rules.is_empty();
        if has_no_text {
            rules.push("Normal sudoku rules apply.".into());
            rules.extend(shape.further_rules().map(String::from));
        }
        for clue in &setting.clues {
            let gist = clue.rule.gist.into();
            if (has_no_text || picture(clue, shape).is_empty()) && !rules.contains(&gist) {
                rules.push(gist);
            }
        }
        if !setting.unknown.is_empty() {
            let unknown = setting.unknown.join(", ");
            rules.push(format!("It has {unknown}, which Squares cannot check and may not show."));
        }
        let by = if setting.author.is_empty() { "" } else { "by " };
        let byline = format!("{by}{}", tidy(&setting.author));
        Some(Self { title: tidy(&setting.title), byline, rules: rules.join("\n") })
    }
}
