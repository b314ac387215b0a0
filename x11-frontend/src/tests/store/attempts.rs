//! What a restart cannot take back: a hint, and the first try at a daily game.

use std::rc::Rc;

use squares_core::games::squares::generate::daily_level_file;
use squares_core::games::squares::{KIND, Level};
use squares_core::{Date, Setup};

use crate::input::Command;
use crate::shell::Clock;
use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::Rig;
use crate::tests::squares::solve;

fn today(home: &Home) -> Date {
    Date::of(home.clock.date())
}

fn daily(home: &Rc<Home>) -> (Rig, String) {
    (Rig::in_home(home, "--mode daily"), daily_level_file(today(home)))
}

#[test]
fn a_hint_counts_after_a_restart_the_splash_or_a_quit_and_only_in_its_own_puzzle() {
    let puzzle = Setup { seed: 1, ..Setup::new(&KIND) }.in_mode("puzzle").unwrap().prepare();
    let puzzle = puzzle.unwrap().text.unwrap();
    let level = Level::built_in_text(4).unwrap();
    for (arguments, text) in [("--level 4", level), ("--mode puzzle --seed 1", &puzzle)] {
        for way_back in [Some("r"), Some("p Esc Enter"), None] {
            let home = Home::new();
            let mut rig = Rig::in_home(&home, arguments);
            rig.keys("Enter h").keys(way_back.unwrap_or_default());
            if way_back.is_none() {
                rig.quit();
                rig = Rig::in_home(&home, arguments);
                rig.keys("Enter");
            }
            solve(&mut rig, text).shows("With hints");
            assert_eq!(rig.finish().state["hinted"], true);
            let mut rig = Rig::in_home(&home, "--level 5");
            solve(rig.keys("Enter"), Level::built_in_text(5).unwrap()).shows("No hints");
        }
    }
}

#[test]
fn a_hint_counts_in_a_save_from_before_it_and_is_no_move_in_a_new_game() {
    let mut rig = Rig::new("--level 4");
    rig.keys("Enter Left p Esc Enter h p Esc Enter p Esc");
    assert_eq!(rig.home.stored("saves/squares").len(), 2);
    solve(rig.keys("o Down Enter").start(), Level::built_in_text(4).unwrap()).shows("With hints");
}

#[test]
fn the_first_try_at_a_daily_goes_on_after_a_quit_with_its_clock_undos_and_hints() {
    let home = Home::new();
    let (mut rig, text) = daily(&home);
    rig.keys("Enter").wait(60_000);
    rig.quit();
    let mut rig = Rig::in_home(&home, "30 9 --mode daily");
    rig.keys("Enter").is("Squares - Paused").shows("1:00 played").start();
    rig.keys("Up").wait(1000).keys("u h p Esc Enter").start();
    solve(&mut rig, &text).shows("With hints and 1 undo").shows("Your result for 2027-01-15");
    rig.shows("A streak of 1 day");
    let [best] = &home.stored("bests")[..] else { panic!("not one best") };
    assert!(Recorded::at(best).record.end > 61_000);
}

#[test]
fn a_second_try_at_a_daily_is_not_ranked_and_ends_the_first() {
    let home = Home::new();
    let (mut rig, text) = daily(&home);
    rig.keys("Enter Left r").shows("Only the first try counts").keys("Enter");
    rig.shows("only the first try at a daily game counts");
    solve(&mut rig, &text).shows("Not ranked");
    rig.quit();
    let (mut rig, _) = daily(&home);
    assert!(
        !solve(rig.keys("c").start(), &text).shows("Not ranked").frame().text().contains("streak")
    );
    assert!(home.stored("bests").is_empty());
}

#[test]
fn a_restarted_puzzle_and_a_copy_of_a_daily_s_save_set_no_best() {
    let puzzle = Setup { seed: 1, ..Setup::new(&KIND) }.in_mode("puzzle").unwrap().prepare();
    let mut rig = Rig::new("--mode puzzle --seed 1");
    rig.keys("Enter r").shows("A second try at a puzzle sets no best");
    solve(&mut rig, &puzzle.unwrap().text.unwrap()).shows("Not ranked");

    let home = Home::new();
    let (mut rig, text) = daily(&home);
    rig.keys("Enter p Esc");
    let save = home.stored("saves/squares").remove(0);
    std::fs::copy(&save, save.with_file_name("mine.rec")).unwrap();
    solve(rig.keys("o Down Enter").start(), &text).shows("Not ranked");
}

