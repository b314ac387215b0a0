//! Days of the calendar, for the modes that have one game a day. Core has no clock to ask.

use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use tz::UtcDateTime;

use crate::text::quoted;

/// The option that gives a daily game its date.
pub(crate) const DATE: &str = "date";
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
    pub fn weekday(self) -> usize {
        usize::from(self.midnight().week_day() + 6) % 7
    }

    /// The year, and the month and the day of the month from 1.
    pub fn parts(self) -> (i32, u8, u8) {
        let day = self.midnight();
        (day.year(), day.month(), day.month_day())
    }

    fn midnight(self) -> UtcDateTime {
        let seconds = i64::from(self.0) * SECONDS_A_DAY as i64;
        UtcDateTime::from_timespec(seconds, 0).expect("the calendar holds 2^32 days")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let [year, month, day] = Vec::from_iter(text.split('-'))[..] else { return None };
            let year = year.parse().ok().filter(|year| (1970..=9999).contains(year))?;
            let date = UtcDateTime::new(year, month.parse().ok()?, day.parse().ok()?, 0, 0, 0, 0);
            Some(Self((date.ok()?.unix_time() / SECONDS_A_DAY as i64) as u32))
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
    fn any_day_prints_and_those_with_a_four_digit_year_read_back() {
        for day in (0..=2_932_896).rev().step_by(97).map(Date) {
            assert_eq!(day.to_string().parse(), Ok(day));
        }
        assert_eq!(
            [2_932_896, u32::MAX].map(|day| Date(day).to_string()),
            ["9999-12-31", "11761191-01-20"]
        );
    }

    #[test]
    fn a_day_that_does_not_exist_is_refused() {
        for text in ["2100-02-29", "2026-13-01", "2026-04-31", "1969-12-31", "2026-1", "today", ""]
        {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
