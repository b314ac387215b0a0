//! How well the computer plays.

use squares_core::{LiveGame, Playthrough, Seat, Setup};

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

/// A game with the computer in each seat, at these strengths, played to its end or for an hour.
fn left_alone(setup: Setup, strengths: &[u8]) -> Playthrough {
    let computers = setup.seats().zip(strengths).map(|(seat, it)| setup.computer(seat, *it));
    let mut game = LiveGame::new(Playthrough::new(setup.clone()).unwrap(), computers);
    game.advance_to(3_600_000);
    game.played().clone()
}

#[test]
fn each_strength_wins_three_rounds_in_four_against_the_one_below() {
    for strength in [2, 3] {
        let wins = |seed: &u64| {
            let round =
                left_alone(Setup { seed: *seed, ..setup("versus") }, &[strength, strength - 1]);
            round.places().unwrap().winner() == Some(Seat::FIRST)
        };
        assert!((0..8).filter(wins).count() >= 6, "strength {strength}");
    }
}

#[test]
fn in_a_nearly_full_arena_it_takes_a_risk_and_does_not_circle_for_ever() {
    for seed in 0..4 {
        let small = Setup { seed, speed: 20, ..setup("classic").with("arena", "small") };
        let played = left_alone(small, &[3]);
        assert!(played.has_ended() && played.score() > Some(1000), "{}", played.picture());
    }
}
