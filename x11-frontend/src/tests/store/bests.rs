//! Bests.

use squares_core::{Playthrough, Record};

use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::Rig;
use crate::tests::squares::{lay_two_rows, score_400};

/// Each best's name and score.
fn bests(home: &Home) -> Vec<String> {
    let records =
        home.stored("bests").into_iter().filter(|path| path.extension().unwrap() == "rec");
    let described = records.map(|path| {
        format!("{} {}", path.file_stem().unwrap().display(), Recorded::at(&path).state["score"])
    });
    described.collect()
}

#[test]
fn a_best_counts_when_quit_or_restarted_and_for_its_own_speed() {
    let home = Home::new();
    for (arguments, leave) in [("30 1", "r"), ("30 2", "p")] {
        let mut rig = Rig::in_home(&home, arguments);
        score_400(rig.keys("Enter")).keys(leave);
        rig.quit();
    }
    assert_eq!(bests(&home), ["squares-classic-speed1 400", "squares-classic-speed2 400"]);
    let mut rig = Rig::in_home(&home, "30 1");
    rig.shows("best 400").keys("b").wait(1000).is("Squares - Paused - Score 400");
}

#[test]
fn a_best_is_named_by_its_choice_even_at_the_default_and_by_a_speed_only_where_that_matters() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "--mode quarry --seed 5");
    // The chips of this deal leave one of the two rows whole.
    lay_two_rows(rig.start());
    rig.quit();
    let mut rig = Rig::in_home(&home, "--size 4");
    rig.keys("Enter").keys(&"? ".repeat(50)).is("Sudoku - Won");
    assert_eq!(bests(&home), ["squares-quarry-speed5-chosenseed 100", "sudoku-easy-size4 0"]);
}

#[test]
fn games_on_a_chosen_seed_are_marked_and_ranked_apart_where_there_is_chance() {
    let home = Home::new();
    let solve = |arguments, time| {
        let mut rig = Rig::in_home(&home, arguments);
        rig.keys("Enter").wait(time).keys(&"? ".repeat(50)).is("Sudoku - Won");
        rig
    };
    solve("--size 4", 9000).shows("A new best!");
    solve("--size 4 --seed 1", 2000).shows("Chosen seed: A new best!");
    solve("--size 4 --seed 2", 1000).shows("Chosen seed: A new best, by 0:01!");
    let mut rig = solve("--size 4", 8000);
    rig.shows("A new best, by 0:01!").keys("Esc h").shows("4 games").shows("Top ten size 4 1 0:08");
    rig.keys("Tab").shows("Top ten size 4, chosen seed 1 0:01");

    let mut rig = Rig::in_home(&home, "--seed 1");
    score_400(rig.keys("Enter"));
    rig.quit();
    assert_eq!(bests(&home)[0], "squares-classic-speed5 400");
}

#[test]
fn a_saved_game_keeps_its_own_kind_of_seed() {
    for (first, then, is_chosen) in [("--seed 1", "", true), ("", "--seed 1", false)] {
        let home = Home::new();
        let mut rig = Rig::in_home(&home, &format!("--mode quarry {first}"));
        rig.keys("Enter Left");
        rig.quit();
        let text = Rig::in_home(&home, then).keys("c").is("Squares - Paused").frame().text();
        assert_eq!(text.contains("chosen seed"), is_chosen, "{text}");
    }
}

#[test]
fn a_lost_round_is_no_best_whatever_it_scored() {
    let mut rig = Rig::new("--mode computer --seed 5");
    lay_two_rows(rig.start()).keys(&"Up ".repeat(30)).is("Squares - Game over - Score 100");
    rig.shows("No best yet");
    assert_eq!(bests(&rig.home), [""; 0]);
}