#[test]
fn a_daily_that_an_earlier_version_stored_keeps_its_result_and_its_streak() {
    let (home, won) = (Home::new(), fixture("stored/records/squares-daily.rec"));
    let name = |day| format!("data/bests/squares-daily-2027-01-{day}-speed5.rec");
    let stored = |day| {
        let summary = "# mode daily level 0 choice - speed 5 won true stars 3 score 4600 time 2400";
        won.replace("date 2027-01-01", &format!("date 2027-01-{day}")) + summary + "\n"
    };
    (13..=15).for_each(|day| _ = home.write(&name(day), stored(day)));
    let (mut rig, text) = daily(&home);
    rig.shows("streak 3");
    solve(rig.keys("Enter"), &text).shows("Not ranked").shows("A streak of 3 days");
    assert_eq!((rig.quit(), home.read(&name(15))), (String::new(), stored(15)));
}

#[test]
fn the_daily_quarry_is_one_deal_a_date_whatever_the_seed() {
    let deal = |arguments, is_tomorrow: bool| {
        let home = Home::new();
        is_tomorrow.then(|| home.clock.pass_a_day());
        let mut rig = Rig::in_home(&home, &format!("--mode daily-quarry {arguments}"));
        rig.keys("Enter Space Space Space Space").shows("96");
        let state = rig.finish().state;
        format!("{} {}", state["board"], state["next"])
    };
    assert_eq!(deal("", false), deal("--seed 3", false));
    assert_ne!(deal("", false), deal("", true));
}

#[test]
fn the_splash_does_not_picture_the_day_s_game() {
    for mode in ["daily", "daily-quarry"] {
        let mut rig = Rig::new(&format!("--mode {mode}")).after_a_frame();
        let pictures = [(); 2].map(|()| {
            rig.home.clock.pass_a_day();
            rig.wait(1).wait(1).frame()
        });
        assert!(pictures[0] == pictures[1], "{mode}");
    }
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_extends_no_streak() {
    let home = Home::new();
    let (mut rig, text) = daily(&home);
    let yesterday = Date(today(&home).0 - 1);
    rig.click("Calendar").shows("January 2027").shows("a streak of 0 days").keys("Left Enter");
    solve(&mut rig, &daily_level_file(yesterday)).shows("Your result for 2027-01-14");
    assert!(!rig.frame().text().contains("streak"));
    solve(rig.keys("Esc Enter"), &text).shows("A streak of 1 day");
    rig.keys("Esc").click("Calendar").shows("a streak of 1 day").shows("14 0:0");
    rig.keys("Left v").wait(20_000).is("Squares - Won").shows("2027-01-14");
}

#[test]
fn a_daily_that_is_finished_on_a_later_day_extends_no_streak() {
    let home = Home::new();
    let (mut rig, text) = daily(&home);
    rig.keys("Enter p Esc").home.clock.pass_a_day();
    rig.click("Calendar").shows("15 tried 16 today").keys("Left Enter").is("Squares - Paused");
    solve(rig.start(), &text).keys("Esc").click("Calendar").shows("a streak of 0 days");
}

#[test]
fn the_calendar_has_every_daily_and_every_month_but_no_day_to_come() {
    let mut rig = Rig::new("--mode daily");
    rig.click("Calendar").keys("p").shows("December 2026").keys("p").shows("November 2026");
    let frame = rig.frame();
    let column = |day: &str, name| {
        frame.label(name).0.contains((frame.label(day).0.x, frame.label(name).0.y))
    };
    assert!(column("1", "SUN") && column("30", "MON") && !frame.text().contains("31"));
    rig.keys("n n n Right Right Tab").shows("January 2027").shows("Daily Quarry");
    let tomorrow = Command::Pick(today(&rig.home).0 as usize + 1);
    assert!(rig.targets().iter().all(|target| target.command != tomorrow));
    rig.keys("Enter").is("Squares - Playing");
    let setup = rig.finish().record.setup;
    assert_eq!((setup.mode.name, setup.option("date")), ("daily-quarry", Some("2027-01-15")));
}

#[test]
fn a_hint_that_is_taken_elsewhere_while_a_level_is_lost_counts_after_an_undo() {
    let home = Home::new();
    let level = "goal rows 2\nsquares 1\n..OOOOOOOO\n..OOOOOOOO\n";
    home.write("mine.txt", level);
    let mut rig = Rig::in_home(&home, "--level ~/mine.txt");
    rig.keys("Enter Up").is("Squares - Game over").wait(600);
    Rig::in_home(&home, "--level ~/mine.txt").keys("Enter h");
    solve(rig.keys("u"), level).shows("With hints");
}
