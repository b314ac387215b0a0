//! Days of the calendar, for the modes that have one game a day. Core has no clock to ask.

use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::text::quoted;

/// The option that gives a daily game its date.
pub(crate) const DATE: &str = "date";
const FIRST_YEAR: u32 = 1970;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// A day in UTC, as the number of days since 1970-01-01. It reads and prints as `2026-12-31`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub u32);

impl Date {
    /// The day on which a moment falls.
    pub fn of(time: SystemTime) -> Self {
        Self((time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_A_DAY) as u32)
    }

    /// The day of the week, from 0 for Monday.
    pub(crate) fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }
}

/// The year, number and length of each month from the first day on.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (FIRST_YEAR..).flat_map(|year| {
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (1..).zip(lengths).map(move |(month, length)| (year, month, length))
    })
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut days = self.0;
        for (year, month, length) in months() {
            if days < length {
                return write!(f, "{year}-{month:02}-{:02}", days + 1);
            }
            days -= length;
        }
        unreachable!("the months have no end")
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let numbers: Option<Vec<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
            let [year @ FIRST_YEAR..=9999, month @ 1..=12, day @ 1..=31] = numbers?[..] else {
                return None;
            };
            let mut months = months().map(|(.., length)| length);
            let before: u32 =
                months.by_ref().take((12 * (year - FIRST_YEAR) + month - 1) as usize).sum();
            (day <= months.next()?).then_some(Self(before + day - 1))
        };
        read().ok_or_else(|| {
            format!("date must be a day from 1970 on, such as 2026-12-31, not {}", quoted(text))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_those_of_the_calendar() {
        let days = [("1970-01-01", 0, 3), ("2000-02-29", 11_016, 1), ("2100-03-01", 47_541, 0)];
        for (text, number, weekday) in days {
            assert_eq!(text.parse(), Ok(Date(number)));
            assert_eq!((Date(number).to_string(), Date(number).weekday()), (text.into(), weekday));
        }
    }

    #[test]
    fn a_day_that_does_not_exist_is_refused() {
        for text in ["2100-02-29", "2026-13-01", "2026-04-31", "1969-12-31", "2026-1", "today", ""]
        {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
