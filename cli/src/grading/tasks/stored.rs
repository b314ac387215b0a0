//! An assessment as JSON, to be read back on a later run.
#![allow(dead_code, reason = "nothing keeps assessments yet")]

use serde_json::{Value, json};

use super::assessment::{Assessment, Cause, FailedCase, PartScore, Repair};
use super::tally::Tally;
use super::verdict::Verdict;

pub trait Stored: Sized {
    fn to_json(&self) -> Value;
    /// None unless it has the form that [`Self::to_json`] gives.
    fn from_json(json: &Value) -> Option<Self>;
}

/// Stores each struct as an object. A field that is left out here does not compile.
macro_rules! objects {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl Stored for $name {
            fn to_json(&self) -> Value {
                json!({ $(stringify!($field): self.$field.to_json()),* })
            }

            fn from_json(json: &Value) -> Option<Self> {
                Some(Self { $($field: Stored::from_json(json.get(stringify!($field))?)?),* })
            }
        }
    )*};
}

objects! {
    Assessment {
        verdict, results, not_marked, parts, is_unfinished, causes, summary, example, details,
        failure, repair
    }
    PartScore { tally, comment, is_unseen }
    Tally { right, tried, is_attempted }
    Cause { id, alike, title, detail, advice, line, parts, is_why_unfinished }
    FailedCase { name, input, fields }
    Repair { diff, assessment }
}

macro_rules! plain {
    ($($name:ty),*) => {$(
        impl Stored for $name {
            fn to_json(&self) -> Value {
                json!(self)
            }

            fn from_json(json: &Value) -> Option<Self> {
                serde_json::from_value(json.clone()).ok()
            }
        }
    )*};
}

plain!(bool, usize, String, Value);

impl Stored for Verdict {
    fn to_json(&self) -> Value {
        self.name().into()
    }

    fn from_json(json: &Value) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| json == verdict.name())
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }

    fn from_json(json: &Value) -> Option<Self> {
        json.as_array()?.iter().map(T::from_json).collect()
    }
}

impl<T: Stored> Stored for Option<T> {
    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_json)
    }

    fn from_json(json: &Value) -> Option<Self> {
        if json.is_null() { Some(None) } else { T::from_json(json).map(Some) }
    }
}

impl<T: Stored> Stored for Box<T> {
    fn to_json(&self) -> Value {
        T::to_json(self)
    }

    fn from_json(json: &Value) -> Option<Self> {
        T::from_json(json).map(Self::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assessment_is_read_back_whole_or_not_at_all() {
        let part = PartScore { tally: Tally::FULL, ..PartScore::default() };
        let mut all = Assessment::new(Verdict::Crash, Verdict::ALL.into(), vec![part]);
        all.causes.push(Cause { line: Some(3), parts: vec![0], ..Cause::new("a", "b") });
        let fields = json!({"drops": [4]});
        all.failure = Some(FailedCase { name: "c".into(), input: "4".into(), fields });
        all.repair = Some(Box::new(Repair { diff: "+;".into(), assessment: all.clone() }));
        let mut json = all.to_json().to_string().parse().unwrap();
        assert_eq!(Assessment::from_json(&json), Some(all));
        json["repair"]["assessment"]["results"][0] = "unheard of".into();
        assert_eq!(Assessment::from_json(&json), None);
    }
}
