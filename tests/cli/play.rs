//! `squares-cli play`.

use crate::common::cli::{Run, replay_json, run};

fn play(arguments: &str, input: &str) -> Run {
    run(&Vec::from_iter(["play"].into_iter().chain(arguments.split(' '))), input)
}

#[track_caller]
fn record(arguments: &str, input: &str) -> String {
    let run = play(arguments, input);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out
}

#[test]
fn it_prints_a_record_that_replays_and_a_seed_repeats() {
    let text = record("snake classic --seed 4 --speed 9 --seconds 30", "");
    let report = replay_json(&text);
    assert_eq!((&report["state"], &report["time_ms"]), (&"playing".into(), &30_000.into()));
    assert!(text.contains("\nseed 4\nspeed 9\n") && report["score"].as_u64() > Some(100));
    assert_eq!(record("snake classic --seed 4 --speed 9 --seconds 30", ""), text);
}

#[test]
fn it_stops_after_ten_minutes_or_at_the_end() {
    let idle = record("sudoku starter --one record:-", "squares-replay 1\ngame sudoku");
    assert_eq!(replay_json(&idle)["time_ms"], 600_000);
    assert_eq!(replay_json(&record("squares levels --set level=3", ""))["state"], "won");
}

#[test]
fn a_match_is_one_round_between_the_two_seats() {
    let winner =
        |seats| replay_json(&record(&format!("squares versus {seats}"), ""))["winner"].take();
    assert_eq!([winner("--one 1"), winner("--two 1")], [2, 1]);
}

#[test]
fn any_seat_of_a_larger_round_is_filled_and_each_gets_a_place() {
    let quitter = "squares-replay 1\ngame GAME\nmode versus\n50 forfeit";
    for game in ["squares", "tetris", "snake"] {
        let flags =
            "--set seats=4 --set strength=1 --one 1 --seat 2=1 --seat 3=record:- --seconds 8";
        let text = record(&format!("{game} versus {flags}"), &quitter.replace("GAME", game));
        assert!(text.contains("\n50 3:forfeit\n") && text.contains(" 4:"), "{text}");
        assert_eq!(replay_json(&text)["places"], serde_json::json!([1, 1, 4, 1]));
    }
}

#[test]
fn a_record_brings_its_soft_drop_to_its_seat_alone() {
    let own = "squares-replay 1\ngame tetris\nmode sprint\nsoftdrop instant";
    let text = record("tetris versus --one record:- --two 1 --seconds 1", own);
    assert!(text.contains("\nsoftdrop instant\nsoftdrop2 20\n"), "{text}");
    let overruled = record("tetris sprint --one record:- --set softdrop=20 --seconds 1", own);
    assert!(overruled.contains("\nsoftdrop 20\n"), "{overruled}");
    assert!(!record("tetris classic --one record:- --seconds 1", own).contains("softdrop"));
}

#[test]
fn a_round_is_played_on_a_map_of_ones_own() {
    let map = "..>.....\n........\n..>.....\n........\n..>.....\n";
    let text = record("snake versus --set seats=3 --file - --seconds 4", map);
    assert_eq!(replay_json(&text)["size"], serde_json::json!([5, 8]));
    let run = play("snake versus --set seats=4 --file -", map);
    assert!(run.code == 2 && run.err.contains("<stdin>:1: 4 seats need"), "{}", run.err);
}

#[test]
fn against_the_computer_the_record_names_the_strength_that_played() {
    let play = |flags| record(&format!("snake computer --seconds 9{flags}"), "");
    assert!(play("").contains("\nstrength 3\n") && play(" --two 1").contains("\nstrength 1\n"));
    assert_eq!(play(" --set strength=1"), play(" --two 1"));
}

#[test]
fn a_records_first_player_fills_either_seat_with_its_own_repeat() {
    let opening = "squares-replay 1\ngame squares\nrepeat 10 0\n0 +left\n50 drop\n60 2:drop";
    let first = replay_json(&record("squares versus --one record:- --seconds 1", opening));
    let second = replay_json(&record("squares versus --two record:- --seconds 1", opening));
    assert_eq!([&first["drops"], &second["opponent"]["drops"]], [&serde_json::json!([0]); 2]);
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let quake = "squares-replay 1\ngame squares\nmode rising\n7 quake";
    for (arguments, message) in [
        ("chess classic", "there is no game \"chess\""),
        ("snake rising", "snake has no mode \"rising\""),
        ("sudoku starter", "sudoku starter has no computer player"),
        ("snake classic --two 1", "snake classic has no player two"),
        ("snake versus --seat 3=1", "snake versus has no player three; --set seats=N"),
        ("snake versus --seat 2=1 --two 1", "seat 2 is filled twice"),
        ("snake versus --seat 0=1", "seats are numbered from 1 to 6"),
        ("snake versus --seat 1", "use N=WHO"),
        ("snake versus --set seats=7", "seats in versus must be one of 2, 3, 4, 5, 6"),
        ("snake classic --one 4", "snake classic has strengths 1 to 3, not 4"),
        ("snake classic --one best", "use a strength such as 1, or record:FILE"),
        ("snake classic --speed 0", "speed must be from 1 to 100"),
        ("snake classic --seconds 0", "--seconds"),
        ("snake levels --set level=99", "level must be from 1 to 14, not 99"),
        ("snake levels --set colour=red", "snake has no option \"colour\""),
        ("snake levels --set lives", "use NAME=VALUE"),
        ("snake computer --set strength=9", "strength in computer must be one of 1, 2, 3"),
        ("snake computer --set strength=2 --two 1", "--two 1 and --set strength=2 disagree"),
        ("snake classic --one record:-", "<stdin>: this is a record of squares, not of snake"),
        ("squares classic --one record:-", "squares classic has no action \"quake\", as at 7 ms"),
        ("squares classic --one record:missing", "missing: No such file"),
    ] {
        let run = play(arguments, quake);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.err.contains(message), "{arguments}: {}", run.err);
    }
}

#[test]
fn a_record_of_another_seed_or_level_gets_a_note_with_the_flags_for_its_own() {
    let run = play(
        "snake levels --one record:- --seconds 1",
        "squares-replay 1\ngame snake\nseed 9\nlevel 3",
    );
    assert!(run.code == 0 && run.err.ends_with("that has --seed 9 --set level=3\n"), "{}", run.err);
}
