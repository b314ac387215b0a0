//! Whether a review is quick, finds planted blunders, and tells the strengths apart.
//!
//! `cargo bench -p squares-core --bench review -- [GAMES [FIRST_SEED [MODE]]]`. No grade was tuned on
//! the seeds from 7000.

use std::ops::Range;
use std::time::{Duration, Instant};

use squares_core::games;
use squares_core::games::squares::{LAST_COLUMN, Squares};
use squares_core::games::tetris::Tetris;
use squares_core::{Grade, Input, LiveGame, Playthrough, Review, Rng, Seat, Setup, Turn, Well};

const MOVES: usize = 100;
/// At how many moves of a game of Tetris a blunder is tried. In Squares it is tried at all.
const PLANTS: usize = 12;
/// After how many more moves the game is looked at.
const PLAYED_ON: [usize; 2] = [12, 24];
/// A blunder buries at least this many cells more than the computer's own move.
const BURIED: usize = 3;

/// A game, a mode, and the strongest computer in it.
const MODES: [(&str, &str, u8); 8] = [
    ("squares", "quarry", 3),
    ("squares", "classic", 3),
    ("squares", "rising", 3),
    ("squares", "versus", 3),
    ("tetris", "ultra", 5),
    ("tetris", "sprint", 5),
    ("tetris", "dig", 5),
    ("tetris", "versus", 5),
];

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let number = |at: usize, usual| arguments.get(at).map_or(usual, |it| it.parse().unwrap());
    let seeds = number(1, 7000)..number(1, 7000) + number(0, 10);
    for (game, mode, strongest) in MODES {
        let name = format!("{game} {mode}");
        if arguments.get(2).is_none_or(|wanted| name.contains(wanted)) {
            let setup = Setup::new(games::find(game).unwrap()).in_mode(mode).unwrap();
            let setup = if mode == "dig" { setup.with("lines", 100) } else { setup };
            (1..=strongest).for_each(|strength| marks(&name, &setup, strength, seeds.clone()));
            blunders(&name, &setup, strongest, seeds.clone());
        }
    }
}

fn marks(name: &str, setup: &Setup, strength: u8, seeds: Range<u64>) {
    let (mut moves, mut grades, mut took) = (0, Vec::new(), Duration::ZERO);
    for seed in seeds {
        let played = play_on(new_game(setup, seed), strength, MOVES);
        let start = cpu_time();
        for turn in turns(&played) {
            moves += 1;
            grades.extend(grade(&turn));
        }
        took += cpu_time() - start;
    }
    let counts = Grade::ALL.map(|grade| grades.iter().filter(|it| **it == grade).count());
    println!(
        "{name}, strength {strength}: {:.1}% of {moves} moves marked {counts:?}; {:.2?} for {MOVES}",
        100.0 * grades.len() as f64 / f64::from(moves),
        took * MOVES as u32 / moves
    );
}

/// Plants the move that buries most cells. It is confirmed if each of the two strongest computers,
/// playing on from it, is behind at every look. One such trial alone is mostly luck.
fn blunders(name: &str, setup: &Setup, strength: u8, seeds: Range<u64>) {
    let (mut planted, mut grades) = (0, Vec::new());
    for seed in seeds {
        let game = play_on(new_game(setup, seed), strength, MOVES);
        let mut turns = Vec::from_iter(self::turns(&game));
        turns.truncate(turns.len().saturating_sub(PLAYED_ON[1]));
        Rng::new(seed).shuffle(&mut turns);
        turns.truncate(if setup.kind.name == "tetris" { PLANTS } else { MOVES });
        for Turn { number, before, .. } in turns {
            let own = play_on(before.clone(), strength, number);
            let worst = drops(&before).into_iter().max_by_key(buried);
            let Some(worst) = worst.filter(|it| buried(it) >= buried(&own) + BURIED) else {
                continue;
            };
            planted += 1;
            let falls_behind = |strength| {
                let mut games = [worst.clone(), own.clone()];
                PLAYED_ON.into_iter().all(|more| {
                    games = games.clone().map(|game| play_on(game, strength, number + more));
                    standing(&games[0]) < standing(&games[1])
                })
            };
            if falls_behind(strength - 1) && falls_behind(strength) {
                grades.push(grade(&self::turns(&worst).last().unwrap()));
            }
        }
    }
    let found = |least| grades.iter().filter(|grade| **grade >= Some(least)).count();
    println!(
        "{name}: {planted} planted, {} confirmed; {} marked, {} as a mistake or worse, {} as a blunder",
        grades.len(),
        found(Grade::Inaccuracy),
        found(Grade::Mistake),
        found(Grade::Blunder)
    );
}

