//! `squares-cli solve`.

use squares_core::games::squares::Level;

use crate::common::cli::{Run, replay_json, run};

const LEVEL: &str = "goal rows 2\nsquares 4\nO..OOOO..O\nO..OOOO..O\n";

#[test]
fn the_solvers_record_wins_each_level_in_par() {
    for number in 1..=Level::COUNT {
        let solved = run(&["solve", &number.to_string()], "");
        let par = Level::parse(Level::built_in_text(number).unwrap()).unwrap().par.unwrap();
        let end = replay_json(&solved.out);
        let used = end["drops"].as_array().unwrap().len();
        assert_eq!((solved.code, end["state"].as_str(), used), (0, Some("won"), par), "{number}");
        assert_eq!(end["stars"], 3);
        assert!(solved.out.lines().any(|line| line == "rules 1"), "{}", solved.out);
    }
}

#[test]
fn a_users_file_gets_its_par_however_it_was_saved() {
    let clean = run(&["solve", "-"], LEVEL);
    assert_eq!(clean.err, "<stdin>: the shortest solution takes 2 squares\n");
    assert_eq!(replay_json(&clean.out)["par"], 2);
    let windows = format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["solve", "-"], windows), clean);
    assert_eq!(run(&["solve", "-"], utf16), clean);
    let wrong = run(&["solve", "-"], format!("par 3\n{LEVEL}"));
    assert!(wrong.code == 0 && wrong.err.contains("par is given as 3; it should be 2"));
}

#[test]
fn no_solution_and_giving_up_are_told_apart() {
    let none = run(&["solve", "-"], LEVEL.replace("squares 4", "squares 1"));
    let err = "<stdin>: there is no solution with a budget of 1 square\n".into();
    assert_eq!(none, Run { code: 1, out: String::new(), err });
    let hard = run(&["solve", "-", "--limit", "1"], "goal rows 14\nsquares 99\n");
    assert_eq!((hard.code, hard.out.as_str()), (1, ""));
    assert!(hard.err.contains("gave up at the limit of 1 million positions"), "{}", hard.err);
}

#[test]
fn bad_input_is_exit_2_with_its_place_and_cause() {
    for (argument, input, message) in [
        ("-", LEVEL.replacen("O..O", "O.O", 1), "<stdin>:3: a row has 10 cells, not 9"),
        ("0", String::new(), "level must be from 1 to 26, not 0"),
        ("99999999999999999999", String::new(), "level must be from 1 to 26"),
        ("no-such-level.txt", String::new(), "no-such-level.txt: No such file"),
    ] {
        let refused = run(&["solve", argument], input);
        assert_eq!((refused.code, refused.out.as_str()), (2, ""));
        assert!(refused.err.starts_with(message), "{}", refused.err);
    }
}
