//! Snake as the engine runs it.

use std::any::Any;

use super::computer::Computer;
use super::rules::{
    ARENA, Action, CLASSIC, COMPUTER, Cue, EDGES, FRUITS, Goal, LEVELS, MAP, MOST_LIVES, POWERS,
};
use super::rules::{Phase, STRENGTH, Snake, Standing, Supply, VERSUS, opening, rate};
use super::rules_1;
use super::world::{Field, MAPS};
use crate::basics::{Millis, Pace, Rng};
use crate::engine::{Choice, CueSink, Fields, Game, Kind, Merit, Setup, SetupError, Status, own};
use crate::seats::{Places, Seat, Survivors};

const LEVEL_LIVES: u32 = 3;
const MOST_OPENING_SCORE: u64 = 1_000_000_000;

/// The game's entry in the list.
pub static KIND: Kind = Kind {
    options: &[
        "lives",
        "score",
        STRENGTH.option,
        ARENA.option,
        FRUITS.option,
        EDGES.option,
        POWERS.option,
        Choice::SEATS.option,
        MAP.option,
    ],
    actions: &["left", "right", "up", "down"],
    prepare,
    ignores: |setup, it| setup.is_idle_choice(it) || it == MAP.option && setup.text.is_some(),
    again,
    carry_over,
    computer: |_, seat, strength| Some(Box::new(Computer::new(seat, strength)?)),
    ..Kind::of::<Snake>("snake", &[CLASSIC, LEVELS, VERSUS, COMPUTER])
};

fn prepare(mut setup: Setup, _: &dyn Fn() -> bool) -> Result<Option<Setup>, SetupError> {
    if let (None, Some(number)) = (&setup.text, setup.level) {
        setup.text = Some(MAPS[number as usize - 1].into());
    }
    Ok(Some(setup))
}

fn again(game: &dyn Any, mut setup: Setup) -> Setup {
    let game: &Snake = own(game);
    match (game.goal, game.phase, game.standings[0].lives) {
        // A crash has been paid for, and the life that is being counted in has not been used.
        (Goal::Eat(_), Phase::Crashed(_) | Phase::Countdown(_), lives) => {
            setup.with("lives", lives)
        }
        (Goal::Eat(_), _, lives @ 2..) => setup.with("lives", lives - 1),
        _ => {
            setup.options.retain(|name, _| !["lives", "score"].contains(name));
            setup
        }
    }
}

fn carry_over(game: &dyn Any, next: Setup) -> Setup {
    let Standing { lives, score, .. } = own::<Snake>(game).standings[0];
    next.with("lives", lives).with("score", score.min(MOST_OPENING_SCORE))
}

impl Game for Snake {
    type Action = Action;
    type Cue = Cue;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let (level, goal) = opening(setup)?;
        let usual_lives = if *setup.mode == LEVELS { LEVEL_LIVES } else { 1 };
        let lives = setup.number("lives", 1..=MOST_LIVES.into())?;
        let standing = Standing {
            lives: lives.map_or(usual_lives, |lives| lives as u32),
            score: setup.number("score", 0..=MOST_OPENING_SCORE)?.unwrap_or(0),
            ..Standing::default()
        };
        let mut game = Self {
            goal,
            standings: vec![standing; level.snakes.len()],
            survivors: Survivors::new(level.snakes.len()),
            field: Field::new(level),
            phase: Phase::Moving,
            counts_left: 0,
            speed: setup.speed,
            pace: Pace::start(0, rate(setup.speed, false)),
            last_step: 0,
            slow: None,
            supply: Supply::new(Rng::stream(setup.seed, 1), setup.seat_count() <= 2),
            rng: Rng::new(setup.seed),
            fruit_age: 0,
            rules_1_strength: setup.unseated_strength(),
            crashes: 0,
            places: None,
        };
        if game.goal == Goal::Fill {
            // With no countdown to end, the wait for the first power-up starts here.
            game.supply.clear(0);
        }
        game.begin_life(0);
        Ok(game)
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        Action::parse(text).filter(|action| *action != Action::Forfeit || self.is_round())
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink<Cue>) -> bool {
        if !self.survivors.has(seat) {
            return false;
        }
        let Action::Steer(way) = action else {
            self.forfeit(now, seat);
            return true;
        };
        let turned = self.steer(seat, way);
        if turned {
            cues.tell(Cue::Turned);
        }
        turned
    }

    fn next_change(&self) -> Option<Millis> {
        self.next_event().map(|(time, _)| time)
    }

    fn tick(&mut self, now: Millis, cues: &mut CueSink<Cue>) {
        let Some((_, event)) = self.next_event() else { return };
        match self.rules_1_strength {
            Some(strength) => rules_1::happen(self, strength, now, event, cues),
            None => self.happen(now, event, cues),
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Ended(status) => status,
            _ => Status::Playing,
        }
    }

    fn places(&self) -> Option<Places> {
        self.places.clone()
    }

    fn survivors(&self) -> Option<&Survivors> {
        self.is_round().then_some(&self.survivors)
    }

    fn is_foreseeable(cue: Cue) -> bool {
        cue == Cue::Turned
    }

    fn score(&self, seat: Seat) -> Option<u64> {
        Some(self.standings[seat.index()].score)
    }

    fn merit(&self) -> Merit {
        let won_level = matches!(self.goal, Goal::Eat(_)) && self.status() == Status::Won;
        Merit { stars: won_level.then(|| 3 - self.crashes.min(2) as u8), ..Merit::default() }
    }

    fn report(&self) -> Fields {
        self.fields()
    }

    fn picture(&self) -> String {
        self.drawing()
    }
}
