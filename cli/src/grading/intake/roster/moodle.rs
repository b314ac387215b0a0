//! Moodle's grading worksheet. Its headings are in the marker's language, but their order is fixed:
//!
//! identifier, \[name, other identity fields], status, \[dates], \[group], \[marker], grade,
//! maximum or scale, \[workflow state], whether the grade can be changed, times and texts.

use std::collections::BTreeSet;

use squares_core::text::{TextError, quoted};

use super::table::{self, Person, Table};
use crate::grading::intake::naming::System;
use crate::grading::intake::sheet::{Row, Sheet, number};

const MIN_COLUMNS: usize = 6;
/// In lower case, in Moodle's commonest languages. Where a word that is not here would change a
/// mark, the marker is asked for it.
const STATUS: &str = "status statut estado estatus estat stato stare stav staatus tila durum állapot \
    egoera būsena статус состояние κατάσταση ステータス 状態 状态 狀態 상태 الحالة حالت מצב";
const NO: &str = "no nein non não nee nej nei ei nie ne nem nu ez hayır tidak không нет ні не όχι \
    いいえ 否 아니오 아니요 لا نہیں לא";
/// The heading of the feedback comments has one of these in it.
const COMMENTS: &str = "feedback comment coment komment koment återkoppling yorum коммент комент \
    σχόλια コメント 코멘트 反馈 تعليقات تبصرے";
/// The units of a status, each with its seconds.
const UNITS: [(usize, &str); 4] = [
    (
        86_400,
        "day days dag dagar dagen dia dias día días dies diena dienos egun giorno giorni gün jour \
         jours tag tage zi zile день дн днів ημέρα ημέρες 日 天 일 يوم أيام دن",
    ),
    (
        3600,
        "hour hours heure heures hora horas hores ora oră ordu ore saat stunde stunden timme timmar \
         uur uren valanda valandos ч час година години ώρα ώρες 時間 小时 시 시간 ساعة ساعات گھنٹا گھنٹے",
    ),
    (
        60,
        "min mins dk minut minute minuten minuto minutos minuts minutu minuut мин хв λεπτό λεπτά \
         分 分钟 분 دقيقة دقائق منٹ",
    ),
    (
        1,
        "s sec secs seconde seconden secondi secondo secunde seg segon segons segs segundo segundos \
         sek sekunde sekunden sn сек δευτερόλεπτο δευτερόλεπτα 秒 초 ثانية ثواني سیکنڈ",
    ),
];

/// Whether a row is the header: by its words, or by the participant in the row after it.
pub fn is_header(row: &Row, next: Option<&Row>) -> bool {
    let is_wide = |row: &Row| row.cells.len() >= MIN_COLUMNS;
    let is_before_first = !row.cell(0).is_empty()
        && participant(row.cell(0)).is_none()
        && next.is_some_and(|next| is_wide(next) && participant(next.cell(0)).is_some());
    is_english(row) || is_wide(row) && is_before_first
}

fn is_english(header: &Row) -> bool {
    header.column("Identifier").and(header.column("Grade")).is_some()
}

/// The number of `Participant 41` or `Teilnehmer/in41`.
fn participant(cell: &str) -> Option<&str> {
    let (word, id) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    (!word.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit())).then_some(id)
}

pub fn read(sheet: &Sheet, top: usize, wanted: Option<&str>) -> Result<Table, TextError> {
    let header = &sheet.rows[top];
    let identifier = header.column("Identifier").unwrap_or(0);
    let is_person = |row: &Row| row.cell(identifier).contains(|c: char| c.is_ascii_digit());
    let rows: Vec<_> =
        sheet.rows.iter().enumerate().skip(top + 1).filter(|(_, row)| is_person(row)).collect();
    let body: Vec<_> = rows.iter().map(|(_, row)| *row).collect();
    let columns =
        Columns::find(header, &body, wanted).map_err(|cause| sheet.fault(header, cause))?;

    if let Some(lock) = columns.lock.filter(|_| !is_english(header)) {
        check_lock(header.cell(lock), body.iter().map(|row| row.cell(lock)).collect())
            .map_err(|cause| sheet.fault(header, cause))?;
    }

    let person = |(index, row): (usize, &Row)| {
        let status = row.cell(columns.status);
        let mut parts = status.split(" - ");
        let state = parts.next().unwrap_or_default();
        let lateness = match is_english(header) {
            true => status.split(" - ").find(|it| it.split([' ', '-']).any(|word| word == "late")),
            false => parts.find(|part| is_duration(part)),
        };
        Person {
            row: index,
            name: row.cell(columns.name).into(),
            id: row.cell(identifier).matches(|c: char| c.is_ascii_digit()).collect(),
            logins: table::logins(header, row),
            groups: columns.groups.iter().map(|column| row.cell(*column).into()).collect(),
            maximum: row.cell(columns.maximum).into(),
            is_late: lateness.is_some(),
            seconds_late: lateness.and_then(seconds),
            // In every language, "Draft (not submitted)" is the state that has brackets.
            draft: (state.contains(['(', '（']) || state == "Draft").then(|| state.into()),
            is_locked: is_among(NO, row.cell(columns.lock)),
        }
    };
    let is_comments = |column: &usize| {
        let heading = header.cell(*column).to_lowercase();
        *column > columns.grade + 2 && COMMENTS.split_whitespace().any(|it| heading.contains(it))
    };
    Ok(Table {
        comments: match is_english(header) {
            true => header.column("Feedback comments"),
            false => (0..header.cells.len()).find(is_comments),
        },
        system: System::Moodle,
        column: columns.grade,
        people: rows.into_iter().map(person).collect(),
        alias: body.first().map_or("", |row| row.cell(identifier)).replace(char::is_numeric, ""),
        has_groups: header.column("Group").is_some(),
        hides_lateness: columns.status.is_none() && !is_english(header),
    })
}

