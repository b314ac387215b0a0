//! How well the computer plays.

use squares_core::{Seat, Setup};

use super::table::{Table, setup};

#[test]
fn its_median_length_in_the_classic_arena_is_well_over_100() {
    // Whole games are long, and nothing past this length can change the answer.
    const ENOUGH: usize = 150;
    let length = |seed| {
        let mut table = Table::new(Setup { seed, ..setup("classic") });
        table.pilot_until(|table| table.length() == ENOUGH || table.0.now() > 3_600_000);
        table.length()
    };
    let mut lengths: Vec<_> = (0..11).map(length).collect();
    lengths.sort();
    assert_eq!(lengths[5], ENOUGH, "{lengths:?}");
    assert!(lengths[0] >= 100, "{lengths:?}");
}

#[test]
fn it_beats_a_player_who_does_nothing() {
    assert_eq!(Table::replay("mode computer\n60000 end").winner(), Some(Seat::SECOND));
}

#[test]
fn a_stronger_one_takes_more_of_the_fruit() {
    let fruits = |strength| -> u32 {
        let game = |seed| {
            let mut table = Table::new(
                Setup { seed, rules: 1, ..setup("computer") }.with("strength", strength),
            );
            table.pilot_until(|table| table.0.now() > 60_000);
            table.game().standings()[1].fruits
        };
        (0..10).map(game).sum()
    };
    let [easy, normal, hard] = [1, 2, 3].map(fruits);
    assert!(easy < normal && normal < hard, "{easy} {normal} {hard}");
}
