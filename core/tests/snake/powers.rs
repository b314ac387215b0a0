//! The four power-ups.

use squares_core::games::snake::{Pickup, Power};
use squares_core::{Millis, Setup};

use super::table::{Table, setup, with_map};

fn meadow() -> Table {
    let (wall, row) = ("#".repeat(20), format!("#{}#\n", ".".repeat(18)));
    let start = row.replacen("....", "...>", 1);
    Table::new(with_map("levels", &format!("fruit: 999\n{wall}\n{start}{}{wall}", row.repeat(12))))
}

/// Eats fruit until this power-up appears, and then eats that. Gives the game just before, too.
fn eat(power: Power) -> (Table, Table) {
    let mut table = meadow();
    let wanted = |table: &Table| table.game().pickup().filter(|pickup| pickup.power == power);
    table.pilot_until(|table| table.length() >= 9 && wanted(table).is_some());
    let Pickup { cell, .. } = wanted(&table).unwrap();
    loop {
        let before = table.0.record();
        let (_, way) = table.routes().into_iter().find(|(end, _)| *end == cell).unwrap();
        table.go(way);
        if table.head() == cell {
            assert_eq!(table.meals().last().unwrap().power, Some(power));
            assert_eq!(table.game().pickup(), None);
            return (Table(squares_core::Playthrough::replay(&before).unwrap()), table);
        }
    }
}

#[test]
fn they_appear_in_every_mode_but_classic_and_go_after_ten_seconds() {
    for mode in ["levels", "versus", "computer"] {
        // A slow snake in a long row meets nothing.
        let row = ".".repeat(60);
        let map = format!("..>{0}\n{row}\n{row}\n{row}\n..>{0}\n{row}", &row[3..]);
        let mut table = Table::new(Setup { speed: 1, text: Some(map), ..setup(mode) });
        while table.game().pickup().is_none() {
            table.0.advance_to(table.0.next_change().unwrap());
        }
        let (pickup, appeared) = (table.game().pickup().unwrap(), table.0.now());
        assert!((7000..11_000).contains(&appeared), "{mode}: {appeared}");
        table.0.advance_to(appeared + 9999);
        assert_eq!(table.game().pickup(), Some(pickup), "{mode}");
        assert_eq!(pickup.timer.left(table.0.now()), 1);
        table.0.advance_to(appeared + 10_000);
        assert_eq!(table.game().pickup(), None);
    }
}

#[test]
fn the_first_four_are_one_of_each() {
    let (mut table, mut seen) = (meadow(), Vec::new());
    table.pilot_until(|table| {
        seen.extend(table.game().pickup().filter(|pickup| !seen.contains(pickup)));
        seen.len() == 4
    });
    assert!(Power::ALL.iter().all(|power| seen.iter().any(|pickup| pickup.power == *power)));
}

#[test]
fn an_extra_life_is_one_more() {
    let (before, after) = eat(Power::Life);
    assert_eq!(after.standing().lives, before.standing().lives + 1);
}

#[test]
fn shrink_takes_a_third_and_frees_the_cells() {
    let (before, mut after) = eat(Power::Shrink);
    assert_eq!(after.length(), before.length() * 2 / 3);
    assert_eq!(after.0.score(), before.0.score());
    let old_tail = before.cells(0)[before.length() - 2];
    while after.head() != old_tail {
        let (_, way) = after.routes().into_iter().find(|(end, _)| *end == old_tail).unwrap();
        after.go(way);
        assert!(!after.standing().crashed);
    }
}

#[test]
fn slow_time_halves_the_pace_for_eight_seconds() {
    let (_, mut table) = eat(Power::Slow);
    let mut time_for = |steps: usize| -> Millis {
        let start = table.0.now();
        (0..steps).for_each(|_| table.go(table.advice()));
        table.0.now() - start
    };
    assert_eq!([time_for(30), time_for(15)], [8000, 2000]);
}

#[test]
fn a_shield_swerves_from_every_wall_for_ten_seconds() {
    let (_, mut table) = eat(Power::Shield);
    let end = table.0.now() + 10_000;
    table.0.advance_to(end - 1);
    assert_eq!(table.standing().shield.map(|shield| shield.left(end - 1)), Some(1));
    table.0.advance_to(end);
    assert_eq!((table.standing().shield, table.standing().crashed), (None, false));
    (0..20).for_each(|_| {
        if !table.standing().crashed {
            table.step()
        }
    });
    assert!(table.standing().crashed);
}
