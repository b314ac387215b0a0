//! The options of the classic mode.

use std::collections::HashSet;

use squares_core::games::snake::{Cue, KIND, Phase, Power, Snake};
use squares_core::{Input, Playthrough, Record, Setup, Status};

use super::table::Table;

fn classic(options: &[(&'static str, &str)]) -> Playthrough {
    let setup =
        options.iter().fold(Setup::new(&KIND), |setup, (name, value)| setup.with(name, value));
    Playthrough::new(setup).unwrap().listening()
}

fn snake(played: &Playthrough) -> &Snake {
    played.game().unwrap()
}

/// Takes the computer's advice for one change of the game.
fn step(played: &mut Playthrough) {
    played.input(Input::tap(Table(played.clone()).advice().name()));
    played.advance_to(played.next_change().unwrap());
}

#[test]
fn the_defaults_spelt_out_are_the_game_with_none() {
    let defaults = [("arena", "medium"), ("fruits", "1"), ("edges", "walls"), ("powers", "off")];
    let [mut plain, mut spelt] = [classic(&[]), classic(&defaults)];
    (0..300).for_each(|_| [&mut plain, &mut spelt].into_iter().for_each(step));
    assert_eq!(plain.report(), spelt.report());
}

#[test]
fn there_are_three_arenas_each_with_a_fruit_straight_ahead() {
    for (name, size) in [("small", [12, 18]), ("medium", [20, 30]), ("large", [28, 42])] {
        let mut played = classic(&[("arena", name)]);
        played.advance_to(9000);
        assert_eq!(played.report()["size"], serde_json::json!(size));
        assert!(played.status() == Status::Over && played.score() >= Some(10));
    }
}

#[test]
fn edges_that_wrap_bring_the_snake_back_in() {
    let mut played = classic(&[("edges", "wrap")]);
    played.advance_to(2000);
    assert_eq!(
        (played.status(), snake(&played).snakes()[0].head().cell.column),
        (Status::Playing, 0)
    );
}

#[test]
fn several_fruits_lie_apart_and_off_the_snake_and_each_makes_it_grow() {
    let mut played = classic(&[("arena", "small"), ("fruits", "5")]);
    while played.status() == Status::Playing && played.score() < Some(500) {
        let (game, score) = (snake(&played), played.score().unwrap() as usize);
        let fruits: HashSet<_> = game.fruits().iter().collect();
        assert_eq!((fruits.len(), game.snakes()[0].length()), (5, 3 + score / 10));
        assert!(game.snakes()[0].segments().all(|segment| !fruits.contains(&segment.cell)));
        step(&mut played);
    }
    assert_eq!(played.score(), Some(500));
    assert_eq!(played.report()["fruits"].as_array().unwrap().len(), 5);
}

#[test]
fn power_ups_come_only_if_asked_for_and_a_spare_life_begins_with_a_countdown() {
    let mut plain = classic(&[]);
    while plain.now() < 20_000 {
        step(&mut plain);
        assert_eq!(snake(&plain).pickup(), None);
    }
    let mut played = classic(&[("arena", "small"), ("powers", "on")]);
    let ate_a_life = |cue| matches!(cue, Cue::Ate(meal) if meal.power == Some(Power::Life));
    // Strength 1 goes for power-ups while it overlooks the fruit.
    let computer = played.setup().computer(squares_core::Seat::FIRST, 1);
    let mut live = squares_core::LiveGame::new(played, [computer, None]);
    while !live.take_cues().of::<Snake>().iter().any(|cued| ate_a_life(cued.cue)) {
        assert_eq!(live.played().status(), Status::Playing);
        live.advance_to(live.next_change().unwrap());
    }
    played = live.played().clone();
    while snake(&played).standings()[0].lives == 2 {
        played.advance_to(played.next_change().unwrap());
    }
    played.advance_to(played.now() + 1500);
    assert!(matches!(snake(&played).phase(), Phase::Countdown(_)));
}

#[test]
fn a_wrong_value_is_refused_and_another_mode_ignores_the_options() {
    let parse = |lines| Record::parse_with_notes(&format!("squares-replay 1\ngame snake\n{lines}"));
    let refusal = "line 3: fruits in classic must be one of 1, 3, 5, not \"2\"";
    assert_eq!(parse("fruits 2").unwrap_err().to_string(), refusal);
    assert_eq!(parse("mode versus\nfruits 3").unwrap().1[0].line, Some(4));
    assert_eq!(parse("fruits 3").unwrap().1, []);
}