struct Columns {
    name: Option<usize>,
    status: Option<usize>,
    /// Those that may be the group.
    groups: Vec<usize>,
    grade: usize,
    maximum: Option<usize>,
    /// It says whether the grade can be changed.
    lock: Option<usize>,
}

impl Columns {
    fn find(header: &Row, rows: &[&Row], wanted: Option<&str>) -> Result<Self, String> {
        let headings = || header.cells.iter().map(String::as_str);
        let chosen = wanted.map(|wanted| {
            let found = headings().position(|it| it.to_lowercase() == wanted.to_lowercase());
            found.ok_or_else(|| table::no_such_column(wanted, headings()))
        });
        let chosen = chosen.transpose()?;
        let status = headings().position(|heading| is_among(STATUS, heading));
        // The maximum, or a scale's choices on a line each, is the same for everyone.
        let shared = |column: usize| {
            let first = rows.first()?.cell(column);
            rows.iter().all(|row| row.cell(column) == first).then_some(first)
        };
        let after_status = status.map_or(1, |status| status + 1) + 1..header.cells.len();
        let is_maximum = |column: &usize| shared(*column).and_then(number).is_some();
        let holds = |column: usize, is: fn(&str) -> bool| rows.iter().all(|it| is(it.cell(column)));
        // A marker may have added or moved columns, so those on either side must fit too.
        let is_in_place = |column: &usize| {
            holds(column - 1, |cell| matches!(cell, "" | "-") || number(cell).is_some())
                && holds(column + 1, is_words)
        };
        let maximum = after_status.clone().filter(is_maximum).rfind(is_in_place);
        let is_scale = |column: &usize| shared(*column).is_some_and(|cell| cell.contains('\n'));
        // Further on, a text that all rows share is a comment.
        let is_comment = |column| status.and(maximum).is_some_and(|maximum| column > maximum + 1);
        let scale = after_status.clone().find(is_scale).filter(|column| !is_comment(*column));
        if let Some(scale) = header.column("Scale").or(scale.filter(|_| !is_english(header))) {
            return Err(format!(
                "the assignment is graded on a scale ({}), and Moodle would blank a number; \
                 set its grade type to Point, and download the worksheet again",
                quoted(header.cell(scale))
            ));
        } else if let Some(grade) = header.column("Grade").filter(|_| is_english(header)) {
            return Ok(Self {
                name: header.column("Full name"),
                status,
                groups: header.column("Group").into_iter().collect(),
                grade: chosen.unwrap_or(grade),
                maximum: header.column("Maximum grade"),
                lock: header.column("Grade can be changed"),
            });
        }
        let grade = chosen.or(maximum.map(|maximum| maximum - 1)).ok_or(
            "cannot tell which column is for the grades; put the columns back in Moodle's order, \
             or name it with --column",
        )?;
        Ok(Self {
            name: Some(1).filter(|name| status != Some(*name) && *name + 1 < grade),
            status,
            groups: (grade.saturating_sub(2).max(2)..grade).collect(),
            grade,
            maximum: Some(grade + 1).filter(is_maximum),
            // A workflow's state may come before it, and a date or a dash comes after.
            lock: (grade + 1..=grade + 3).rfind(|column| holds(*column, is_words)),
        })
    }
}

/// Refuses a column that says yes to some and no to others, if it cannot be told which is which.
fn check_lock(heading: &str, answers: BTreeSet<&str>) -> Result<(), String> {
    if answers.len() < 2 || answers.iter().any(|answer| is_among(NO, answer)) {
        return Ok(());
    }
    Err(format!(
        "cannot tell which rows are locked: {} has {}; replace the word that means no with No",
        quoted(heading),
        table::listed(answers.into_iter())
    ))
}

fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric)
}

fn is_among(words: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    words.split_whitespace().any(|word| word == cell)
}

/// Whether a part of a status is like "2 Stunden zu spät". The only other kind with a number in it,
/// for work that was handed in, is the date of an extension.
fn is_duration(part: &str) -> bool {
    let longest_number = part.split(|c: char| !c.is_ascii_digit()).map(str::len).max();
    let has_clock = part.as_bytes().windows(2).any(|it| it[0] == b':' && it[1].is_ascii_digit());
    matches!(longest_number, Some(1..=3)) && !has_clock
}

/// The length of time in "5 days 1 hour late", if its units are known. It already counts from the
/// end of any extension.
fn seconds(lateness: &str) -> Option<usize> {
    let words: Vec<_> = lateness.split_whitespace().collect();
    let amounts = words.windows(2).filter_map(|pair| {
        let count: u16 = pair[0].trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
        let unit = pair[1].trim_end_matches(['.', '\'', ',']);
        let unit = UNITS.iter().find(|(_, names)| is_among(names, unit));
        Some(unit.map(|(seconds, _)| seconds * usize::from(count)))
    });
    amounts.sum::<Option<usize>>().filter(|seconds| *seconds > 0)
}
