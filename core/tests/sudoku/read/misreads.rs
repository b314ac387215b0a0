//! Files in which a solution, a comment or a cut could pass for a puzzle, or hide one.

use squares_core::games::sudoku::{ReadOptions, Reader};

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
        format!("<game\n\n data=\"{nine}\"\n solution=\n\"{solved}\"\n/>"),
        format!("<puzzle>\n{nine} <!-- {nine} -->\n</puzzle>"),
        format!("<puzzle><![CDATA[\n{nine}\n]]></puzzle><answer><![CDATA[\n{solved}\n]]></answer>"),
        format!("<game>\n<start>{nine}</start>\n<end>\n{solved}\n</end>\n</game>"),
        format!("<grid type=\"puzzle\">{nine}</grid><grid type=\"solution\">{solved}</grid>"),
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

/// A puzzle that does not agree with [`nine`].
fn other() -> String {
    nine().chars().rev().collect()
}

#[test]
fn a_full_grid_is_a_solution_only_in_its_puzzle_s_record() {
    let (nine, solved) = (nine(), solved());
    let lists = |line: &str| format!("{:?}", Vec::from_iter(digits(line).chunks(9)));
    for text in [
        format!("[[\"{nine}\", \"{solved}\"]]"),
        format!("{{'puzzle': {}, 'solution': {}}}", lists(&nine), lists(&solved)),
        format!("{{\n  \"board\": {},\n  \"solution\": {},\n}}", lists(&nine), lists(&solved)),
        format!("{{\"puzzle\": {}, \"notes\": {}}}", lists(&nine), lists(&"0".repeat(81))),
        format!("<game><state>6{}</state><puzzle>{nine}</puzzle></game>", &nine[1..]),
        format!("puzzle: {nine}\nsolution: {solved}"),
        format!("{{\"state\": \"{nine}\"}}"),
    ] {
        assert_eq!(read(&text), [&*nine], "{text}");
    }
    for text in [
        format!("{nine}\n{solved}"),
        format!("<game data=\"{nine}\"/>\n<game data=\"{solved}\"/>"),
        format!("{{\"puzzle\": \"{nine}\"}}\n{{\"puzzle\": \"{solved}\"}}"),
    ] {
        assert_eq!(read(&text), [&*nine, &solved], "{text}");
    }
}

#[test]
fn a_new_puzzle_ends_the_solutions() {
    let (nine, solved, other) = (nine(), solved(), other());
    for text in [
        format!("[Puzzle]\n{nine}\n[Solution]\n{solved}\n\n{other}"),
        format!("<PuzzlesWithSolutions>\n<item>{nine}</item>\n<item>{other}</item>"),
    ] {
        assert_eq!(read(&text), [&*nine, &other], "{text}");
    }
}

#[test]
fn a_cut_puzzle_keeps_its_place_in_a_record() {
    let (nine, solved, other) = (nine(), solved(), other());
    for text in [
        format!("{{\"easy\": \"{}\", \"hard\": \"{nine}\"}}", &other[..70]),
        format!("[{{\"board\": \"0400\"}}, {{\"board\": \"{nine}\"}}]"),
        format!("https://example.org/?solution={solved}&bd=04\n{nine}"),
        format!("{} {solved}\n{nine}", &other[..70]),
        format!("7.3..BD.J.LI8...GN....P.9BD.J...8.H....M....\n{nine}"),
    ] {
        assert_eq!(answers(&text), ["invalid", &nine], "{text}");
    }
    let links = ["04", "1", &nine].map(|cells| format!("https://example.org/p?s={cells}\n"));
    assert_eq!(answers(&links.concat()), ["invalid", "invalid", &nine]);
    assert_eq!(read(&format!("1,{nine}\nHave fun, and see you soon")), [nine]);
}

#[test]
fn a_record_may_hold_any_kind_of_puzzle() {
    let nine = nine();
    for name in ["kinds/killer-strings.txt", "kinds/sudokuwiki-link.txt"] {
        let (text, found) = (sample(name), read(&sample(name)).remove(0));
        let text = text.trim();
        assert_eq!(read(&format!("{{\"puzzle\": \"{text}\"}}")), [&*found]);
        assert_eq!(read(&format!("<game data=\"{text}\"/>")), [&*found]);
        assert_eq!(read(&format!("['{nine}', '{text}', '{nine}']")), [&*nine, &found, &nine]);
    }
    let jigsaw = sample("kinds/jigsaw-strings.txt");
    let (cells, regions) = jigsaw.trim().split_at(81);
    let rows = |line| serde_json::Value::from_iter(digits(line).chunks(9));
    let record = serde_json::json!({ "puzzle": rows(cells), "regions": rows(regions) });
    assert_eq!(read(&record.to_string()), read(&jigsaw));
    assert_eq!(answers(&format!("{nine} {}?", &regions[..80])), ["invalid"]);
}

