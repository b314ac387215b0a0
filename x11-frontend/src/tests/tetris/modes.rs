//! What each modern mode shows and offers.

use squares_core::{Edge, Millis, Playthrough, Record};

use super::start;
use crate::sound::Sound;
use crate::tests::home::{Home, fixture};
use crate::tests::rig::Rig;
use crate::widgets::figures::stopwatch;

#[test]
fn ultra_s_main_figure_is_the_time_left() {
    start("ultra").wait(1500).shows("TIME LEFT 1:59");
}

#[test]
fn a_marathon_starts_on_a_chosen_level_and_may_be_endless() {
    let mut rig = Rig::new("--game tetris --start 12 --lines endless");
    rig.click("14").start().shows("Level 14").keys("Left");
    assert_eq!(rig.finish().record.setup.option("lines"), Some("endless"));
}

#[test]
fn dots_lead_to_the_levels_that_the_splash_has_no_room_for() {
    let mut rig = Rig::new("--game tetris --start 1");
    rig.click("…").start().shows("Level 7");
}

/// A home whose best sprint is the stored one, and that game.
fn with_best_sprint() -> (std::rc::Rc<Home>, Playthrough) {
    let (home, text) = (Home::new(), fixture("stored/records/tetris-sprint.rec"));
    let best = Playthrough::replay(&Record::parse(&text).unwrap()).unwrap();
    home.write(&format!("data/bests/tetris-sprint-speed{}.rec", best.setup().speed), text);
    (home, best)
}

#[test]
fn a_sprint_shows_each_split_against_the_best() {
    let (home, best) = with_best_sprint();
    let (setup, first) = (best.setup(), best.report()["splits"][0].as_u64().unwrap());
    let flags = format!("30 {} --game tetris --mode sprint --seed {}", setup.speed, setup.seed);
    let mut rig = Rig::in_home(&home, &flags);
    rig.start().shows(&format!("10 {}", stopwatch(first)));
    play_again(&mut rig, &best.record(), first);
    rig.shows(&format!("10 {} +0.00", stopwatch(first)));
}

#[test]
fn a_short_sprint_has_its_own_best_and_its_pace_and_faults_in_the_history() {
    let (home, best) = with_best_sprint();
    let flags =
        format!("30 {} --mode sprint --lines 20 --seed {}", best.setup().speed, best.setup().seed);
    let (mut rig, time) =
        (Rig::in_home(&home, &flags), best.report()["splits"][1].as_u64().unwrap());
    play_again(rig.start().shows("Lines 0 / 20").shows("5 – 10 – 15 – 20 –"), &best.record(), time);
    let history = rig.is("Tetris - Won").shows("A new best!").keys("Esc h").frame().text();
    let state = rig.finish().state;
    let pace = 1000.0 * state["placed"].as_f64().unwrap() / time as f64;
    assert!(history.contains(&format!("{pace:.2} PPS · {} fault", state["faults"])), "{history}");
    assert!(history.contains("2 games") && history.contains(&stopwatch(best.now())), "{history}");
    assert_eq!(home.stored("bests").len(), 2);
}

#[test]
fn a_dig_counts_its_rows_and_its_pieces() {
    let mut rig = Rig::new("--game tetris --mode dig --lines 10");
    rig.start().keys("Space").shows("Pieces 1").shows("Lines 0 / 10");
}

/// Presses a record's keys, each at its time, up to this one.
fn play_again(rig: &mut Rig, record: &Record, until: Millis) {
    let mut now = 0;
    for (time, input) in record.inputs.iter().filter(|(time, _)| *time <= until) {
        let names =
            ["left Left", "right Right", "up Up", "ccw z", "drop Space", "hold c", "down Down"];
        let key = names.iter().find_map(|name| name.strip_prefix(&*input.action)).unwrap().trim();
        rig.wait(time - std::mem::replace(&mut now, *time));
        match input.edge {
            Edge::Press => rig.down(key),
            Edge::Tap => rig.keys(key),
            Edge::Release => rig.up(key),
        };
    }
}

#[test]
fn a_dig_s_pieces_stand_beside_its_time_in_the_results_the_next_race_and_the_history() {
    let record = Record::parse(&fixture("stored/records/tetris-dig.rec")).unwrap();
    let (dug, setup) = (Playthrough::replay(&record).unwrap(), &record.setup);
    let (time, pieces) = (stopwatch(dug.now()), dug.merit().pieces.unwrap());
    let (lines, seed) = (setup.option("lines").unwrap_or("18"), setup.seed);
    let mut rig = Rig::new(&format!("--game tetris --mode dig --lines {lines} --seed {seed}"));
    play_again(rig.start(), &record, Millis::MAX);
    rig.is("Tetris - Won").shows(&format!("with {pieces} pieces {time}"));
    rig.keys("r").shows(&format!("To beat {time} Its pieces {pieces}"));
    let history = rig.keys("Esc Esc h").frame().text();
    assert_eq!(history.matches(&format!("{pieces} pieces")).count(), 2, "{history}");
}

#[test]
fn the_results_have_the_figures_to_train_by() {
    let mut rig = start("sprint");
    rig.keys("Left Right").keys(&"Space ".repeat(16)).is("Tetris - Game over");
    rig.shows("Time 0:00 Pieces/s").shows("Finesse faults 2");
}

