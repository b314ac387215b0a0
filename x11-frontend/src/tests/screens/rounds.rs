//! A match of rounds, which the shell runs alike for every game of two.

use crate::tests::rig::Rig;

/// Enough drops to fill a well with any deal. The results ignore those that are left over.
const FILL: usize = 30;

/// Player one fills their own well.
fn lose_a_round(rig: &mut Rig) -> &mut Rig {
    rig.is("Squares - Playing").keys(&"Up ".repeat(FILL))
}

#[test]
fn the_first_to_three_rounds_wins_and_a_new_match_starts_from_nothing() {
    let mut rig = Rig::new("--mode versus");
    lose_a_round(rig.start()).shows("Player 2 wins round 1").shows("PLAYER 2 1 PLAYER 1 0");
    rig.start().shows("PLAYER 2 · 1 WIN").shows("PLAYER 1 · 0 WINS");
    rig.keys(&"w ".repeat(FILL)).shows("Player 1 wins").shows("PLAYER 2 1 PLAYER 1 1");
    lose_a_round(rig.start()).shows("First to 3 wins the match");
    lose_a_round(rig.start()).shows("Player 2 wins the match").shows("after 4 rounds");
    lose_a_round(rig.keys("r").wait(1200)).shows("PLAYER 2 1 PLAYER 1 0");
}

#[test]
fn the_computer_plays_in_a_seat_and_goes_on_in_a_reopened_game() {
    for (game, tally) in [("squares", "YOU 0 COMPUTER 1"), ("snake", "COMPUTER 1 YOU 0")] {
        let arguments = format!("--game {game} --mode computer --strength 3 --seed 1");
        let mut rig = Rig::new(&arguments);
        let home = rig.home.clone();
        rig.start().keys("Left").wait(1000);
        assert_eq!(rig.quit(), "");
        let keys = || home.read("game.rec").matches(" 2:").count();
        let before = keys();

        let mut rig = Rig::in_home(&home, &arguments);
        rig.keys("c Enter").wait(120_000).shows("The computer wins").shows(tally);
        rig.keys("Enter").shows("Round 2 · Computer leads 1–0, first to 3");
        assert_eq!(rig.quit(), "");
        assert!(keys() > before && home.read("game.rec").contains("\nrules 2\n"), "{game}");
    }
}

#[test]
fn the_ready_screen_sets_the_length_of_the_match() {
    let mut rig = Rig::new("--mode versus");
    rig.keys("Enter").is("Squares - Ready").shows("Player 1 against Player 2").click("1");
    lose_a_round(rig.start()).shows("Match over after 1 round");
}

#[test]
fn the_tally_outlasts_a_quit_in_a_round_or_between_two() {
    let mut rig = Rig::new("--mode versus");
    let home = rig.home.clone();
    lose_a_round(rig.keys("Enter Tab").start());
    rig.quit();
    let mut rig = Rig::in_home(&home, "");
    lose_a_round(rig.shows("Player 2 leads 1–0, first to 5").keys("c").start())
        .start()
        .keys("Left");
    rig.quit();
    let mut rig = Rig::in_home(&home, "");
    lose_a_round(rig.keys("c").start()).shows("PLAYER 2 3 PLAYER 1 0").shows("First to 5");
    assert_eq!(home.stored("saves/squares").len(), 1);
}

#[test]
fn a_slip_of_the_finger_does_not_end_a_match() {
    let mut rig = Rig::new("--mode versus");
    assert!(!rig.start().keys("a q q q q").shows("Quit in mid-match?").has_quit());
    rig.keys("Esc").wait(1200).keys("r r r").shows("Start a new match?").keys("Esc").wait(1200);
    assert!(!lose_a_round(&mut rig).keys("q r").shows("PLAYER 2 1 PLAYER 1 0").has_quit());
    assert!(rig.start().keys("q q Enter").has_quit());
}
