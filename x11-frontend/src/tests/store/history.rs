//! Every finished game is kept, listed and can be watched.

use squares_core::{Playthrough, Record};

use crate::input::Command;
use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::Rig;
use crate::tests::squares::lay_two_rows;

/// Plays a game of 400 points for each pair of rows.
fn play(rig: &mut Rig, pairs: usize) {
    rig.keys("Enter");
    (0..pairs).for_each(|_| _ = lay_two_rows(rig));
    rig.keys(&"Up ".repeat(8)).is("Squares - Game over").keys("Esc");
}

#[test]
fn finished_games_are_ranked_listed_charted_and_watched() {
    let mut rig = Rig::new("30 1");
    [1, 2, 0].into_iter().for_each(|pairs| play(&mut rig, pairs));
    let kept = rig.home.stored("history/squares-classic");
    assert_eq!(
        Vec::from_iter(kept.iter().map(|path| Recorded::at(path).state["score"].take())),
        [400, 800, 0]
    );
    rig.keys("h")
        .is("Squares - History")
        .shows("3 games")
        .shows("Top ten speed 1 1 800 2027-01-1")
        .shows("2 400");
    for (keys, score) in [("", 0), ("Down Down", 400), ("Left Up", 800)] {
        rig.keys(keys)
            .keys("Enter")
            .wait(5000)
            .is(&format!("Squares - Game over - Score {score}"))
            .keys("Esc");
    }
    let bar =
        rig.targets().into_iter().rfind(|target| target.command == Command::Pick(2)).unwrap().area;
    assert!(bar.y > 440);
    rig.click_at(bar.center()).wait(5000).is("Squares - Game over - Score 400");
}

#[test]
fn each_setup_has_its_own_top_ten_and_the_recent_games_are_paged() {
    let mut rig = Rig::new("30 1");
    play(&mut rig, 2);
    rig.keys("+");
    (0..11).for_each(|_| play(&mut rig, 1));
    rig.keys("h").shows("Top ten speed 2 1 400").shows("1 to 10 of 12");
    rig.keys("Tab").shows("Top ten speed 1 1 800").keys("n").shows("11 to 12 of 12");
}

#[test]
fn a_best_from_before_the_history_appears_in_it_and_stays_when_beaten() {
    let (name, home) = ("data/bests/squares-classic-speed1.rec", Home::new());
    let mut old = Record::parse(&fixture(&format!("stored/{name}"))).unwrap();
    old.end = 9_000_000;
    home.write(name, Playthrough::replay(&old).unwrap().record().to_string());
    let mut rig = Rig::in_home(&home, "30 1");
    play(rig.keys("h").shows("1 game").keys("Esc"), 2);
    rig.keys("h").shows("2 games").shows("2 400");
}

#[test]
fn a_match_is_one_row_even_with_another_between_its_rounds_and_opens_into_them() {
    let mut rig = Rig::new("--mode versus");
    let play_round = |rig: &mut Rig, loser: &str| {
        rig.start().wait(5000).keys(&loser.repeat(30)).wait(600).keys("Esc");
    };
    play_round(rig.keys("Enter").click("2"), "Up ");
    play_round(&mut rig, "w ");
    play_round(rig.keys("o Down Enter"), "Up ");
    rig.keys("h").shows("lost 0–2, 0:10 2027-01-15 speed 5 at 1–0, 0:05");
    rig.keys("Enter").shows("0:05 2027").keys("Down Enter").wait(9000).is("Squares - Game over");
}

#[test]
fn the_chart_shows_a_gain_of_one_in_a_hundred() {
    let home = Home::new();
    for (stamp, time) in [(1, 61_200), (2, 60_600), (3, 60_000)] {
        home.write(&format!("data/history/tetris-sprint/{stamp}-1_speed=5_won_0_9_{time}.rec"), "");
    }
    let mut rig = Rig::in_home(&home, "--mode sprint");
    let frame = rig.keys("h").shows("lower is better 1:01.20 1:00.00").frame();
    let heights = [2, 1, 0].map(|game| {
        let mut targets = rig.targets().into_iter();
        let slot = targets.rfind(|target| target.command == Command::Pick(game)).unwrap().area;
        let at = |y| frame.fill_at((slot.center().0, y));
        (slot.y..slot.bottom()).filter(|y| at(*y) == at(slot.bottom() - 1)).count()
    });
    assert!(heights[0] > heights[1] + 30 && heights[1] > heights[2] + 30, "{heights:?}");
}

#[test]
fn sprints_of_different_lengths_are_told_apart_whichever_top_ten_shows() {
    let home = Home::new();
    for name in ["1-1_speed=5_won_0_9_50000", "2-1_lines=20,speed=5_won_0_9_25000"] {
        home.write(&format!("data/history/tetris-sprint/{name}_50pieces_3faults.rec"), "");
    }
    let mut rig = Rig::in_home(&home, "--mode sprint");
    for keys in ["h", "Tab"] {
        rig.keys(keys).shows("2.00 PPS · 3 faults · lines 20");
    }
}