#[test]
fn two_running_copies_lose_none_of_each_other_s_scores_or_saves() {
    let home = Home::new();
    let mut worse = Rig::in_home(&home, "30 1");
    score_400(worse.keys("Enter")).keys("p");
    let mut better = Rig::in_home(&home, "30 1");
    lay_two_rows(score_400(better.keys("Enter"))).is("Squares - Playing - Score 800");
    better.quit();
    worse.quit();
    assert_eq!(bests(&home), ["squares-classic-speed1 800"]);
    let saves = home.stored("saves/squares");
    assert_eq!(
        Vec::from_iter(saves.iter().map(|save| Recorded::at(save).state["score"].take())),
        [400, 800]
    );
}

#[test]
fn a_best_from_a_newer_version_is_set_aside_not_written_over() {
    let (home, name) = (Home::new(), "data/bests/squares-classic-speed1.rec");
    let best = fixture(&format!("stored/{name}"));
    let newer = best.replace("rules 1", "rules 99").replace("score 400", "score 4");
    home.write(name, &newer);
    let mut rig = Rig::in_home(&home, "30 1");
    score_400(rig.keys("Enter"));
    assert!(rig.quit().contains("set aside"));
    assert_eq!(home.read(&format!("{name}.aside1")), newer);
    assert_eq!(bests(&home), ["squares-classic-speed1 400"]);
}

#[test]
fn a_snake_level_s_best_leaves_out_carried_points_also_if_it_was_stored_with_them() {
    let home = Home::new();
    let won = fixture("stored/records/snake-levels.rec");
    let mut record = Record::parse(&won).unwrap();
    let own = record.outcome.unwrap().score
        - record.setup.option("score").map_or(0, |score| score.parse().unwrap());
    record.setup = record.setup.with("score", 5000);
    let (record, speed) = (Playthrough::replay(&record).unwrap().record(), record.setup.speed);
    let line = format!(
        "# mode levels level 14 choice - speed {speed} won true stars 3 score {} time {}",
        own + 5000,
        record.end
    );
    home.write(
        &format!("data/bests/snake-levels-level14-speed{speed}.rec"),
        format!("{record}{line}\n"),
    );
    let mut rig = Rig::in_home(&home, &format!("30 {speed} --game snake --level 14"));
    rig.keys("l").shows(&format!("Best in this level {own} ·"));
}

#[test]
fn a_restarted_sudoku_sets_no_time_even_after_a_quit() {
    let home = Home::new();
    let mut rig = Rig::in_home(&home, "--size 4");
    rig.keys("Enter Ctrl+r Enter Right");
    rig.quit();
    let mut rig = Rig::in_home(&home, "--size 4");
    rig.keys("c Enter").keys(&"? ".repeat(50)).is("Sudoku - Won").shows("Not ranked");
    assert!(bests(&home).is_empty());
}

#[test]
fn undoing_errors_counts_as_a_hint() {
    let mut rig = Rig::new("--size 4");
    rig.keys("Enter z");
    assert_eq!(rig.finish().state["hints"], 1);
}

#[test]
fn the_results_show_the_board_the_statistics_and_the_gap_to_the_best() {
    let mut rig = Rig::new("30 1");
    let lose = "Up ".repeat(8);
    score_400(rig.keys("Enter")).keys(&lose).shows("A new best!").shows("Largest 2 rows");
    rig.keys("r").keys(&lose).shows("400 behind the best, 400").keys("r");
    lay_two_rows(score_400(&mut rig)).keys(&lose).shows("A new best, by 400!");
    let frame = rig.frame();
    assert!(frame.label("POINTS").0.right() < frame.label("Game over").0.x);
}

#[test]
fn a_best_that_names_a_seat_which_its_game_lacks_counts_for_the_first() {
    let home = Home::new();
    let text = "squares-replay 1\ngame snake\nmode levels\nlevel 2\nscore 70\n0 end\n";
    let record = Playthrough::replay(&Record::parse(text).unwrap()).unwrap().record();
    // With no word on what was carried over, it is summed up again by playing it.
    let summary = "# mode levels level 2 choice - speed 5 won true stars 3 score 70 time 0 seat 5";
    home.write("data/bests/snake-levels-level2-speed5.rec", format!("{record}{summary}\n"));
    let mut rig = Rig::in_home(&home, "--game snake --level 2");
    rig.keys("l b").is("Snake - Paused - Score 70");
}
