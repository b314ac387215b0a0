//! A game through time: countdowns, steps, meals, crashes and the end.

use super::cue::{Cue, Meal};
use super::modes::{COUNTDOWN, Goal, SECOND};
use super::power::{Power, Timer};
use super::state::{MOST_LIVES, Phase, Snake};
use crate::basics::{Millis, Pace, Rate};
use crate::engine::{CueSink, Status};
use crate::games::snake::world::Direction;
use crate::seats::Seat;

/// How long a crash is shown before the next life begins.
const CRASH: Millis = 1000;
const SHIELD: Millis = 10_000;
const SLOW: Millis = 8000;
const FRUIT_POINTS: u64 = 10;

/// What can fall due. Of those in one millisecond, the earlier here comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Event {
    Step,
    Count,
    Start,
    NextLife,
    TimeUp,
    SlowEnds,
    ShieldEnds(usize),
    Supply,
}

/// 1.5 cells a second for each unit of speed, or half of that.
pub(crate) fn rate(speed: u32, slowed: bool) -> Rate {
    Rate { steps: 3 * u64::from(speed), millis: if slowed { 4000 } else { 2000 } }
}

impl Snake {
    pub(crate) fn next_event(&self) -> Option<(Millis, Event)> {
        let mut next = match self.phase {
            Phase::Countdown(timer) if self.counts_left == 0 => (timer.end(), Event::Start),
            // A millisecond in, since nothing may fall due at the moment when a game is made.
            Phase::Countdown(timer) => (timer.end() - self.counts_left * SECOND + 1, Event::Count),
            Phase::Moving => (self.pace.due(), Event::Step),
            Phase::Crashed(timer) => (timer.end(), Event::NextLife),
            Phase::Ended(_) => return None,
        };
        let mut consider = |time: Option<Millis>, event| {
            next = time.map_or(next, |time| next.min((time, event)));
        };
        if let Goal::Outlive(clock) = self.goal {
            consider(Some(clock.end()), Event::TimeUp);
        }
        if self.phase == Phase::Moving && self.has_powers() {
            consider(Some(self.supply.due()), Event::Supply);
            consider(self.slow.map(Timer::end), Event::SlowEnds);
            for (snake, standing) in self.standings.iter().enumerate() {
                consider(standing.shield.map(Timer::end), Event::ShieldEnds(snake));
            }
        }
        Some(next)
    }

    pub(crate) fn happen(&mut self, now: Millis, event: Event, cues: &mut CueSink<Cue>) {
        match event {
            Event::Step => {
                self.pace.step();
                self.step(now, cues);
            }
            Event::Count => {
                self.counts_left -= 1;
                cues.tell(Cue::Counted);
            }
            Event::Start => {
                self.phase = Phase::Moving;
                self.pace = Pace::start(now, rate(self.speed, false));
                self.supply.clear(now);
                cues.tell(Cue::Started);
                self.step(now, cues);
            }
            Event::NextLife => self.begin_life(now),
            Event::TimeUp => self.end_on_points(),
            Event::SlowEnds => self.set_slow(now, None),
            Event::ShieldEnds(snake) => self.standings[snake].shield = None,
            Event::Supply => self.supply.tick(now, || self.field.places_in_reach()),
        }
    }

    pub(crate) fn steer(&mut self, seat: Seat, way: Direction) -> bool {
        let Some(snake) = self.field.snakes.get_mut(seat.index()) else { return false };
        match self.phase {
            Phase::Countdown(_) => snake.face(way),
            Phase::Moving => snake.turn(way),
            Phase::Crashed(_) | Phase::Ended(_) => false,
        }
    }

    pub(crate) fn begin_life(&mut self, now: Millis) {
        self.field.reset();
        for standing in &mut self.standings {
            standing.crashed = false;
        }
        self.counts_left = COUNTDOWN / SECOND;
        self.phase = match self.goal {
            Goal::Fill if self.crashes == 0 => Phase::Moving,
            _ => Phase::Countdown(Timer::new(now, COUNTDOWN)),
        };
        self.place_fruits(now);
    }