#[test]
fn a_round_s_count_hides_neither_player_s_keys() {
    let mut rig = Rig::new("--game tetris --mode versus");
    assert!(rig.keys("Enter Enter").is_counting());
    let labels = rig.frame().labels;
    let named = |words: &[&str]| {
        let found = labels.iter().filter(|(text, ..)| words.iter().any(|it| text.starts_with(it)));
        Vec::from_iter(found.map(|(_, area, _)| *area))
    };
    let (badges, keys) = (named(&["3", "Round 1"]), named(&["move", "turn", "ha", "soft", "hold"]));
    assert_eq!((badges.len(), keys.len()), (2, 14));
    for badge in badges {
        assert!(keys.iter().all(|key| key.intersection(badge).is_empty()));
    }
}

#[test]
fn a_half_turn_that_comes_too_late_does_not_open_the_replay() {
    let mut rig = start("marathon");
    rig.keys(&"Space ".repeat(16)).keys("v").shows("Watch it");
    rig.wait(600).keys("v").shows("Play from here");
}

#[test]
fn two_people_play_a_match_each_with_their_own_keys() {
    let mut rig = start("versus");
    rig.keys("Space j i l k f t e g").keys(&"g ".repeat(16)).shows("Player 1 wins");
    let actions = rig.finish().actions().replace('+', "");
    let presses = Vec::from_iter(actions.split(' ').filter(|action| !action.contains('-')));
    assert_eq!(presses[..8].join(" "), "ccw half hold drop 2:ccw 2:half 2:hold 2:drop");
}

#[test]
fn pending_lines_show_over_the_well_and_overtime_is_announced() {
    let home = Home::new();
    home.write("long.rec", "squares-replay 1\ngame tetris\nmode versus\nspeed 1\n126000 end");
    let mut rig = Rig::in_home(&home, "--replay ~/long.rec");
    rig.wait(115_000).shows("Overtime in 0:05").wait(10_500).shows("+3");
}

#[test]
fn the_computer_plays_its_own_well_and_wins_if_you_top_out() {
    let mut rig = start("computer");
    rig.shows("Computer, strength 2").wait(4000).keys(&"Space ".repeat(16)).shows("Next round");
    rig.shows("No best yet").shows("Attack/minute 0 : 0");
    let state = rig.finish().state;
    assert!(state["winner"] == 2 && state["opponent"]["placed"].as_u64() > Some(1), "{state}");
}

#[test]
fn practice_suggests_a_move_for_each_piece_while_that_is_on() {
    let mut rig = start("practice");
    let pictures = |rig: &mut Rig| rig.frame().items.len();
    let plain = pictures(&mut rig);
    assert!(pictures(rig.keys("h")) >= plain + 4);
    assert_eq!(pictures(rig.keys("h")), plain);
    let advised = pictures(rig.keys("h Space").wait(3000));
    assert!(advised >= pictures(rig.keys("h")) + 4);
}

#[test]
fn practice_undoes_a_piece_even_after_a_loss() {
    let mut rig = start("practice");
    rig.keys(&"Space ".repeat(16)).is("Tetris - Game over").keys("u").is("Tetris - Playing");
    rig.keys(&"u ".repeat(16)).is("Tetris - Playing - Score 0");
}

#[test]
fn a_retry_names_the_keys_that_would_have_done_until_a_piece_is_placed_well() {
    let mut rig = Rig::new("--game tetris --mode practice --seed 67");
    rig.keys("2").start().keys("Left Left Left Left Space").shows("PIECES 0");
    assert_eq!(rig.heard().last(), Some(&Sound::Refusal));
    rig.wait(10_000).shows("Finesse: 1 key, not 4 Left to the wall Drop");
    rig.down("Left").wait(400).up("Left").keys("Space").shows("PIECES 1");
    assert!(!rig.frame().text().contains("Finesse:"));
}

#[test]
fn a_position_is_pasted_restarted_and_copied_as_a_fumen() {
    let mut rig = start("practice");
    *rig.home.clipboard.borrow_mut() = "hello".into();
    rig.keys("Ctrl+v").shows("The clipboard: a fumen starts with v115@");
    *rig.home.clipboard.borrow_mut() = "https://fumen.zui.jp/?v115@bhI8KepIJ".into();
    rig.keys("Ctrl+v Space r Ctrl+c Left");
    assert!(rig.home.clipboard.borrow().starts_with("v115@bhI8KeAgW"));
    let game = rig.finish();
    assert_eq!((&game.state["board"][19], game.record.setup.speed), (&"GGGGGGGGG.".into(), 1));
}

#[test]
fn a_piece_that_misses_a_pasted_fumen_s_outlines_can_be_taken_back() {
    let mut rig = start("practice");
    *rig.home.clipboard.borrow_mut() = "v115@vhDxOJxwBTtB1uB".into();
    rig.keys("Ctrl+v Right Space Right Space").shows("Missed");
    assert!(!rig.keys("u").frame().text().contains("Missed"));
    rig.keys("r Up Space").shows("Missed");
}
