//! How course systems name what a student handed in.

use serde_json::Value;

use crate::grading::tasks::stored::{Stored, objects};

/// Whose numbers a student's id is one of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Canvas,
    /// Canvas's codes for anonymous grading, which no export has.
    Anonymous,
    Moodle,
    #[default]
    ByHand,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// In a group's submission, this and the id are the group's.
    pub name: String,
    /// Empty if there is none.
    pub id: String,
    pub system: System,
    pub is_late: bool,
    /// By how much, if anything says so.
    pub seconds_late: Option<usize>,
}

objects! { Student { name, id, system, is_late, seconds_late } }

impl Stored for System {
    fn to_json(&self) -> Value {
        format!("{self:?}").into()
    }

    fn from_json(json: &Value) -> Option<Self> {
        let all = [Self::Canvas, Self::Anonymous, Self::Moodle, Self::ByHand];
        all.into_iter().find(|system| system.to_json() == *json)
    }
}

/// What the name of a file or a folder at the top of a download says.
#[derive(Debug, PartialEq, Eq)]
pub struct Label {
    pub student: Student,
    /// Canvas numbers its files in the order of their upload.
    pub upload: u64,
    /// The name that the student gave it.
    pub own_name: String,
    /// What a file must be called for the system to hand it to this student, if it can.
    pub return_name: Option<String>,
}

impl Label {
    /// The label of a name that Canvas or Moodle made.
    pub fn of_system(name: &str) -> Option<Self> {
        let returnable = |label: Self| {
            let start = name.strip_suffix(&label.own_name).unwrap_or(name);
            let slash = if label.own_name.is_empty() { "/" } else { "" };
            // Canvas hangs feedback on an upload, which a text entry is not.
            let is_taken = label.student.system == System::Moodle || label.upload > 0;
            Self { return_name: is_taken.then(|| format!("{start}{slash}feedback.txt")), ..label }
        };
        let assignment = Self::moodle(name).or_else(|| Self::anonymous(name)).map(returnable);
        assignment.or_else(|| Self::quiz(name)).or_else(|| Self::canvas(name).map(returnable))
    }

    /// `NAME_ID_assignsubmission_PLUGIN`, and the file's name if there are no folders. The name and
    /// id are a participant's or a group's; the default group has no id.
    fn moodle(name: &str) -> Option<Self> {
        let (who, what) = name.split_once("_assignsubmission_")?;
        let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
        let student = Student::new(name, id, System::Moodle);
        let own_name = what.split_once('_').unwrap_or_default().1.into();
        Some(Self { student, upload: 0, own_name, return_name: None })
    }

    /// `[LATE_]anon_CODE_FILE`, with a code of five letters or digits.
    fn anonymous(name: &str) -> Option<Self> {
        let on_time = name.strip_prefix("LATE_");
        let (code, file) = on_time.unwrap_or(name).strip_prefix("anon_")?.split_once('_')?;
        let student = Student::new(&format!("anon_{code}"), code, System::Anonymous);
        Self::with_file(Student { is_late: on_time.is_some(), ..student }, file)
    }

    /// `LAST_FIRSTUSERID_question_QUESTIONID_FILE`.
    fn quiz(name: &str) -> Option<Self> {
        let (who, rest) = name.split_once("_question_")?;
        let (question, file) = rest.split_once('_')?;
        let (name, id) = who.split_at(who.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        // In an assignment's download, the word is part of a file's own name.
        let is_quiz = is_number(id) && is_number(question) && !name.split('_').any(is_number);
        Self::with_file(Student::new(name, id, System::Canvas), file).filter(|_| is_quiz)
    }

    /// `LASTFIRST[_LATE]_USERID_FILE`.
    fn canvas(name: &str) -> Option<Self> {
        let words: Vec<_> = name.split('_').collect();
        let at = 1 + words[1..].iter().position(|word| is_number(word))?;
        let name = words[..at].join("_");
        let on_time = ["_LATE", "_late", "-late"].iter().find_map(|end| name.strip_suffix(end));
        let student = Student::new(on_time.unwrap_or(&name), words[at], System::Canvas);
        let student = Student { is_late: on_time.is_some(), ..student };
        Self::with_file(student, &words[at + 1..].join("_"))
    }

    /// Canvas ends a name with `FILEID_NAME`, or with the page that holds a text or a link.
    fn with_file(student: Student, file: &str) -> Option<Self> {
        let (upload, own_name) = match file {
            "text.html" | "link.html" => ("0", file),
            _ => file.split_once('_').filter(|(upload, _)| is_number(upload))?,
        };
        Some(Self {
            student,
            upload: upload.parse().ok()?,
            own_name: own_name.into(),
            return_name: None,
        })
    }
}

impl Student {
    fn new(name: &str, id: &str, system: System) -> Self {
        Self { name: name.into(), id: id.into(), system, ..Self::default() }
    }

    /// The student whose folder or file a marker has named so. A long number in it is an id.
    pub fn by_hand(name: &str) -> Self {
        let id = name.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() >= 4);
        Self::new(name, id.unwrap_or_default(), System::ByHand)
    }

    /// What the student is known by: the id, or else the name.
    pub fn key(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    /// The name, and the id if that says more.
    pub fn title(&self) -> String {
        if self.name.contains(&self.id) {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }
}

/// How Canvas numbers a second upload of one name: `squares-1.c`.
pub const CANVAS_VERSION: [&str; 2] = ["-", ""];
/// How browsers and file managers number a second copy: `squares (1).c`.
pub const COPY_NUMBER: [&str; 2] = ["(", ")"];

/// A file's name without a number that stands between these marks, and that number.
pub fn unnumbered(name: &str, [open, close]: [&str; 2]) -> (String, u64) {
    let split = || {
        let (stem, extension) = name.rsplit_once('.')?;
        let (stem, number) = stem.strip_suffix(close)?.rsplit_once(open)?;
        // A longer one is more likely a student's id.
        let number = number.parse().ok().filter(|number| *number < 100)?;
        Some((format!("{}.{extension}", stem.trim_end()), number))
    };
    split().unwrap_or((name.into(), 0))
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