    fn step(&mut self, now: Millis, cues: &mut CueSink<Cue>) {
        let crashed = self.field.crashes(|snake| self.standings[snake].shield.is_some());
        let seats = Seat::all(self.standings.len());
        let crashed = Vec::from_iter(seats.clone().filter(|seat| crashed.contains(&seat.index())));
        for &seat in &crashed {
            cues.about(seat).tell(Cue::Crashed);
            let standing = &mut self.standings[seat.index()];
            (standing.crashed, standing.lives) = (true, standing.lives - 1);
        }
        if !crashed.is_empty() && !self.goes_on_without(now, &crashed) {
            return;
        }
        self.field.advance();
        self.last_step = now;
        self.fruit_age += 1;
        for seat in seats {
            if !self.survivors.has(seat) {
                continue;
            }
            if let Some(meal) = self.eat(now, seat.index()) {
                cues.about(seat).tell(Cue::Ate(meal));
            }
        }
        if self.goal == Goal::Eat(self.standings[0].fruits) {
            self.phase = Phase::Ended(Status::Won);
        } else {
            self.place_fruits(now);
        }
    }

    /// Lets a snake eat what its head has come to.
    fn eat(&mut self, now: Millis, snake: usize) -> Option<Meal> {
        let cell = self.field.snakes[snake].head().cell;
        let standing = &mut self.standings[snake];
        if self.field.has_fruit(cell) {
            self.field.fruits.retain(|fruit| *fruit != cell);
            standing.score += FRUIT_POINTS;
            standing.fruits += 1;
            return Some(Meal { power: None, cell, time: now });
        }
        let power = self.supply.take(now, cell)?;
        match power {
            Power::Life => standing.lives = MOST_LIVES.min(standing.lives + 1),
            Power::Shield => standing.shield = Some(Timer::new(now, SHIELD)),
            Power::Slow => self.set_slow(now, Some(Timer::new(now, SLOW))),
            Power::Shrink => self.field.shrink(snake),
        }
        Some(Meal { power: Some(power), cell, time: now })
    }

    /// Puts out the fruits that are missing, and ends the game if there is no room for any.
    fn place_fruits(&mut self, now: Millis) {
        for _ in self.field.fruits.len()..self.field.level.fruits_at_once {
            let mut places = self.field.places_in_reach();
            places.retain(|cell| self.supply.pickup().is_none_or(|pickup| pickup.cell != *cell));
            if places.is_empty() {
                // The head is close behind its tail, which will open the way.
                places = self.field.places();
            }
            let Some(&cell) = self.rng.pick(&places) else { break };
            self.field.fruits.push(cell);
            self.supply.take(now, cell);
            self.fruit_age = 0;
        }
        if self.field.fruits.is_empty() {
            self.end_on_points();
        }
    }

    fn set_slow(&mut self, now: Millis, slow: Option<Timer>) {
        self.slow = slow;
        self.pace.set_rate(now, rate(self.speed, slow.is_some()));
    }

    pub(crate) fn forfeit(&mut self, now: Millis, seat: Seat) {
        self.standings[seat.index()].lives = 0;
        self.goes_on_without(now, &[seat]);
    }

    /// Deals with snakes that have just lost a life, and says whether the others move on. They
    /// do if these are out and at least two are left; otherwise all stop, for a new life or for good.
    fn goes_on_without(&mut self, now: Millis, fallen: &[Seat]) -> bool {
        let is_out = |seat: &&Seat| self.standings[seat.index()].lives == 0;
        let out = Vec::from_iter(fallen.iter().filter(is_out));
        out.iter().for_each(|seat| self.survivors.knock_out(**seat, now));
        let result = self.survivors.result().filter(|_| !out.is_empty());
        if result.is_none() && !out.is_empty() {
            for seat in out {
                self.field.remove(seat.index());
                self.standings[seat.index()].shield = None;
            }
            return true;
        }
        self.standings.iter_mut().for_each(|standing| standing.shield = None);
        self.crashes += 1;
        self.slow = None;
        self.supply.clear(now);
        self.phase = match result {
            Some(_) => Phase::Ended(Status::Over),
            None => Phase::Crashed(Timer::new(now, CRASH)),
        };
        self.places = result.filter(|_| self.is_round());
        false
    }

    fn end_on_points(&mut self) {
        let points = |seat: Seat| self.standings[seat.index()].score;
        self.places = self.is_round().then(|| self.survivors.places_by(points));
        self.phase = Phase::Ended(if self.is_round() { Status::Over } else { Status::Won });
    }
}
