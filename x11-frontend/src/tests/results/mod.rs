//! Each mode's results, and racing and sharing them.

mod races;
mod sharing;

use squares_core::{LiveGame, Playthrough, Seat, Setup};

use crate::games;
use crate::paint::{Hue, Rect, THEMES};
use crate::tests::home::Home;
use crate::tests::rig::Rig;
use crate::widgets::figures::grouped;

/// The strongest computer's whole game.
fn computers_game(game: &str, mode: &str, seed: u64) -> Playthrough {
    let kind = games::ALL.named(game).unwrap().kind;
    let setup = Setup { seed, ..Setup::new(kind).in_mode(mode).unwrap() };
    let computer = setup.computer(Seat::FIRST, 3);
    let mut live = LiveGame::new(Playthrough::new(setup).unwrap(), [computer]);
    live.advance_to(600_000);
    live.played().clone()
}

/// Drops every piece where it appears, and waits, until the game is over.
fn lose(rig: &mut Rig) -> &mut Rig {
    for _ in 0..400 {
        if !rig.title().contains("Playing") {
            return rig.wait(600);
        }
        rig.keys("Space").wait(400);
    }
    panic!("the game goes on: {}", rig.title());
}

#[test]
fn each_mode_ends_with_its_own_figures_a_timeline_and_no_stale_panel() {
    for (flags, figures, chart) in [
        ("--mode classic", "Cascades 0 Largest 0 rows Level 1", "POINTS"),
        ("--mode rising", "Cascades 0", "POINTS"),
        ("--mode quarry", "Cells left unused", "POINTS · THE COMPUTER IN GREY"),
        ("--mode levels", "Undos 0", "POINTS"),
        ("--mode versus", "Cascades 0 : 0", "ROWS · PLAYER 2 IN GREY"),
        ("--game tetris", "Pieces/s", "POINTS"),
        ("--mode marathon", "Level 1 Pieces/s", "POINTS"),
        ("--mode ultra", "Attack/piece 0.00", "POINTS"),
        ("--mode sprint", "Keys/piece 1.00 Finesse faults 0", "LINES"),
        ("--mode dig", "Finesse faults 0", "LINES"),
        ("--mode practice", "Finesse faults 0 Attack/piece", "POINTS"),
        ("--game tetris --seats 3", "Attack/minute", "LINES OF ATTACK · COMPUTER IN GREY"),
        ("--game snake", "Seconds a fruit", "POINTS"),
        ("--game snake --mode computer", "Length", "POINTS · COMPUTER IN GREY"),
    ] {
        let mut rig = Rig::new(&format!("{flags} --seed 1"));
        rig.window = Rect::new(0, 0, 640, 480);
        let frame = lose(rig.start()).shows(figures).frame();
        frame.label(chart);
        for stale in ["SCORE", "BEST", "NEXT", "THIS DROP", "pause", "a minute", "Moves", "…"] {
            assert!(!frame.text().contains(stale), "{flags}: {stale} in {}", frame.text());
        }
    }
}

#[test]
fn a_round_s_figures_are_on_the_same_sides_as_its_tally() {
    let mut rig = Rig::new("--game snake --mode computer --strength 3 --seed 1");
    let frame = lose(rig.start()).shows("Points 10 : 0").frame();
    assert!(frame.label("COMPUTER").0.x < frame.label("YOU").0.x);
}

#[test]
fn the_results_come_at_once_and_the_computer_s_score_on_the_same_deal_follows() {
    let mut rig = Rig::new("--mode quarry --seed 7");
    rig.start().jobs.held.set(true);
    assert!(!lose(&mut rig).shows("Game over").shows("Restart").frame().text().contains("medal"));
    let score = computers_game("squares", "quarry", 7).score().unwrap();
    rig.run_jobs().shows(&format!("No medal · bronze at {}", grouped(score / 2)));
    assert!(rig.shows(&format!("0% of the computer's {}", grouped(score))).is_asleep());
}

#[test]
fn playing_quarry_as_the_computer_does_wins_gold_and_each_large_cascade_has_its_pin() {
    let (home, game) = (Home::new(), computers_game("squares", "quarry", 7));
    let mut record = game.record();
    (record.end, record.outcome) = (record.inputs.pop().unwrap().0, None);
    home.write(
        "data/saves/squares/mine.rec",
        Playthrough::replay(&record).unwrap().record().to_string(),
    );
    let mut rig = Rig::in_home(&home, "");
    let frame = lose(rig.keys("c").start()).shows("All 100 laid").shows("Gold 100% of").frame();
    let pins = frame.labels.iter().filter(|(.., color)| *color == THEMES[0].hue(Hue::Cyan));
    let rows = Vec::from_iter(pins.map(|(rows, ..)| rows.parse::<u64>().unwrap()));
    assert!(rows.len() > 2 && rows.iter().all(|rows| *rows >= 3), "{rows:?}");
    rig.shows(&format!("Largest {} rows", rows.iter().max().unwrap()));
}