#[test]
fn a_byte_that_is_not_utf_8_is_named_where_it_spoils_a_puzzle() {
    let latin = |text: String| {
        let bytes = Vec::from_iter(text.chars().map(|c| c as u8));
        Vec::from_iter(Reader::new(&bytes[..], ReadOptions::default()).flatten())
    };
    for text in [nine().replace('.', "·"), in_rows(&nine(), "\u{a0}"), "Rätsel".into()] {
        let fault = latin(text).remove(0).unwrap_err();
        assert!(fault.cause.ends_with("save the file as UTF-8"), "{fault}");
    }
    let fault = latin(format!("Rätsel\n{}", &nine()[1..])).remove(0).unwrap_err();
    assert!(fault.cause.ends_with("not 80"), "{fault}");
}

#[test]
fn a_row_with_an_id_and_two_puzzles_is_refused() {
    let other = String::from_iter(nine().chars().rev());
    let cause = "line 1: this row has several puzzles: keep one column of them";
    assert_eq!(read(&format!("7,{},{other}", nine())), [cause]);
}

#[test]
fn a_link_that_is_cut_anywhere_keeps_its_place() {
    let (nine, link) = (nine(), format!("https://example.org/play/?bd={}", nine()));
    for length in "http".len()..link.len() {
        let text = format!("{link}\n{}\n{link}", &link[..length]);
        assert_eq!(answers(&text), [&nine, "invalid", &nine], "{text}");
        let text = format!("{}\n{link}", &link[..length]);
        let is_the_site = link[..length].trim_end_matches('/') == "https://example.org";
        assert_eq!(answers(&text), ["invalid", &nine][usize::from(is_the_site)..], "{text}");
    }
    let text = format!("{0}\n{link}\n{0}", &link[..24]);
    assert_eq!(answers(&text), ["invalid", &nine, "invalid"]);
}

#[test]
fn a_link_s_line_gives_each_puzzle_once() {
    let (nine, other) = (nine(), String::from_iter(nine().chars().rev()));
    let link = |cells: &str| format!("https://example.org/?bd={cells}");
    let (one, two) = (link(&nine), link(&other));
    for separator in [",", ";", "|"] {
        for fields in [[&one, &other], [&nine, &two], [&one, &two]] {
            let text = fields.map(String::as_str).join(separator);
            assert_eq!(answers(&text), [&*nine, &other], "{text}");
        }
    }
    for separator in [" ", ",", ";", "|"] {
        assert_eq!(answers(&format!("{one}{separator}{}", &other[..54])), [&nine, "invalid"]);
    }
    for text in [format!("{one} <{one}>"), format!("<a href=\"{one}\">{nine}</a>")] {
        assert_eq!(answers(&text), [&*nine], "{text}");
    }
    assert_eq!(answers(&format!("1,\"12 minutes\nnice\",{nine}")), [nine]);
}

#[test]
fn a_puzzle_beside_a_link_is_read_unless_it_is_the_same_one() {
    let (nine, other) = (nine(), String::from_iter(nine().chars().rev()));
    for blank in [".", "0", "%2E"] {
        let link = format!("https://example.org/?bd={}", nine.replace('.', blank));
        assert_eq!(answers(&format!("{link} {other}")), [&*nine, &other]);
        assert_eq!(answers(&format!("{other} {link}")), [&*other, &nine]);
        for same in [&nine, &solved()] {
            assert_eq!(answers(&format!("{link} {same}")), [&*nine]);
            assert_eq!(answers(&format!("{same} {link}")), [&*nine]);
        }
    }
    assert_eq!(answers(&format!("{nine} https://example.org/?puzzle=weekend-special")), [nine]);
}

#[test]
fn a_short_cut_with_many_dots_is_no_id() {
    let (nine, other) = (nine(), String::from_iter(nine().chars().rev()));
    for (length, separator) in (12..=25).flat_map(|it| [(it, " "), (it, ",")]) {
        let text = format!("{nine}{separator}{}", &other[..length]);
        assert_eq!(answers(&text), [&nine, "invalid"], "{text}");
    }
}

#[test]
fn a_damaged_puzzle_keeps_its_place_on_a_line_of_several() {
    let (nine, other) = (nine(), String::from_iter(nine().chars().rev()));
    let cuts = [26, 30, 54, 80].map(|length| other[..length].to_owned());
    let slips = ["Z", "%", "55"].map(|slip| format!("{}{slip}{}", &other[..40], &other[41..]));
    for (damaged, blank) in
        cuts.iter().chain(&slips).flat_map(|it| [".", "0", "-"].map(|blank| (it, blank)))
    {
        for separator in [" ", ",", "\t", "|"] {
            let line = |words: &[&str]| words.join(separator).replace('.', blank);
            let text = line(&[&nine, damaged, &nine]);
            assert_eq!(answers(&text), [&nine, "invalid", &nine], "{text}");
            let text = line(&[damaged, &nine]);
            assert_eq!(answers(&text), ["invalid", &nine], "{text}");
        }
    }
}

