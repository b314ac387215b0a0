//! A mistake in words, and the mistakes that explain one output.

use crate::grading::tasks::squares::part::Part;

/// A mistake, in words for a marker to pass on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The same for every student who makes it.
    pub kind: &'static str,
    /// What is particular to this program, such as a line of it. It is safe to print.
    pub detail: Option<String>,
    /// The line of the main source at which it was reported, from 1.
    pub line: Option<usize>,
    pub advice: &'static str,
    /// The part that it costs marks in. A crash, or a fault in the main loop, has none.
    pub part: Option<Part>,
    /// Whether it is that the part was left out, and not that it was tried and is wrong.
    pub is_omission: bool,
}

impl Mistake {
    pub fn new(kind: &'static str, advice: &'static str) -> Self {
        Self { kind, detail: None, line: None, advice, part: None, is_omission: false }
    }

    /// A mistake that leaves the rules alone.
    pub fn in_format(kind: &'static str, advice: &'static str) -> Self {
        Self { part: Some(Part::Format), ..Self::new(kind, advice) }
    }

    pub fn with(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn name(&self) -> String {
        match &self.detail {
            Some(detail) => format!("{} ({detail})", self.kind),
            None => self.kind.into(),
        }
    }
}

/// The known mistakes that reproduce an output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    pub mistakes: Vec<Mistake>,
    /// Whether the program has all of them. If not, it has one, but the drops do not tell which.
    pub together: bool,
}

impl Diagnosis {
    pub fn of(mistake: Mistake) -> Self {
        Self { mistakes: vec![mistake], together: false }
    }

    /// The names, joined by "and" or "or"; empty if there is no diagnosis.
    pub fn names(&self) -> String {
        let names: Vec<_> = self.mistakes.iter().map(Mistake::name).collect();
        names.join(if self.together { ", and " } else { ", or " })
    }

    /// Whether the output is explained in full. Of a set, some may be uncertain and so not named.
    pub fn is_whole(&self) -> bool {
        self.mistakes.len() > usize::from(self.together)
    }

    /// The mistakes to advise on, and those that merely look the same.
    pub fn named_and_alike(&self) -> (&[Mistake], &[Mistake]) {
        let all = self.mistakes.len();
        self.mistakes.split_at(if self.together { all } else { all.min(1) })
    }
}
