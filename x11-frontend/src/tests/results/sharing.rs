//! Sharing a result.

use squares_core::{Playthrough, Record, Setup};

use super::lose;
use crate::games;
use crate::input::Event;
use crate::launch::command_for;
use crate::tests::home::{Home, Recorded, fixture};
use crate::tests::rig::{Rig, launch};

fn lost_snake(name: &str) -> Rig {
    let home = Home::new();
    home.write("config/settings.toml", format!("name = '{name}'"));
    let mut rig = Rig::in_home(&home, "--game snake --seed 5");
    lose(rig.start());
    rig
}

fn shared(rig: &Rig) -> Vec<String> {
    let names = rig.home.stored("shared").into_iter();
    names.map(|path| path.file_name().unwrap().display().to_string()).collect()
}

#[test]
fn share_saves_a_signed_record_says_where_and_copies_the_result_and_its_commands() {
    let mut rig = lost_snake("Ada L.");
    let [file] = &shared(rig.keys("s"))[..] else { panic!("one file") };
    let date = file.strip_prefix("Ada-L-snake-classic-").unwrap().strip_suffix(".rec").unwrap();
    rig.shows("Saved as").shows(&format!("data/shared/{file}")).shows("Copied");
    let expected = format!(
        "Ada L. played Snake Classic (speed 5) on {date}: 10 points\n\
         The same deal: ./squares --game snake --mode classic --seed 5\n\
         Race it: ./squares --race {file}\n"
    );
    assert!(date.starts_with("2027-01-1") && *rig.home.clipboard.borrow() == expected);
    assert_eq!(Recorded::at(&rig.home.stored("shared")[0]).state["score"], 10);
    Rig::in_home(&rig.home, &format!("--race ~/data/shared/{file}")).shows("Ada L.");
}

#[test]
fn a_name_stays_text_and_no_file_is_overwritten() {
    let mut rig = lost_snake("../$(x) -é;");
    let [file] = &shared(rig.keys("s s"))[..] else { panic!("the same game is saved once") };
    assert!(file.starts_with("x-é-snake-classic-"), "{file}");
    let path = rig.home.write(&format!("data/shared/{file}"), "mine");
    let second = file.replace(".rec", "-2.rec");
    assert_eq!(shared(rig.keys("s")), [second.clone(), file.clone()]);
    assert!(rig.home.clipboard.borrow().ends_with(&format!("--race {second}\n")));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "mine");
}

#[test]
fn where_copying_is_refused_the_file_is_still_saved_and_where_saving_fails_the_text_is_copied() {
    let mut rig = lost_snake("Ada");
    rig.keys("s").send(Event::Refused("Nothing was copied")).shows("Saved as");
    assert!(!rig.shows("Nothing was copied").frame().text().contains("Copied the"));
    assert_eq!(shared(&rig).len(), 1);

    let mut rig = lost_snake("Ada");
    rig.home.write("data/shared", "a file in the folder's place");
    rig.keys("s").shows("The record cannot be saved");
    assert!(rig.home.clipboard.borrow().ends_with("--seed 5\n"));
}

#[test]
fn a_round_is_shared_from_its_results_and_a_won_sudoku_from_the_history() {
    let mut rig = Rig::new("--game snake --mode computer --seats 3");
    lose(rig.start()).keys("s");
    let text = rig.home.clipboard.borrow().clone();
    assert!(
        text.contains(" of 3\n") && text.contains("Watch it: ./squares --replay player-snake-"),
        "{text}"
    );

    let mut rig = Rig::new("--game sudoku --size 4");
    rig.start().wait(2000);
    while !rig.title().contains("Won") {
        rig.keys("?");
    }
    assert!(shared(rig.keys("s")).is_empty());
    assert_eq!(shared(rig.keys("Esc h s")).len(), 1);
    assert!(rig.home.clipboard.borrow().contains("Sudoku Easy (size 4) on 2027-01-1"));
    assert!(rig.home.clipboard.borrow().contains(": finished in 0:02\n"));
}

