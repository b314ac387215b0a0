//! Practice: no gravity, undo, retries and fumen.

use squares_core::games::tetris::{Fumen, Outlines, Shape};
use squares_core::{Input, Playthrough, Record, Rng, Seat, Status};

use super::{bot, corner, field, play, record, stack, taps, tetris};

/// Written by the `fumen` crate: every colour, and the comment `#Q=[T](I)OSZJL`.
const QUIZ: &str = "v115@Rhwhg0glQpQ4wwAtCeI8KeAgWaAFLDmClcJSAVztSAVG88A4N88A52jFDqCBAA";

fn fumen_of(played: &Playthrough) -> String {
    tetris(played).board_of(Seat::FIRST).fumen().to_string()
}

#[test]
fn a_piece_neither_falls_nor_locks_unless_gravity_is_asked_for() {
    let after = |lines| play("practice", &format!("pieces I; {lines}"));
    assert_eq!((corner(&after("60000 end")).0, after("").next_change()), (0, None));
    assert_eq!(corner(&after("9000 +down; 9100 -down; 60000 end")).0, 3);
    let grounded = after("0 +down; 60000 end");
    assert_eq!((corner(&grounded).0, stack(&grounded).len()), (19, 0));
    assert_eq!(corner(&after("gravity on; 5000 end")).0, 5);
}

#[test]
fn each_undo_brings_back_all_that_there_was_a_piece_earlier() {
    let (mut played, mut earlier) = (play("practice", "seed 4"), Vec::new());
    let state = |played: &Playthrough| {
        let mut report = played.report();
        (report["time_ms"], report["faults"]) = Default::default();
        report
    };
    for piece in 0..30 {
        earlier.push(state(&played));
        if piece % 7 == 3 {
            played.input(Input::tap("hold"));
        }
        bot::play(&mut played, 1, 50);
    }
    assert!(field(&played).lines() > 5);
    for wanted in earlier.iter().rev().chain(&earlier[..1]) {
        played.input(Input::tap("undo"));
        assert_eq!(&state(&played), wanted);
    }
}

#[test]
fn an_undo_revives_a_lost_game_and_no_other_mode_has_one() {
    let full = format!("pieces O; {}", taps(0, &"drop ".repeat(11)));
    assert_eq!(play("practice", &full).status(), Status::Over);
    let revived = play("practice", &format!("{full} 0 undo"));
    assert_eq!((revived.status(), field(&revived).placed()), (Status::Playing, 10));
    assert!(!play("marathon", "").knows("undo"));
}

#[test]
fn with_retry_on_a_piece_that_took_too_many_keys_comes_again() {
    let after =
        |retry, keys| play("practice", &format!("pieces TO; retry {retry}; {}", taps(0, keys)));
    let refused = after("on", "hold left right drop");
    assert_eq!(refused.picture(), after("on", "").picture());
    assert_eq!(
        (&refused.report()["faults"], refused.report()["hold"].is_null()),
        (&2.into(), true)
    );
    assert_eq!(after("on", "left right drop left drop").report()["placed"], 1);
    assert_eq!(after("off", "left right drop").report()["placed"], 1);
}

#[test]
fn a_fumen_gives_the_stack_and_the_pieces_and_is_written_as_it_was_read() {
    let played = play("practice", &format!("fumen {QUIZ}"));
    assert_eq!(stack(&played), ["IJLOSTZ...", "GGGGGGGGG."]);
    assert_eq!([&played.report()["hold"], &played.report()["next"]], ["T", "OSZJL"]);
    assert_eq!(fumen_of(&played), QUIZ);
    assert_eq!("v115@vhAAgH".parse::<Fumen>().unwrap().to_string(), "v115@vhAAgH");
}

#[test]
fn a_page_s_own_piece_is_the_first_to_be_played() {
    let keys = taps(0, "up right right right right drop");
    let played = play("practice", &format!("fumen v115@bhI8KepIJ; {keys}"));
    assert_eq!(stack(&played), [".........I"; 3]);
}

#[test]
fn a_fumen_is_found_in_a_link_and_its_full_rows_are_left_out() {
    let plain: Fumen = "v115@bhI8KepIJ".parse().unwrap();
    for text in [
        "https://fumen.zui.jp/?v115@bhI8KepIJ#english.js",
        "see ?d=m115%40bhI8%3FKe?pIJ&x=1\r\n",
        "\u{feff} d115@bhI8KepIJ",
        "100% sure: v115%40bhI8%3f\r\nKepIJ\r\nEnjoy",
    ] {
        assert_eq!(text.parse(), Ok(plain.clone()), "{text}");
    }
    let two_pages = "fumen v115@RhwwIeJ8JeAgWLAooMDEvoo2AlH5AAAhwhteAAA";
    assert_eq!(stack(&play("practice", two_pages)), ["T........."]);
}

/// The hold, and the piece in play with its previews, where `pieces J` follows the fumen's own.
fn pieces_of(fumen: &str) -> (Option<char>, String) {
    let played = play("practice", &format!("pieces J; fumen {fumen}"));
    let board = tetris(&played).board_of(Seat::FIRST);
    let queue = board.piece().map(|piece| piece.shape).into_iter().chain(board.previews().to_vec());
    (board.held().map(Shape::letter), queue.map(Shape::letter).collect())
}

// The fumens of the next three tests were written or read by the npm package `tetris-fumen`.

