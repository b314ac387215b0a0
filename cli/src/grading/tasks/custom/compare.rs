//! A program's output against the solution's.

use crate::grading::clipped;

/// How many lines are shown on each side of the first wrong one.
const CONTEXT: usize = 4;
/// How much of a line is shown.
const WIDTH: usize = 34;

#[derive(Clone, Copy)]
pub struct Comparer {
    /// How far a number may be from the solution's.
    pub tolerance: Option<f64>,
    /// Whether blank lines count for nothing anywhere, and not only at the end.
    pub lenient: bool,
}

impl Comparer {
    /// The lines that count, without the spaces at their ends.
    pub fn lines(self, output: &str) -> Vec<&str> {
        let mut lines: Vec<_> = output.trim_ascii_end().lines().map(str::trim_ascii_end).collect();
        lines.retain(|line| !self.lenient || !line.is_empty());
        lines
    }

    /// The first line that is wrong, missing or one too many, from 0.
    pub fn first_wrong(self, expected: &str, actual: &str) -> Option<usize> {
        let (expected, actual) = (self.lines(expected), self.lines(actual));
        (0..expected.len().max(actual.len()))
            .find(|at| !self.agree(expected.get(*at), actual.get(*at)))
    }

    fn agree(self, expected: Option<&&str>, actual: Option<&&str>) -> bool {
        let (Some(tolerance), Some(&(mut a)), Some(&(mut b))) = (self.tolerance, expected, actual)
        else {
            return expected == actual;
        };
        loop {
            (a, b) = match (split_number(a), split_number(b), a.chars().next()) {
                (Some((x, a)), Some((y, b)), _) if are_near(x, y, tolerance) => (a, b),
                (None, None, Some(c)) if b.starts_with(c) => {
                    (&a[c.len_utf8()..], &b[c.len_utf8()..])
                }
                _ => return a.is_empty() && b.is_empty(),
            };
        }
    }

    /// Both outputs around their first difference, in whole lines; empty if they have none.
    pub fn side_by_side(self, expected: &str, actual: &str) -> String {
        let Some(first) = self.first_wrong(expected, actual) else { return String::new() };
        let (expected, actual) = (self.lines(expected), self.lines(actual));
        // Long lines are shown from just before where they part.
        let [a, b] = [&expected, &actual].map(|lines| lines.get(first).unwrap_or(&"").chars());
        let alike = a.zip(b).take_while(|(a, b)| a == b).count();
        let skipped = if alike < WIDTH { 0 } else { alike - WIDTH / 2 };
        let cell = |line: Option<&&str>| match line {
            None => "(nothing)".into(),
            Some(line) if skipped == 0 => clipped(line, WIDTH),
            Some(line) => {
                clipped(&"...".chars().chain(line.chars().skip(skipped)).collect::<String>(), WIDTH)
            }
        };
        let row = |number: &str, a: &str, b: &str| {
            format!("{}\n", format!("{number:>7}  {a:0$}{b}", WIDTH + 5).trim_end())
        };
        let end = expected.len().max(actual.len()).min(first + CONTEXT + 1);
        let rows = (first.saturating_sub(CONTEXT)..end).map(|at| {
            let (a, b) = (expected.get(at), actual.get(at));
            let star = if self.agree(a, b) { "" } else { "* " };
            row(&format!("{star}{}", at + 1), &cell(a), &cell(b))
        });
        row("line", "expected", "actual (* differs)") + &rows.collect::<String>()
    }
}

/// The number that a text starts with, and the rest.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    // The end of one of these signs and the digits after it, if both are there.
    let past = |at: usize, signs: &[&str]| {
        let starts = signs.iter().filter(|it| text[at..].starts_with(**it)).map(|it| at + it.len());
        starts
            .map(|start| (start, digits(start)))
            .find(|(start, end)| end > start)
            .map_or(at, |it| it.1)
    };
    let whole = Some(past(0, &["", "-"])).filter(|end| *end > 0)?;
    Some(text.split_at(past(past(whole, &["."]), &["e", "E", "e-", "E-", "e+", "E+"])))
}

fn are_near(a: &str, b: &str, tolerance: f64) -> bool {
    match (a.parse::<i128>(), b.parse::<i128>(), a.parse::<f64>(), b.parse::<f64>()) {
        // A float cannot tell long integers apart.
        (Ok(a), Ok(b), ..) => a.abs_diff(b) as f64 <= tolerance,
        // 3.15 - 3.14 comes out a hair over 0.01.
        (.., Ok(x), Ok(y)) if [a, b].iter().any(|it| it.contains(['.', 'e', 'E'])) => {
            a == b || (x - y).abs() - 2.0 * f64::EPSILON * x.abs() <= tolerance
        }
        _ => a == b,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_line_ends_and_near_numbers_are_forgiven() {
        for (tolerance, expected, actual, first_wrong) in [
            (None, "a\nb\n", "a \t\r\nb\n\n \n", None),
            (None, "a\nb\n", "a\nb", None),
            (None, "a\nb\n", "a\n b\n", Some(1)),
            (None, "a\nb\n", "a\n\nb\n", Some(1)),
            (None, "a\n", "a\nb\n", Some(1)),
            (None, "1.0", "1.00", Some(0)),
            (Some(0.01), "x=3.14, y=-0.001.", "x=3.15, y=0.", None),
            (Some(0.01), "1000 0.0001", "1e+3 1.0E-4", None),
            (Some(0.01), "x=3.14", "x=3.151", Some(0)),
            (Some(0.01), "x=3.14", "y=3.14", Some(0)),
            (Some(0.01), "3.14", "nan", Some(0)),
            (Some(0.01), "3.14", "1e999", Some(0)),
            (Some(0.01), "1 2", "1", Some(0)),
            (Some(0.01), "9007199254740993", "9007199254740992", Some(0)),
        ] {
            let found = Comparer { tolerance, lenient: false }.first_wrong(expected, actual);
            assert_eq!(found, first_wrong, "{expected:?} and {actual:?}");
        }
    }

    #[test]
    fn a_difference_far_into_a_line_is_in_view() {
        let [a, b] = ["é", "ü"].map(|end| "0 ".repeat(99) + end);
        let shown = Comparer { tolerance: None, lenient: false }.side_by_side(&a, &b);
        assert!(shown.contains("0 é") && shown.ends_with("0 ü\n"), "{shown}");
    }
}
