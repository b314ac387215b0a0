//! Someone at a client's keys, who remembers what they saw and heard.

use std::any::Any;

use squares_core::games::snake::Snake;
use squares_core::games::squares::{self, Squares};
use squares_core::games::tetris::{self, Tetris};
use squares_core::room::Client;
use squares_core::{Controller, Edge, FORFEIT, Input, Millis, Playthrough, Rng, Seat};

pub struct Player {
    rng: Rng,
    /// Plays well, by what the screen shows. Without it the keys are random.
    skill: Option<Box<dyn Controller>>,
    /// The game time at which they give up.
    patience: Millis,
    last_key: Millis,
    /// Their own well, at some game times.
    pub seen: Vec<(Millis, String)>,
    /// Each cue about their own well.
    pub heard: Vec<String>,
}

impl Player {
    pub fn new(seed: u64, skill: Option<Box<dyn Controller>>, patience: Millis) -> Self {
        Self {
            rng: Rng::new(seed),
            skill,
            patience,
            last_key: 0,
            seen: Vec::new(),
            heard: Vec::new(),
        }
    }

    pub fn look(&mut self, client: &mut Client) {
        let Some(seat) = client.session().and_then(|session| session.seat()) else { return };
        self.heard.extend(client.take_cues().iter().flat_map(|cues| cues_about(seat, cues)));
        let shown = client.session().unwrap().predicted();
        let now = shown.now();
        if now == 0 || shown.has_ended() {
            return;
        }
        if now > self.last_key && self.seen.last().is_none_or(|(time, _)| time + 150 < now) {
            self.seen.extend(well(shown, seat).map(|well| (now, well)));
        }
        let key = match &mut self.skill {
            _ if now >= self.patience => self.rng.below(8).eq(&0).then(|| Input::tap(FORFEIT)),
            Some(skill) => skill.input(now, any_game(shown)),
            None => self.rng.below(6).eq(&0).then(|| random_key(&mut self.rng, shown)),
        };
        if key.is_some_and(|key| client.input(key)) {
            self.last_key = now;
        }
    }
}

fn random_key(rng: &mut Rng, played: &Playthrough) -> Input {
    let actions = played.setup().kind.actions.iter().filter(|action| **action != FORFEIT);
    let edge = *rng.pick(&[Edge::Tap, Edge::Press, Edge::Release, Edge::Release]).unwrap();
    Input::new(Seat::FIRST, edge, rng.pick(&Vec::from_iter(actions)).unwrap())
}

fn any_game(played: &Playthrough) -> &dyn Any {
    let tetris = played.game::<Tetris>().map(|game| game as &dyn Any);
    let squares = played.game::<Squares>().map(|game| game as &dyn Any);
    tetris.or(squares).unwrap_or_else(|| played.game::<Snake>().unwrap())
}

/// All that is in a seat's well, in the games that have wells.
pub fn well(played: &Playthrough, seat: Seat) -> Option<String> {
    if let Some(board) = played.game::<Tetris>().map(|game| game.board_of(seat)) {
        return Some(format!("{:?}", (board.field(), board.piece(), board.score())));
    }
    let board = played.game::<Squares>()?.board_of(seat);
    Some(format!("{:?}", (board.stack(), board.square(), board.score())))
}

/// The cues about a seat's well. An attack is only announced, so its place among them may vary.
pub fn cues_about(seat: Seat, cues: &squares_core::Cues) -> Vec<String> {
    let tetris =
        cues.of::<Tetris>().iter().filter(|cued| cued.seat == seat).map(|cued| match cued.cue {
            // How much of an attack cancels another is known only later, and no sound tells of it.
            tetris::Cue::Awarded(_) => format!("{} Awarded", cued.time),
            cue => format!("{} {cue:?}", cued.time),
        });
    let squares = cues.of::<Squares>().iter().filter(|cued| cued.seat == seat);
    let squares = squares
        .map(|cued: &squares_core::Cued<squares::Cue>| format!("{} {:?}", cued.time, cued.cue));
    tetris.chain(squares).collect()
}
