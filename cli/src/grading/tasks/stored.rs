//! Work and its assessment as JSON, to be read back on a later run.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::assessment::{Assessment, Cause, FailedCase, PartScore, Repair};
use super::tally::Tally;
use super::task::Work;
use super::verdict::Verdict;
use crate::grading::running::language::{Language, Source, SourceFile};

pub trait Stored: Sized {
    fn to_json(&self) -> Value;
    /// None unless it has the form that [`Self::to_json`] gives.
    fn from_json(json: &Value) -> Option<Self>;
}

/// Stores each struct as an object. A field that is left out here does not compile.
macro_rules! objects {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl Stored for $name {
            fn to_json(&self) -> serde_json::Value {
                serde_json::json!({ $(stringify!($field): self.$field.to_json()),* })
            }

            fn from_json(json: &serde_json::Value) -> Option<Self> {
                Some(Self { $($field: Stored::from_json(json.get(stringify!($field))?)?),* })
            }
        }
    )*};
}
pub(crate) use objects;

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
    Source { language, main, companions, origin }
    SourceFile { folders, name, bytes }
    Language { name, extensions, compile, run, time_factor }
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

plain!(bool, usize, f64, String, Value);

/// A character for each byte, as a source need not be UTF-8.
impl Stored for Vec<u8> {
    fn to_json(&self) -> Value {
        self.iter().copied().map(char::from).collect::<String>().into()
    }

    fn from_json(json: &Value) -> Option<Self> {
        json.as_str()?.chars().map(|c| c.try_into().ok()).collect()
    }
}

impl Stored for PathBuf {
    fn to_json(&self) -> Value {
        self.to_string_lossy().into()
    }

    fn from_json(json: &Value) -> Option<Self> {
        json.as_str().map(Into::into)
    }
}

impl Stored for Work {
    fn to_json(&self) -> Value {
        match self {
            Self::Nothing => json!(["nothing"]),
            Self::Unread(why) => json!(["unread", why]),
            Self::Executable(path) => json!(["executable", path.to_json()]),
            Self::Source(source) => json!(["source", source.to_json()]),
        }
    }

    fn from_json(json: &Value) -> Option<Self> {
        match json[0].as_str()? {
            "unread" => Stored::from_json(&json[1]).map(Self::Unread),
            "executable" => Stored::from_json(&json[1]).map(Self::Executable),
            "source" => Stored::from_json(&json[1]).map(Self::Source),
            _ => Some(Self::Nothing),
        }
    }
}

impl Stored for Verdict {
    fn to_json(&self) -> Value {
        self.name().into()
    }

    fn from_json(json: &Value) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, name)| json == name).map(|(verdict, _)| verdict)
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

/// The same in every version, unlike the standard library's hashes.
pub fn checksum(bytes: impl AsRef<[u8]>) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes.as_ref());
    sum.sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assessment_is_read_back_whole_or_not_at_all() {
        let part = PartScore { tally: Tally::FULL, ..PartScore::default() };
        let mut all =
            Assessment::new(Verdict::Crash, Verdict::ALL.map(|it| it.0).into(), vec![part]);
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