#[test]
fn a_quiz_may_have_spaces_small_letters_and_a_remark() {
    let remark = "v115@EhAtBeglBeBtAeBtRpglCeCtQ4RphlAezhR4g0JeAg?WeAFLDmClcJSAVDVSAVG88AYe88A\
                  5srgCl8swCz2AAA";
    assert_eq!(pieces_of(remark), (Some('I'), "TSZOJJ".into()));
    let loose = "v115@vhAAgWjAFLDmClcJSAVDEHBEooRBToAVBFbUEDFbcR?ASIqTASY9CA";
    assert_eq!(pieces_of(loose), (None, "SZOTJJ".into()));
}

#[test]
fn the_pages_of_an_opener_give_its_pieces_until_one_repaints_the_field() {
    // I with a Japanese comment, L, an O in the air, O, no piece, Z, and a T on another field.
    let opener = "v115@vhFRQYSAURVSASoDfE5fmzBlPp9B1fAAAKpBz+eTtQ?IAU9sJEFbMfCAAAUmBHhgWBeBPEegW\
                  CeBPBexSh0A8Q4SaA?exSJeVxB";
    assert_eq!(pieces_of(opener), (None, "ILOZJJ".into()));
    assert_eq!(stack(&play("practice", &format!("fumen {opener}"))), [""; 0]);
}

#[test]
fn the_older_version_is_read_too() {
    let old = "v110@neI3qbVRB";
    assert_eq!(stack(&play("practice", &format!("fumen {old}"))), ["GGGGGGGGG."]);
    assert_eq!(pieces_of(old), (None, "TJJJJJ".into()));
}

#[test]
fn a_queue_too_long_for_a_comment_is_cut_so_that_it_reads_back() {
    let pages = format!("vh/{}", "RQJ".repeat(64)).repeat(70);
    let long: Fumen = format!("v115@{pages}").parse().unwrap();
    assert_eq!(pieces_of(&long.to_string()), (None, "IIIIII".into()));
    assert_eq!(long.to_string().parse::<Fumen>().unwrap().to_string(), long.to_string());
}

#[test]
fn a_bad_fumen_is_refused_with_its_line_and_cause() {
    for (mode, fumen, cause) in [
        ("practice", "v105@7eAA4G", "a fumen starts with v115@"),
        ("practice", "v115@bhI8Ke", "the fumen is damaged or cut short"),
        ("practice", "v115@XewhWhAgH", "the fumen's stack leaves no room for a new piece"),
        ("sprint", "v115@vhAAgH", "only tetris practice starts from a fumen"),
    ] {
        let error = Record::parse(&record(mode, &format!("fumen {fumen}"))).unwrap_err();
        assert_eq!((error.line, error.cause.as_str()), (Some(4), cause));
    }
}

#[test]
fn damaged_fumens_are_refused_or_played_and_never_panic() {
    let (mut rng, mut read) = (Rng::new(1), 0);
    for _ in 0..2000 {
        let mut text = QUIZ.as_bytes().to_vec();
        for _ in 0..=rng.below(3) {
            text[5 + rng.below(QUIZ.len() - 5)] = *rng.pick(b"ABQeghlw08+/").unwrap();
        }
        if let Ok(fumen) = String::from_utf8(text).unwrap().parse::<Fumen>() {
            let played = play("practice", &format!("fumen {fumen}; 0 drop; 0 drop; 0 undo"));
            read += usize::from(played.status() == Status::Playing);
        }
    }
    assert!((200..1800).contains(&read), "{read}");
}

/// What is left of a fumen's plan after these actions.
fn outlines(fumen: &str, actions: &str) -> Outlines {
    let played = play("practice", &format!("fumen {fumen}; {}", taps(0, actions)));
    let field = tetris(&played).board_of(Seat::FIRST).field();
    fumen.parse::<Fumen>().unwrap().plan.outlines(field)
}

#[test]
fn the_pages_are_outlined_where_tetris_fumen_puts_each_shape_and_facing() {
    let link = "https://fumen.zui.jp/?v115@vhbxOJJmBBxBZfBWqBumBmnB+gBSjBqVBiXB6YBTRB?LUBDNBbGB3HBPJB\
                HKBfCB1EBt9Al5A9AB0yAs1AEuAcvA&x=1";
    let drawn = ".....Z.... .ZZ.ZZ..Z. ZZZZZ..ZZ. .ZZTTTTZ.T .S.TTT.TTT .SST.STTTT OOSSSSS.SS \
                 OOSSOOSSS. .LOOOOLLOO .LOOLLLLOO ILLJL..L.L I..JIJJLLL IJJJIJJJJ. IJJJIJ..J. \
                 IIIIIIIII.";
    let mut rows = [['.'; 10]; 15];
    for (row, column, shape) in outlines(&Fumen::cut_from(link).unwrap(), "").cells {
        rows[14 - row][column] = shape.letter();
    }
    assert_eq!(rows.map(String::from_iter).join(" "), drawn);
}

#[test]
fn outlines_are_built_in_any_order_up_to_a_clear_and_a_miss_is_taken_back() {
    // Two flat Is and an O clear a row, and then comes a T.
    let left = |actions: &[&str]| {
        let Outlines { cells, has_miss } = outlines("v115@vhDxOJxwBTtB1uB", &actions.join(" "));
        (String::from_iter(cells.iter().map(|(.., shape)| shape.letter())), has_miss)
    };
    let (first, second) = ("left left left drop", "right drop");
    let (square, last) = ("right right right right drop", "left left left drop");
    assert_eq!(left(&[]), ("IIIIIIIIOOOO".into(), false));
    assert_eq!(left(&[second]), ("IIIIOOOO".into(), false));
    assert!(left(&[second, second]).1);
    assert_eq!(left(&[second, second, "undo"]), left(&[second]));
    assert_eq!(left(&[second, first, square]), ("TTTT".into(), false));
    assert_eq!(left(&[second, first, square, last, "drop"]), (String::new(), false));
}