fn new_game(setup: &Setup, seed: u64) -> Playthrough {
    Playthrough::new(Setup { seed, ..setup.clone() }).unwrap()
}

/// Lets the computer play until the first seat has made `moves` in all. A rival has strength 3.
fn play_on(played: Playthrough, strength: u8, moves: usize) -> Playthrough {
    let setup = played.setup().clone();
    let seats = setup.seats().zip([strength, 3]).map(|(seat, it)| setup.computer(seat, it));
    let mut game = LiveGame::new(played, seats);
    while let Some(time) = game.next_change().filter(|_| state(game.played()).1 < moves) {
        game.advance_to(time);
    }
    game.played().clone()
}

fn turns(played: &Playthrough) -> Review {
    Review::new(played.record(), Seat::FIRST).unwrap()
}

fn grade(turn: &Turn) -> Option<Grade> {
    turn.remarks().iter().map(|remark| remark.grade).max()
}

/// The first seat's well, and how many moves it has made.
fn state(played: &Playthrough) -> (Well, usize) {
    if let Some(game) = played.game::<Squares>() {
        return (*game.board().stack().well(), game.board().drops().len());
    }
    let field = played.game::<Tetris>().unwrap().board_of(Seat::FIRST).field();
    (*field.stack().well(), field.placed())
}

fn buried(played: &Playthrough) -> usize {
    let (well, _) = state(played);
    (0..Well::COLUMNS).map(|column| well.height(column) - well.column(column).count()).sum()
}

/// The game after each straight drop.
fn drops(before: &Playthrough) -> Vec<Playthrough> {
    let after = |actions: Vec<&str>| {
        let mut played = before.clone();
        played.advance_to(played.now() + 1);
        actions.into_iter().for_each(|action| _ = played.input(Input::tap(action)));
        Some(played).filter(|played| state(played).1 > state(before).1)
    };
    if before.game::<Squares>().is_some() {
        return (0..=LAST_COLUMN).filter_map(|at| after(vec![&format!("column {at}")])).collect();
    }
    let keys =
        |n: usize| [vec!["up"; n / 10], vec!["left"; 5], vec!["right"; n % 10], vec!["drop"]];
    (0..40).filter_map(|n| after(keys(n).concat())).collect()
}

/// How far the first seat has come towards the mode's goal; staying in comes first.
fn standing(played: &Playthrough) -> (bool, i64) {
    let board = played.game::<Tetris>().map(|game| game.board_of(Seat::FIRST));
    let figure = match (board, played.setup().mode.name) {
        (Some(board), "dig") => -(board.garbage_left() as i64),
        (Some(board), "sprint") => board.field().lines() as i64,
        (Some(board), "versus") => board.attack() as i64,
        _ => played.score().unwrap() as i64,
    };
    (played.status() != squares_core::Status::Over, figure)
}

/// This thread's time on a processor, where Linux tells it; elsewhere the time of day must do.
fn cpu_time() -> Duration {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    let text = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = text.split(' ').next().and_then(|figure| figure.parse().ok());
    nanos.map_or_else(|| START.elapsed(), Duration::from_nanos)
}
