//! The computer player. How strong it is, is the benchmark's to say.

use squares_core::games::tetris::{Board, Cue, KIND, Position, Spin, Strength, Tetris, suggest};
use squares_core::{LiveGame, Millis, Playthrough, Seat, Setup, Status};

use super::{play, taps, tetris};

pub fn setup(mode: &str) -> Setup {
    Setup { seed: 3, ..Setup::new(&KIND) }.in_mode(mode).unwrap()
}

pub fn board(game: &LiveGame, player: Seat) -> &Board {
    tetris(game.played()).board_of(player)
}

fn alone(setup: Setup, strength: u8, time: Millis) -> LiveGame {
    let computer = setup.computer(Seat::FIRST, strength);
    let played = Playthrough::new(setup).unwrap().listening();
    let mut game = LiveGame::new(played, [computer, None]);
    game.advance_to(time);
    game
}

#[test]
fn each_strength_keeps_its_stated_pace() {
    for strength in 1..=5 {
        let placed = board(&alone(setup("ultra"), strength, 10_001), Seat::FIRST).field().placed();
        assert_eq!(placed as u64, Strength::of(strength).unwrap().pieces_a_minute / 6);
    }
    assert!(
        [0, 6].iter().all(|strength| setup("ultra").computer(Seat::FIRST, *strength).is_none())
    );
    assert!(setup("classic").computer(Seat::FIRST, 1).is_none());
}

#[test]
fn a_strong_one_spins_and_keeps_back_to_back_with_any_soft_drop() {
    for soft_drop in ["20", "instant"] {
        let mut game = alone(setup("ultra").with("softdrop", soft_drop), 4, 50_000);
        let cues = game.take_cues();
        let chained = cues.of::<Tetris>().iter().filter(|cued| {
            matches!(cued.cue, Cue::Awarded(award) if award.spin == Spin::Full && award.back_to_back)
        });
        assert!(chained.count() >= 3, "{soft_drop}");
    }
}

#[test]
fn it_wins_a_sprint_a_dig_and_a_marathon_at_great_gravity() {
    for setup in [setup("sprint"), setup("dig"), setup("marathon").with("start", 14)] {
        let game = alone(setup, 3, 600_000);
        assert_eq!(game.played().status(), Status::Won, "{}", game.played().picture());
    }
}

#[test]
fn the_suggestion_takes_the_hold_for_a_perfect_clear() {
    let opening =
        ["left left left left", "left left", "", "right right"].map(|keys| format!("{keys} drop"));
    let played = play("marathon", &format!("pieces OOOOSO;{}", taps(1, &opening.join(" "))));
    let best = suggest(&Position::of(tetris(&played).board_of(Seat::FIRST))).unwrap();
    assert_eq!((best.piece.cells, best.hold), ([(0, 8), (1, 8), (0, 9), (1, 9)], true));
}