#[test]
fn a_number_beside_a_puzzle_is_neither_its_regions_nor_another_puzzle() {
    let nine = nine();
    for id in [
        "1081136154677428102",
        "7870003328882722555",
        "0000000000001234",
        "1..100",
        "2024.01.10.10.34",
    ] {
        for text in [format!("{nine} {id}"), format!("{id} {nine}"), format!("7,{nine},{id},easy")]
        {
            assert_eq!(read(&text), [&*nine], "{text}");
        }
    }
}

#[test]
fn a_remark_in_a_table_may_take_several_lines() {
    let nine = nine();
    let text =
        format!("id,note,puzzle\n1,\"two\nlines\",{nine}\n2,\"a\n\nfew\nmore\",{nine}\n3,x,{nine}");
    assert_eq!(read(&text), [&*nine; 3]);
}

#[test]
fn a_state_or_a_solution_that_is_left_open_swallows_no_puzzle() {
    let (nine, solved, other) = (nine(), solved(), String::from_iter(nine().chars().rev()));
    for head in ["<state>", "[State]", "<solution>", "[Solution]"] {
        let text = format!("{nine}\n{head}\n{solved}\n{}\n{other}", &other[..54]);
        assert_eq!(answers(&text), [&nine, "invalid", &other], "{text}");
        assert_eq!(read(&format!("{nine}\n{head}\n{solved}\n{other}")), [&*nine, &other]);
    }
    let state_first = format!("{nine}\n[State]\n{other}\n[Puzzle]\n{other}");
    assert_eq!(read(&state_first), [nine, other]);
}

#[test]
fn a_row_whose_puzzle_is_empty_keeps_its_place() {
    let nine = nine();
    for (header, whole, empty) in [
        ("name,puzzle", format!("First,{nine}"), "Second,"),
        ("name,sudoku", format!("First,{nine}"), "\"Second, Student\","),
        ("name,puzzle", format!("First,{nine}"), "Second,missing"),
        (",puzzle,level", format!("First,{nine},easy"), "Second,,easy"),
        ("id;puzzle", format!("1;{nine}"), "2;"),
        ("puzzle,level", format!("{nine},easy"), ",easy"),
        ("puzzle,rating", format!("{nine},1.2"), ",2.3"),
        ("name,puzzle,level", format!("First,{nine},easy"), "Second,,easy"),
        ("name,grid,level", format!("First,{nine},easy"), "Second,,"),
    ] {
        for at in 0..2 {
            let (mut rows, mut wanted) = ([&*whole; 3], [&*nine; 3]);
            (rows[at], wanted[at]) = (empty, "invalid");
            let text = format!("Week one,\n{header}\n{}", rows.join("\n"));
            assert_eq!(answers(&text), wanted, "{text}");
        }
    }
}

#[test]
fn padded_notes_round_a_table_or_a_grid_are_no_rows() {
    let nine = nine();
    let table = format!("Week one,\nname,puzzle\nFirst,{nine}\nSource: a book,\n");
    assert_eq!(read(&table.repeat(2)), [&*nine; 2]);
    let indexed = format!("Week one,,\n,puzzle,level\n0,{nine},easy\n");
    assert_eq!(read(&indexed.repeat(2)), [&*nine; 2]);
    assert_eq!(read(&format!("Printed 3/4/2024 10:30\n1/2/2024 {nine}")), [&*nine]);
    assert_eq!(read(&format!("Puzzle,1\nLevel,easy\n{}", in_rows(&nine, ","))), [nine]);
}

#[test]
fn links_may_be_indented_or_labelled_or_have_no_scheme() {
    let nine = nine();
    for site in ["https://example.org/", "www.example.org/"] {
        let link = format!("{site}play/?bd={nine}");
        assert_eq!(answers(&format!("{site}\n  {link}\n  {link}")), [&*nine; 2]);
        assert_eq!(answers(&format!("{site}pl\n{link}\n{site}pl")), ["invalid", &nine, "invalid"]);
    }
    for link in ["https://example.org/play/", "www.example.org/play/", "https://example.org/"] {
        let text = format!("Easy: {link}{nine}\nMedium: {link}048519026\nHard: {link}{nine}");
        assert_eq!(answers(&text), [&nine, "invalid", &nine]);
        let text = format!("Source: {link}\n{link}{nine}\nMore at {link}about");
        assert_eq!(answers(&text), [&*nine]);
    }
    assert_eq!(answers(&format!("https://example.org/\nhttps://example.org/{nine}")), [nine]);
}

#[test]
fn no_stray_character_in_a_line_of_cells_passes_for_a_digit() {
    for stray in ('!'..='~').filter(|c| !c.is_ascii_digit()) {
        let found = answers(&format!("{}{stray}", &nine()[..80]));
        let wanted = if ".-_*?xX".contains(stray) {
            format!("{}.", &nine()[..80])
        } else {
            "invalid".into()
        };
        assert_eq!(found, [wanted], "{stray}");
    }
}
