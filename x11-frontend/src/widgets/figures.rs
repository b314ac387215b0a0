//! Numbers as people read them.

use std::time::SystemTime;

use squares_core::Millis;
pub use squares_core::text::{counted, grouped};

use crate::platform::calendar::local_date;

/// `4:07`, or `1:04:07`
pub fn clock(time: Millis) -> String {
    match (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `4:07.25`
pub fn stopwatch(time: Millis) -> String {
    format!("{}.{:02}", clock(time), time % 1000 / 10)
}

/// `2027-01-15 08:00`, in the player's time zone.
pub fn date(time: SystemTime) -> String {
    local_date(time).map_or_else(String::new, |at| {
        let (year, month, day) = (at.year(), at.month(), at.month_day());
        format!("{year}-{month:02}-{day:02} {:02}:{:02}", at.hour(), at.minute())
    })
}

/// A place in a round: `1st` to `6th`.
pub fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th"))
}

/// The text with a capital first letter.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!([0, 999, 1000, 1_014_400].map(grouped), ["0", "999", "1,000", "1,014,400"]);
        assert_eq!([0, 59_999, 3_847_000].map(clock), ["0:00", "0:59", "1:04:07"]);
        assert_eq!(stopwatch(247_059), "4:07.05");
    }
}
