//! `squares-cli review`.

use serde_json::Value;

use crate::common::cli::run;

/// A hole under the O, and two presses that cancel out.
const SPRINT: &str = "squares-replay 1\ngame tetris\nmode sprint\npieces SOLJZT\n\
    100 drop\n200 left\n250 right\n300 drop\n";

#[test]
fn json_has_the_count_of_moves_and_each_remark_that_the_plain_form_prints() {
    let review: Value = serde_json::from_str(&run(&["review", "--json", "-"], SPRINT).out).unwrap();
    let (remarks, plain) = (review["remarks"].as_array().unwrap(), run(&["review", "-"], SPRINT));
    assert_eq!(review["moves"], 2);
    let on_second = Vec::from_iter(remarks.iter().filter(|remark| remark["move"] == 2));
    assert!(on_second.len() == 2 && on_second[1]["grade"] == "finesse", "{review}");
    for remark in remarks {
        assert!(plain.out.contains(remark["sentence"].as_str().unwrap()), "{plain:?}");
    }
    assert!(plain.out.contains("tetris sprint, 2 moves: ") && plain.code == 0, "{plain:?}");
    assert!(plain.out.ends_with(", 1 finesse fault\n"));
}

#[test]
fn a_game_or_a_seat_with_no_review_is_refused() {
    for (game, seat, cause) in [
        ("snake", "1", "snake classic has no review"),
        ("tetris", "1", "tetris classic has no review"),
        ("squares", "2", "this game has no seat 2"),
        ("squares", "0", "seats are numbered from 1"),
    ] {
        let run = run(&["review", "--seat", seat, "-"], format!("squares-replay 1\ngame {game}\n"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}
