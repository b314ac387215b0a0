//! Which rows of a roster each submission belongs to. The answer depends on no order.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::table::{Person, Table};
use crate::grading::intake::naming::{Student, System};

/// Where a submission's mark goes. People are given by their index in the table.
pub enum Match {
    Person(usize),
    /// The name is this person's alone, but the id is not on the roster.
    NameOnly(usize),
    Group(Vec<usize>),
    Nobody,
    /// Nowhere, for this reason.
    Unclear(String),
}

impl Match {
    pub fn people(&self) -> &[usize] {
        match self {
            Self::Person(person) | Self::NameOnly(person) => std::slice::from_ref(person),
            Self::Group(members) => members,
            Self::Nobody | Self::Unclear(_) => &[],
        }
    }
}

/// The match of each student, or why the two lists cannot be compared.
pub fn find(table: &Table, students: &[&Student]) -> Result<Vec<Match>, &'static str> {
    if students.iter().all(|student| student.system == System::Anonymous) {
        return Err("the download is anonymous, and no export has its codes; leave out --roster, \
                    or post the grades and download again");
    }
    let people = People::of(table);
    let from_moodle = people.known_to(System::Moodle, students);
    let is_by_group = people.are_groups(&from_moodle);
    if !is_by_group && people.are_strangers(&from_moodle) {
        return Err("its names are not those that the download gives the same ids; download both \
                    again, and if groups hand in, leave the worksheet with its Group column");
    }
    let one = |student: &&Student| match student.system {
        System::Moodle if is_by_group => people.group(student),
        _ => match people.person(student) {
            Match::Nobody if table.has_groups => people.group(student),
            found => found,
        },
    };
    let mut matches: Vec<_> = students.iter().map(one).collect();
    settle_rivals(&mut matches, students, &table.people);
    Ok(matches)
}

/// Whether a Canvas download is by group. Each file then has the group's name and one member's id.
pub fn are_canvas_groups(table: &Table, students: &[&Student]) -> bool {
    let people = People::of(table);
    students.len() > 1
        && people.far_outnumber(students)
        && people.are_strangers(&people.known_to(System::Canvas, students))
}

/// A row that two submissions claim goes to neither, unless one is only a namesake's.
fn settle_rivals(matches: &mut [Match], students: &[&Student], people: &[Person]) {
    let is_namesake = |found: &Match| matches!(found, Match::NameOnly(_));
    let mut claims = vec![Vec::new(); people.len()];
    for (index, found) in matches.iter().enumerate() {
        found.people().iter().for_each(|person| claims[*person].push((index, is_namesake(found))));
    }
    for (index, found) in matches.iter_mut().enumerate() {
        let mut rivals = found.people().iter().flat_map(|person| &claims[*person]);
        let rival =
            rivals.find(|(other, is_weak)| *other != index && (is_namesake(found) || !is_weak));
        if let Some((other, _)) = rival {
            *found = Match::Unclear(format!("{} fits the same row", students[*other].title()));
        }
    }
}

struct People<'a> {
    table: &'a Table,
    names: Vec<Name>,
    /// Each group once, as it is written and as a name.
    groups: Vec<(&'a String, Name)>,
}

impl<'a> People<'a> {
    fn of(table: &'a Table) -> Self {
        let names = table.people.iter().map(|person| Name::new(&person.name)).collect();
        let groups = BTreeSet::from_iter(table.people.iter().flat_map(|person| &person.groups));
        let groups = groups.into_iter().filter(|it| !it.is_empty()).map(|it| (it, Name::new(it)));
        Self { table, names, groups: groups.collect() }
    }

