//! `solo`: the game IDs of Simon Tatham's Solo, alone or within a line.

use super::Line;
use crate::games::sudoku::model::{Board, Shape};

/// `is_expected` among other IDs, where even a stump of one is no title.
pub fn read(text: &str, is_expected: bool) -> Option<Line> {
    let ids = text.match_indices(':').filter_map(|(colon, _)| id_at(text, colon, is_expected));
    let seed = || {
        let cause = "this has only the start of an ID; one has a colon and then the grid";
        (is_expected && is_params(text.trim())).then(|| Line::Fault(cause.into()))
    };
    Line::many(ids.collect()).or_else(seed)
}

fn id_at(text: &str, colon: usize, is_expected: bool) -> Option<Line> {
    let params = text[..colon].rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    if !is_params(params) {
        return None;
    }
    let ends = |c: char| c.is_whitespace() || "\"':;<>&)]}|".contains(c);
    let rest = text[colon + 1..].split(ends).next()?;
    // In a table, the fields that follow an ID are parted by commas, as its own parts are.
    let count = params.parse().map_or(usize::MAX, Shape::id_parts);
    let parts: Vec<_> = rest.split(',').take(count).collect();
    // `4x4:easy` is a title, and `9x9:070000...` a label before a line of cells.
    let has_runs = rest.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
    let is_id = is_expected
        || (has_runs
            && rest.contains(|c: char| c.is_ascii_digit() || c == '_')
            && !rest.contains(".."));
    match Board::from_id(&format!("{params}:{}", parts.join(",").trim_end_matches('.'))) {
        Ok(board) => Some(Line::Board(board)),
        Err(cause) => is_id.then_some(Line::Fault(cause)),
    }
}

/// Whether a word starts as `3x3` or `9j` does.
fn is_params(word: &str) -> bool {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_columns =
        rest.strip_prefix('x').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_short = word.len() <= 12 && word.chars().all(|c| c.is_ascii_alphanumeric());
    is_short && rest.len() < word.len() && (has_columns || rest.starts_with('j'))
}

#[cfg(test)]
mod tests {
    use super::super::testing::shown;
    use super::*;

    const JIGSAW: &str = "6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab";

    #[test]
    fn an_id_is_found_among_other_fields() {
        for text in [JIGSAW.into(), format!("7,{JIGSAW},hard"), format!("Game ID: \"{JIGSAW}\"")] {
            assert_eq!(shown(read(&text, false)), JIGSAW, "{text}");
        }
        assert_eq!(shown(read(&format!("7:{JIGSAW}:hard"), false)), JIGSAW);
        let two = format!("[\"{JIGSAW}\", \"2x2:1e2b3e4\"]");
        assert_eq!(shown(read(&two, false)), format!("{JIGSAW} & 1.....2..3.....4"));
    }

    #[test]
    fn a_cut_id_is_a_fault_and_a_title_is_none() {
        assert_eq!(shown(read(&JIGSAW[..20], false)), "fault");
        for text in ["3x3:b", "3x3db"] {
            assert_eq!((read(text, false), &*shown(read(text, true))), (None, "fault"));
        }
        assert_eq!(read("4x4:easy", false), None);
    }
}
