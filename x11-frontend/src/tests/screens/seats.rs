//! The shell and the store with more than two seats, and with the player in any of them.

#[path = "../../../../core/tests/engine/steps.rs"]
mod steps;

use std::fs;

use squares_core::Playthrough;

use crate::games;
use crate::input::Key;
use crate::paint::{Scene, Text};
use crate::tests::home::Home;
use crate::tests::rig::Rig;
use crate::view::{self, Control, GameEntry, Games, Hud, ModeEntry, View};

#[derive(Default)]
struct StepsView;

impl View for StepsView {
    fn draw(&self, _: &Playthrough, hud: &Hud, scene: &mut Scene) {
        let names = Vec::from_iter(hud.seating.seats().map(|seat| hud.full_name(seat)));
        let style = Text::new(Text::BODY, scene.theme.text);
        scene.text(scene.area(0.0, 0.0, 880.0, 40.0), &names.join(", "), style);
    }
}

const MODE: ModeEntry = ModeEntry {
    name: "computer",
    title: "Computer",
    note: "",
    how: "",
    controls: || vec![Control::new("step", "step", &[Key::Space])],
    view: view::boxed::<StepsView>,
};
static STEPS: GameEntry = GameEntry::new(&steps::KIND, "Steps", &[MODE], |_, _| {});

#[test]
fn a_match_of_three_is_counted_to_its_end() {
    let all = Games(Vec::from_iter(games::ALL.iter().chain([&STEPS])).leak());
    let mut rig = Rig::with_games(all, &Home::new(), "--game steps");
    rig.keys("Enter").shows("You against Computer 2, Computer 3").click("2");
    rig.start().shows("You, Computer 2, Computer 3").wait(2000);
    rig.shows("Computer 3 wins round 1").shows("YOU 0 COMPUTER 2 0 COMPUTER 3 1");
    rig.keys("Enter").shows("Round 2 · Computer 3 leads 1–0–0, first to 2");
    rig.start().keys("Space Space Space").wait(2000).shows("A draw in round 2");
    for _ in 0..2 {
        rig.start().keys("Space Space Space Space").wait(2000);
    }
    rig.is("Steps - Won - Score 4").shows("You won the match");
    rig.shows("YOU 2 COMPUTER 2 0 COMPUTER 3 1");
}

#[test]
fn a_save_in_the_second_seat_is_played_drawn_and_kept_from_there() {
    for game in ["squares", "tetris", "snake"] {
        let arguments = format!("--game {game} --mode computer --strength 3 --seed 1");
        let mut rig = Rig::new(&arguments);
        let home = rig.home.clone();
        rig.start().keys("Up").wait(100);
        assert_eq!(rig.quit(), "");
        let save = &home.stored(&format!("saves/{game}"))[0];
        let text = fs::read_to_string(save).unwrap();
        fs::write(save, text.replace(" match 3:", " seat 2 match 3:")).unwrap();

        let mut rig = Rig::in_home(&home, &arguments);
        rig.keys("c").start().keys("Down").wait(400_000);
        rig.shows("The computer wins").shows("YOU 0 COMPUTER 1");
        assert!(rig.title().contains("Game over"), "{}", rig.title());
        assert_eq!(rig.quit(), "");
        let kept =
            fs::read_to_string(&home.stored(&format!("history/{game}-computer"))[0]).unwrap();
        let is_there = |words| kept.contains(words);
        assert!(
            [" 2:+down\n", "\nresult won ", " won false ", " seat 2 "].into_iter().all(is_there),
            "{kept}"
        );
    }
}