    /// The students whom this system has named, if it also made the roster.
    fn known_to<'s>(&self, system: System, students: &[&'s Student]) -> Vec<&'s Student> {
        students.iter().copied().filter(|it| self.shares_ids(it, system)).collect()
    }

    fn all(&self, fits: impl Fn(&Person, &Name) -> bool) -> Vec<usize> {
        (0..self.names.len()).filter(|at| fits(&self.table.people[*at], &self.names[*at])).collect()
    }

    fn shares_ids(&self, student: &Student, system: System) -> bool {
        student.system == system && self.table.system == system
    }

    fn with_id(&self, Student { id, system, .. }: &Student) -> Vec<usize> {
        self.all(|person, _| match system {
            _ if id.is_empty() => false,
            System::ByHand => person.id == *id || person.logins.contains(id),
            _ => *system == self.table.system && person.id == *id,
        })
    }

    fn person(&self, student: &Student) -> Match {
        let (name, login) = (Name::new(&student.name), student.name.to_lowercase());
        let bare = Name::new(&student.name.replace(&student.id, ""));
        let is_canvas = self.shares_ids(student, System::Canvas);
        // A quiz runs the name into the id, so a name that ends in a digit moves the join.
        let joined = format!("{}{}", name.letters, student.id);
        let whole = self
            .all(|person, own| is_canvas && joined.strip_prefix(&own.letters) == Some(&person.id));
        if let [person] = whole[..] {
            return Match::Person(person);
        }
        let by_id = self.with_id(student);
        let mut by_name = self
            .all(|person, own| own.is(&name) || own.is(&bare) || person.logins.contains(&login));
        if by_name.is_empty() && !by_id.is_empty() {
            // A name among other words is too weak to give a mark, but enough to withhold one.
            by_name = self.all(|_, own| own.words.len() > 1 && own.words.is_subset(&name.words));
        }
        let both: Vec<_> =
            by_id.iter().copied().filter(|person| by_name.contains(person)).collect();
        match (&by_id[..], &by_name[..], &both[..]) {
            ([], [], _) => Match::Nobody,
            ([], [person], _) if self.shares_ids(student, student.system) => {
                Match::NameOnly(*person)
            }
            (_, _, [person]) | ([person], [], _) | ([], [person], _) => Match::Person(*person),
            ([one, ..], [other, ..], []) => {
                let [one, other] = [one, other].map(|person| &self.table.people[*person]);
                Match::Unclear(format!(
                    "the id is that of {}, but the name that of {} ({})",
                    one.name, other.name, other.id
                ))
            }
            _ => Match::Unclear("several rows fit".into()),
        }
    }

    /// Moodle leaves some signs out of a group's name, so only the exact name can tell two apart.
    fn group(&self, student: &Student) -> Match {
        let letters = Name::new(&student.name).letters;
        let alike = self.groups.iter().filter(|(_, name)| name.letters == letters);
        let mut alike = Vec::from_iter(alike.map(|(group, _)| *group));
        if alike.contains(&&student.name) {
            alike.retain(|group| **group == student.name);
        }
        match alike[..] {
            [] => Match::Nobody,
            [group] => Match::Group(self.all(|person, _| person.groups.contains(group))),
            _ => Match::Unclear("several groups fit".into()),
        }
    }

    /// Whether a Moodle download is by group. Its numbers are then no participants'.
    fn are_groups(&self, students: &[&Student]) -> bool {
        let is_person = |student: &&&Student| {
            let name = Name::new(&student.name);
            self.with_id(student).iter().any(|person| self.names[*person].is_like(&name))
        };
        let groups = students.iter().filter(|it| !matches!(self.group(it), Match::Nobody)).count();
        (self.table.has_groups || groups > 0) && groups >= students.iter().filter(is_person).count()
    }

    /// Whether most names are unlike those in the rows of their ids. One system wrote both, so
    /// the names are then not those of people.
    fn are_strangers(&self, students: &[&Student]) -> bool {
        let names: BTreeSet<_> = students.iter().map(|student| &student.name).collect();
        let differs = |student: &&Student| {
            let person = *self.with_id(student).first()?;
            match &self.table.people[person].name {
                name if name.contains(char::REPLACEMENT_CHARACTER) => None,
                name if name.is_empty() => Some(self.far_outnumber(students)),
                _ => Some(!self.names[person].is_like(&Name::new(&student.name))),
            }
        };
        let compared: Vec<_> = students.iter().filter_map(differs).collect();
        // No two groups have one name, so that tells even where the download has another word.
        let is_alias = |name: &&String| Name::new(name).is(&Name::new(&self.table.alias));
        let is_blind = names.len() == 1 && (students.len() > 1 || names.iter().all(is_alias));
        !is_blind && 2 * compared.iter().filter(|differs| **differs).count() > compared.len()
    }

    /// Whether there are far more people than submissions, as when groups hand in.
    fn far_outnumber(&self, students: &[&Student]) -> bool {
        2 * self.names.len() >= 3 * students.len()
    }
}

/// A name, without its case and punctuation.
struct Name {
    words: BTreeSet<String>,
    letters: String,
    /// The letters with the first words moved to the end, as "Last, First" is to "First Last".
    turns: Vec<String>,
    /// The words without their accents and numbers.
    plain_words: BTreeSet<String>,
}

impl Name {
    fn new(text: &str) -> Self {
        // macOS may part a file name's accents from their letters.
        let text = String::from_iter(text.nfc());
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(str::to_lowercase).collect();
        let turns =
            (0..words.len()).map(|at| words[at..].concat() + &words[..at].concat()).collect();
        let plain = String::from_iter(text.nfd().filter(|c| !is_combining_mark(*c)));
        let plain_words = plain.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let plain_words = plain_words.map(str::to_lowercase).collect();
        Self { letters: words.concat(), turns, words: words.into_iter().collect(), plain_words }
    }

    /// Whether another name is this person's too, as with a middle name or without an accent: it
    /// has two of these words, or the only one. A group's name may well have one of several.
    fn is_like(&self, other: &Self) -> bool {
        let shared = self.plain_words.intersection(&other.plain_words).count();
        self.is(other) || shared >= self.plain_words.len().clamp(1, 2)
    }

    fn is(&self, other: &Self) -> bool {
        let has_same_words = self.letters.len() == other.letters.len() && self.words == other.words;
        self.turns.contains(&other.letters) || has_same_words && !self.words.is_empty()
    }
}
