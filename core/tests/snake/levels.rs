//! The levels mode: the built-in levels, lives, and what maps can hold.

use std::collections::HashSet;

use squares_core::games::snake::{Direction, Goal, Phase, Tile, level_name};
use squares_core::{Playthrough, Record, Setup, Status};

use super::table::{Table, cell, setup, with_map};

fn level(number: u32) -> Setup {
    Setup { level: Some(number), ..setup("levels") }
}

fn numbers() -> std::ops::RangeInclusive<u32> {
    1..=setup("levels").mode.levels
}

#[test]
fn every_level_is_won_by_a_record() {
    for number in numbers() {
        let mut table = Table::new(level(number));
        table.pilot_until(|table| table.0.now() > 600_000);
        let record = Record::parse(&table.0.record().to_string()).unwrap();
        assert_eq!(Playthrough::replay(&record).unwrap().status(), Status::Won, "level {number}");
    }
}

#[test]
fn each_level_has_its_own_walls_and_asks_for_more() {
    let (mut plans, mut last_quota) = (HashSet::new(), 0);
    for number in numbers() {
        let table = Table::new(level(number));
        let Goal::Eat(quota) = table.game().goal() else { panic!("level {number} has no quota") };
        assert_eq!(level_name(number), table.game().name());
        assert!(plans.insert(table.0.report()["walls"].to_string()), "level {number}");
        assert!(std::mem::replace(&mut last_quota, quota) < quota, "level {number}");
    }
    assert!(plans.len() >= 12);
}

#[test]
fn each_level_leaves_a_second_to_react() {
    for number in numbers() {
        let table = Table::replay(&format!("level {number}\n4000 end"));
        assert_eq!(table.game().phase(), Phase::Moving, "level {number}");
    }
}

#[test]
fn no_portal_throws_a_snake_at_a_wall() {
    for number in numbers() {
        let table = Table::new(level(number));
        let arena = table.game().arena();
        for cell in arena.cells().filter(|cell| matches!(arena.tile(*cell), Tile::Portal { .. })) {
            let around = Direction::ALL.map(|way| arena.beside(cell, way).map(|c| arena.tile(c)));
            assert_eq!(around, [Some(Tile::Floor); 4], "level {number}");
        }
    }
}

#[test]
fn the_snake_waits_for_three_seconds_and_takes_the_last_aim() {
    let mut table = Table::replay("level 1\n100 up\n200 down\n300 left\n2999 end");
    assert!(table.is_counting_down() && table.head() == cell(10, 6));
    table.step();
    assert_eq!((table.0.now(), table.head()), (3000, cell(11, 6)));
}

#[test]
fn a_crash_costs_a_life_and_keeps_the_fruit_eaten() {
    let mut table = Table::new(level(1));
    table.walk(&"r".repeat(23));
    assert!(table.standing().crashed && table.playing());
    table.step();
    assert!(table.is_counting_down());
    let standing = table.standing();
    assert_eq!((standing.lives, standing.fruits, standing.score), (2, 1, 10));
    assert_eq!((table.head(), table.length()), (cell(10, 6), 3));
    table.pilot_until(|_| false);
    assert_eq!((table.0.status(), table.0.merit().stars), (Status::Won, Some(2)));

    let idle = Table::replay("level 1\n60000 end");
    assert_eq!(
        (idle.0.status(), idle.standing().lives, idle.0.merit().stars),
        (Status::Over, 0, None)
    );
}

#[test]
fn score_and_lives_go_on_to_the_next_level() {
    let mut table = Table::new(level(1).with("lives", 5).with("score", 7));
    table.pilot_until(|_| false);
    assert_eq!((table.0.score(), table.0.merit().stars), (Some(57), Some(3)));
    let next = Table::new(table.0.next_level(1).unwrap());
    assert_eq!((next.game().name(), next.0.score()), ("Pillars", Some(57)));
    assert_eq!(next.standing().lives, table.standing().lives);
}

#[test]
fn a_restart_has_the_opening_score_and_costs_a_life_until_none_is_left() {
    let mut table = Table::new(level(2).with("score", 50));
    for expected in [(2, 50), (1, 50), (3, 0)] {
        table.pilot_until(|table| table.standing().fruits == 1);
        table = Table::new(table.0.again(0));
        assert_eq!((table.standing().lives, table.standing().score), expected);
        assert_eq!(table.game().name(), "Pillars");
    }
}

#[test]
fn a_gap_wraps_unless_it_faces_a_wall() {
    let mut table = Table::new(with_map("levels", "#.###\n...>.\n#...#\n#*..#\n#..##"));
    table.walk("rr");
    assert_eq!(table.cells(0), [cell(1, 0), cell(1, 4), cell(1, 3)]);
    table.walk("ruu");
    assert_eq!(table.head(), cell(4, 1));
    table.walk("rd");
    assert!(table.standing().crashed);
}

#[test]
fn a_portal_keeps_the_heading_and_takes_no_step() {
    let mut table = Table::new(with_map("levels", "..>1#...\n....#...\n*...#.1.\n....#..."));
    table.walk("r");
    assert_eq!(table.cells(0), [cell(2, 7), cell(0, 2), cell(0, 1)]);
    table.walk("uld");
    assert_eq!(table.head(), cell(1, 3));
}

#[test]
fn a_hazard_rolls_at_half_pace_and_turns_at_walls() {
    let mut table = Table::new(with_map("levels", "..>.....\n#-..#...\n*.......\n........"));
    let columns = [(); 10].map(|()| {
        table.step();
        table.game().hazards()[0].cell.column
    });
    assert_eq!(columns, [2, 2, 3, 3, 3, 2, 2, 1, 1, 1]);
}

#[test]
fn a_hazard_stops_a_head_but_bounces_off_a_body() {
    for row in ["..>.-#..", "..>..-#.", "..>-...."] {
        let map = format!("{row}\n.......*\n........\n........");
        let mut table = Table::new(with_map("levels", &map));
        table.0.advance_to(3500);
        assert!(table.head().column < 5, "{row}: it got past the hazard");
        assert!(table.standing().crashed, "{row}");
    }
    let mut table = Table::new(with_map("levels", "..|.....\n..>.....\n.......*\n........"));
    table.step();
    assert_eq!((table.game().hazards()[0].way, table.standing().crashed), (Direction::Up, false));
}

#[test]
fn nothing_is_put_in_a_sealed_room_or_a_dead_end() {
    let map = "fruit: 999\n##########\n#..>...#.#\n#......#.#\n#......###\n#........#\n##########";
    for seed in 0..30 {
        let mut table = Table::new(Setup { seed, ..with_map("levels", map) });
        table.pilot_until(|table| {
            let pickup = table.game().pickup().map(|pickup| pickup.cell);
            assert!(pickup.into_iter().chain(table.game().fruit()).all(|cell| cell.column < 7));
            table.0.now() > 30_000
        });
        assert!(table.standing().fruits >= 10);
    }
}

#[test]
fn a_day_of_going_round_replays_to_its_end() {
    let map = "|..>.....\n|#######.\n|.*.-....\n|........\n|########";
    let table = Table::replay(&format!("{map}\n86400000 end"));
    assert_eq!((table.0.status(), table.0.now()), (Status::Playing, Playthrough::MAX_TIME));
}
