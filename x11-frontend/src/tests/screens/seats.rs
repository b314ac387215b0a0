//! The shell and the store with more than two seats, and with the player in any of them.

#[path = "../../../../core/tests/engine/steps.rs"]
mod steps;

use std::fs;

use squares_core::{FORFEIT, Input, Playthrough, Seat, Setup};

use crate::games;
use crate::input::Key;
use crate::paint::{Color, Rect, Scene, SpriteCache, THEMES, Text};
use crate::tests::home::Home;
use crate::tests::rig::{Rig, launch};
use crate::view::{self, Control, GameEntry, Games, Hud, ModeEntry, RecentCues, Seating, View};
use crate::widgets::figures::{capitalized, ordinal};

#[derive(Default)]
struct StepsView;

impl View for StepsView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let names = Vec::from_iter(hud.seating.seats().map(|seat| hud.full_name(seat)));
        let style = Text::body(scene.theme.text);
        scene.text(scene.area(0.0, 0.0, 880.0, 40.0), &names.join(", "), style);
    }

    fn draw_board(&self, _: &Hud, scene: &mut Scene, area: Rect) {
        scene.fill(area, scene.theme.well);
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
    rig.keys("Enter").shows("You against 2 computers at strength 1").click("2");
    rig.start().shows("You, Computer A, Computer B").wait(2000);
    rig.shows("Computer B wins round 1").shows("1st Computer B 2nd Computer A 3rd You");
    rig.keys("Enter").shows("Round 2 · Computer B leads with 1, first to 2");
    rig.start().keys("Space Space Space").wait(2000).shows("A draw in round 2");
    for _ in 0..2 {
        rig.start().keys("Space Space Space Space").wait(2000);
    }
    rig.is("Steps - Won - Score 4").shows("You won the match");
    rig.shows("1st You 2nd Computer B 3rd Computer A").shows("Match over after 4 rounds");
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

/// The words of a frame, of which none may be cut short or lie outside the window.
fn whole_words(labels: &[(String, Rect, Color)], window: Rect) -> String {
    for (words, area, _) in labels {
        assert!(!words.ends_with('…') && window.covers(*area), "{words:?} at {area:?}");
    }
    Vec::from_iter(labels.iter().map(|(words, ..)| &**words)).join(" ")
}

#[test]
fn one_person_plays_a_match_against_five_computers_that_finish_without_them() {
    for (game, keys) in [("squares", "Up "), ("tetris", "Space "), ("snake", "Up ")] {
        let mut rig =
            Rig::new(&format!("30 20 --game {game} --mode computer --strength 1 --seed 1"));
        rig.keys("2 2 2 2 Enter").shows("You against 5 computers at strength 1").start();
        rig.shows("Computer A").shows("Computer E").keys(&keys.repeat(30));
        rig.wait(if game == "snake" { 3400 } else { 100 })
            .shows("6th")
            .is(&format!("{} - Playing", capitalized(game)));
        let is_over = (0..120).any(|_| rig.wait(500).title().contains("Game over"));
        assert!(is_over, "{game}: a minute is enough, at eight times the speed");
        rig.shows("6th You").shows("First to 3 wins the match").keys("Enter").shows("Round 2 · ");
    }
}

#[test]
fn strength_alone_still_means_the_computer_and_a_round_takes_ones_own_map() {
    let home = Home::new();
    home.write("map", "..>.....\n........\n..>.....\n........\n..>.....");
    let launched =
        |line| launch(&home, line).map(|it| (it.preset.mode.name, it.preset.seat_count()));
    assert_eq!(launched("--strength 2"), Ok(("computer", 2)));
    assert_eq!(launched("--seats 4 --strength 2"), Ok(("versus", 4)));
    assert_eq!(launched("./snake --seats 3 --level ~/map"), Ok(("versus", 3)));
    assert_eq!(launched("./snake --level ~/map"), Ok(("levels", 1)));
    assert!(launched("./snake --seats 4 --level ~/map").unwrap_err().contains("the map has 3"));
}

#[test]
fn two_people_alone_keep_no_strength_from_the_computers_mode() {
    let mut rig = Rig::new("--game tetris --mode computer --strength 3");
    rig.keys("Up").start().keys("k");
    let setup = rig.finish().record.setup;
    assert_eq!((setup.mode.name, setup.option("strength")), ("versus", None));
}

#[test]
fn a_room_is_drawn_from_any_seat_or_none_with_the_rivals_as_they_are_confirmed() {
    let names = Vec::from_iter((1..=6).map(|number| format!("Student {number}")));
    let sizes = [(640, 480), (880, 680), (1920, 1080)];
    for (game, seats) in
        ["squares", "tetris", "snake"].into_iter().flat_map(|it| (2..=6).map(move |n| (it, n)))
    {
        let entry = games::ALL.named(game).unwrap();
        let setup = Setup::new(entry.kind).in_mode("versus").unwrap().with("seats", seats);
        let (confirmed, cues) = (Playthrough::new(setup).unwrap(), RecentCues::default());
        let mut predicted = confirmed.clone();
        predicted.input(Input::tap(FORFEIT));
        for (own, (width, height)) in
            [None, Seat::numbered(2), Seat::numbered(seats)].into_iter().zip(sizes)
        {
            let words = |confirmed| {
                let seating = Seating::in_room(own, &names[..seats]);
                let hud = Hud {
                    seating,
                    confirmed,
                    ended: false,
                    ..Hud::new(&predicted, seating.own, &cues)
                };
                let (window, mut cache) = (Rect::new(0, 0, width, height), SpriteCache::default());
                let mut scene = Scene::new(window, &THEMES[0], &mut cache);
                (entry.mode(confirmed.setup().mode).view)().draw(&hud, &mut scene);
                whole_words(&scene.labels, window).to_lowercase()
            };
            let (before, last) = (words(&confirmed), ordinal(seats));
            for seat in Seat::all(seats) {
                assert_eq!(
                    before.contains(&format!("student {}", seat.number())),
                    own != Some(seat),
                    "{before}"
                );
            }
            assert_eq!((before.contains("you"), before.contains(&last)), (own.is_some(), false));
            assert!(own.is_some() || before.contains(":00"), "a watcher has a clock: {before}");
            assert!(seats == 2 || words(&predicted).contains(&last), "{game}");
        }
    }
}
