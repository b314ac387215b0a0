//! A mistake in words, and the mistakes that explain one output.

use crate::grading::tasks::squares::part::Part;

/// A mistake, in words for a marker to pass on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The same for every student who makes it.
    pub kind: &'static str,
    /// What is particular to this program, such as a line of it. It is safe to print.
    pub detail: Option<String>,
    pub advice: &'static str,
    /// The part that it belongs to, if it was found by playing with it.
    pub part: Option<Part>,
}

impl Mistake {
    pub fn new(kind: &'static str, advice: &'static str) -> Self {
        Self { kind, detail: None, advice, part: None }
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
    /// Whether it takes all of them. Otherwise each one does, and the drops cannot tell them apart.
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

    /// The mistakes to advise on, and those that merely look the same.
    pub fn named_and_alike(&self) -> (&[Mistake], &[Mistake]) {
        let all = self.mistakes.len();
        self.mistakes.split_at(if self.together { all } else { all.min(1) })
    }
}