/// The setup of the game that a command starts, as a real shell splits it.
#[cfg(unix)]
fn setup_of(command: &str) -> Setup {
    let script = command.replace("./squares", r"printf '%s\n'");
    let words = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
    let words = String::from_utf8(words).unwrap().replace(' ', "␣").replace('\n', " ");
    let mut rig = Rig::new(&words);
    rig.start();
    rig.finish().record.setup
}

#[test]
#[cfg(unix)]
fn the_command_deals_the_same_game_in_every_mode_with_every_choice_changed() {
    for entry in games::ALL.iter() {
        for mode in entry.kind.modes.iter().filter(|mode| mode.listed) {
            let level = (mode.levels > 0).then_some(3);
            let mut setup = Setup { seed: 11, speed: 7, level, ..Setup::of(entry.kind, mode) };
            for choice in mode.choices {
                let other = choice.values.iter().find(|value| **value != choice.default);
                let is_slow =
                    ["jigsaw", "killer"].contains(&choice.option) || choice.option == "size";
                setup = setup
                    .with(choice.option, other.filter(|_| !is_slow).unwrap_or(&choice.default));
            }
            let idle = setup.clone();
            setup.options.retain(|name, _| !idle.is_idle_choice(name));
            let setup = setup.on("2026-03-01".parse().unwrap()).prepare().unwrap();
            let command = command_for(&setup, entry).unwrap();
            assert_eq!(setup_of(&command), setup, "{command}");
        }
    }
}

#[test]
fn there_is_no_command_for_a_game_that_flags_cannot_deal() {
    let squares = games::ALL.named("squares").unwrap();
    let puzzle = Playthrough::new(Setup::new(squares.kind).in_mode("puzzle").unwrap()).unwrap();
    let own = Setup { text: puzzle.setup().text.clone(), ..Setup::new(squares.kind) };
    let old = Record::parse(&fixture("stored/records/squares-rising.rec")).unwrap().setup;
    for setup in [puzzle.again(99), own.in_mode("levels").unwrap(), Setup { rules: 1, ..old }] {
        assert_eq!(command_for(&setup, squares), None, "{setup:?}");
    }
}

#[test]
fn a_puzzle_that_was_typed_in_is_shared_as_a_race_alone() {
    let mut rig = Rig::new("--mode typed --size 4");
    rig.keys("Enter 1 2 3 4 3 4 1 2 2 1 4 3 4 3 2").wait(1000).keys("Enter").shows("1 cell to go");
    (0..9).for_each(|_| _ = rig.wait(100).keys("?"));
    rig.is("Sudoku - Won").keys("Esc h s");
    let text = rig.home.clipboard.borrow().clone();
    assert!(text.contains("Race it") && !text.contains("The same deal"), "{text}");
}

#[test]
fn a_wrong_set_is_refused_before_a_window_opens() {
    for (flags, words) in [
        ("--set edges=wrap", "--set is for a game of a chosen --seed"),
        ("--seed 1 --set edges", "--set takes NAME=VALUE"),
        ("--seed 1 --set edges=#", "--set takes NAME=VALUE"),
        ("--seed 1 --set edge=wrap", "snake has no option"),
        ("--seed 1 --set edges=round", "must be one of walls, wrap"),
        ("--seed 1 --set lives=2", "only snake levels has lives"),
    ] {
        let refusal = launch(&Home::new(), &format!("./snake {flags}")).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn the_daily_quarry_has_a_medal_and_its_command_deals_that_day_on_a_later_one() {
    let mut rig = Rig::new("--mode daily-quarry");
    lose(rig.start()).shows("No medal · bronze at").keys("s");
    let text = rig.home.clipboard.borrow().clone();
    let (home, setup) = (rig.home.clone(), rig.finish().record.setup);
    let flags = text.lines().find_map(|line| line.strip_prefix("The same deal: ")).unwrap();
    let friend = Home::new();
    friend.clock.pass_a_day();
    let mut rig = Rig::in_home(&friend, flags);
    rig.start();
    assert_eq!((rig.finish().record.setup, home.stored("shared").len()), (setup, 1));
}
