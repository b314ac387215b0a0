//! How the computer plays. Its strengths are measured over many more games by `make bench`.

use squares_core::games::squares::{Cue, Level, Squares, landing_row};
use squares_core::{Input, Playthrough, Seat, Setup, Status};

use super::trials::Who::{Beginner, Computer, Rote};
use super::trials::{newest, played, seated, wins};

#[test]
fn each_strength_beats_the_one_below() {
    for strength in [2, 3] {
        assert!(wins([Computer(strength), Computer(strength - 1)], 0..12) >= 8, "{strength}");
    }
}

#[test]
fn rote_loses_to_the_strongest_and_a_beginner_can_beat_the_weakest() {
    assert_eq!(wins([Rote, Computer(3)], 0..8), 0);
    assert!(wins([Beginner, Computer(1)], 0..20) >= 4);
}

#[test]
fn the_strongest_builds_cascades_of_more_than_four_rows() {
    let record = played(newest("versus", 0), &[Computer(3), Computer(3)]).record();
    let mut game = Playthrough::new(record.setup).unwrap().listening();
    for (time, input) in record.inputs {
        game.advance_to(time);
        game.input(input);
    }
    let is_great = |cue| matches!(cue, Cue::Cleared(payout) if payout.rows > 4);
    assert!(game.take_cues().of::<Squares>().iter().any(|cued| is_great(cued.cue)));
}

#[test]
fn it_presses_the_arrow_keys_at_a_human_pace() {
    let mut inputs = played(newest("versus", 1), &[Computer(3); 2]).record().inputs;
    inputs.retain(|(_, input)| input.seat == Seat::SECOND);
    assert!(inputs.len() > 20);
    assert!(inputs.iter().all(|(_, input)| ["left", "right", "drop"].contains(&&*input.action)));
    assert!(inputs.windows(2).all(|pair| pair[1].0 - pair[0].0 >= 100));
}

#[test]
fn in_rising_planning_outscores_filling_the_lowest_place() {
    let fill = |seed| {
        let mut game = Playthrough::new(newest("rising", seed)).unwrap();
        while game.status() == Status::Playing {
            let well = *game.game::<Squares>().unwrap().board().stack().well();
            let lowest = (0..9).min_by_key(|at| landing_row(&well, *at).unwrap_or(usize::MAX));
            game.input(Input::tap(&format!("column {}", lowest.unwrap())));
            game.advance_to(game.now() + 100);
        }
        game.score().unwrap()
    };
    // The slowest speed, since the other player has no time pressure either.
    let plan = |seed| {
        played(Setup { speed: 1, ..newest("rising", seed) }, &[Computer(3)]).score().unwrap()
    };
    let (planned, filled): (u64, u64) = ((0..10).map(plan).sum(), (0..10).map(fill).sum());
    assert!(planned >= 3 * filled, "{planned} against {filled}");
}

#[test]
fn in_rising_every_strength_survives_its_opening() {
    for (strength, seed) in (1..=3).flat_map(|strength| (0..10).map(move |seed| (strength, seed))) {
        let mut game = seated(newest("rising", seed), &[Computer(strength)]);
        game.advance_to(40_000);
        assert_eq!(game.played().status(), Status::Playing, "strength {strength}, seed {seed}");
    }
}

#[test]
fn it_wins_a_level_in_par() {
    for level in [1, 11, 13, Level::COUNT / 2] {
        let played = played(Setup { level: Some(level), ..newest("levels", 0) }, &[Computer(3)]);
        assert_eq!(played.merit().stars, Some(3), "level {level}");
    }
}
