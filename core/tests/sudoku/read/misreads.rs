//! Files in which a solution, a comment or a cut could pass for a puzzle, or hide one.

use super::{answers, in_rows, nine, read, solved};
use crate::sudoku::sample;

#[test]
fn xml_gives_its_puzzles_and_nothing_else() {
    let (nine, solved) = (nine(), solved());
    let rows = |line: &str| {
        String::from_iter(in_rows(line, "").lines().map(|row| format!("<row>{row}</row>\n")))
    };
    for game in [
        format!("<puzzle>\n{nine}\n</puzzle>\n<solution>\n{solved}\n</solution>"),
        format!(
            "<Solution>\n{}</Solution>\n<Puzzle>\n{}</Puzzle>",
            in_rows(&solved, " "),
            in_rows(&nine, " ")
        ),
        format!("<puzzle>\n{}</puzzle>\n<answer>\n{}</answer>", rows(&nine), rows(&solved)),
        format!("<game\n  data=\"{nine}\"\n  solution=\"{solved}\"\n/>"),
        format!("<game solution=\"{solved}\"\n      data=\"{nine}\"></game>"),
        format!("<!-- <game data=\"{solved}\"/> --><game data=\"{nine}\"/>"),
        format!("<!--\n<game data=\"{solved}\"/>\n{solved}\n-->\n<game data=\"{nine}\"/>"),
    ] {
        let text = format!("<?xml version=\"1.0\"?>\n<games>\n{game}\n{game}\n</games>\n");
        assert_eq!(read(&text), [&*nine; 2], "{text}");
    }
}

#[test]
fn a_json_record_s_solution_is_no_puzzle() {
    let forms: [fn(&str) -> serde_json::Value; 4] = [
        |line| line.into(),
        |line| digits(line).into(),
        |line| digits(line).chunks(9).collect(),
        |line| in_rows(line, "").lines().collect(),
    ];
    for (form, keys) in forms.into_iter().flat_map(|form| {
        [["puzzle", "solution"], ["quiz", "answer"], ["start", "end"]].map(|keys| (form, keys))
    }) {
        let record =
            serde_json::json!({ "id": 7, keys[0]: form(&nine()), keys[1]: form(&solved()) });
        let list = serde_json::json!([record, record]);
        let wrapped = serde_json::json!({ "title": "Two", "games": list });
        for text in [
            format!("{record}\n{record}"),
            format!("{record:#}\n{record:#}"),
            format!("{list}"),
            format!("{list:#}"),
            format!("{wrapped}"),
            format!("{wrapped:#}"),
        ] {
            assert_eq!(read(&text), [nine(), nine()], "{text}");
        }
    }
}

fn digits(line: &str) -> Vec<u32> {
    line.chars().map(|c| c.to_digit(10).unwrap_or(0)).collect()
}

#[test]
fn a_fault_in_json_names_its_own_line() {
    let nine = nine();
    let text = format!(
        "{{\"games\": [\n {{\"puzzle\": \"{nine}\"}},\n {{\"solution\": \"{}\"}}\n]}}",
        solved()
    );
    assert_eq!(read(&text), [&nine, "line 3: this record has \"solution\", but no whole puzzle"]);
    let text = format!("{{\n\"id\": 1\n\"puzzle\": \"{nine}\"\n}}");
    assert_eq!(read(&text), ["line 3: this JSON is damaged: expected `,` or `}`"]);
}

#[test]
fn a_cut_link_or_sheet_is_invalid_in_its_place() {
    assert_eq!(
        read(&sample("kinds/cut-link.txt"))[3],
        "line 4: \"04\" in this link is no whole puzzle"
    );
    let sheet = read(&sample("kinds/cut-sheet.csv"));
    assert!(sheet.len() == 4 && sheet[2].starts_with("line 21: "), "{sheet:?}");
}

#[test]
fn a_row_that_was_cut_is_not_filled_up_with_empty_cells() {
    let sheet = in_rows(&nine(), ",").replace('.', "");
    let cut = sheet.strip_suffix(",3,9\n").unwrap().trim_end_matches(',');
    assert_eq!(answers(cut), ["invalid"]);
    assert!(read(cut)[0].ends_with("use --format sheet with squares-cli"));
    assert_eq!(super::read_with(super::in_format("sheet"), cut), [format!("{}..", &nine()[..79])]);
}

#[test]
fn a_link_may_have_any_of_its_blanks_escaped() {
    for blank in ["%2E", "%2A", "%5F", "%23", "%3F", "%2d", "%20"] {
        let link = format!("https://example.org/?bd={}&x=1", nine().replace('.', blank));
        assert_eq!(read(&link), [nine()], "{link}");
    }
}
