//! Runs one game through time and hides its type from the layers above.

use std::any::Any;

use super::cue::{CueSink, Cued, Cues, Heard};
use super::game::{Fields, Game, Hold};
use super::mode::Mode;
use super::running::Running;
use super::setup::{Kind, Setup};
use super::setup_error::SetupError;
use super::status::{Merit, Status};
use crate::basics::Millis;
use crate::seats::{CHARGED, Edge, Input, Places, RepeatTiming, Repeater, Seat, Survivors};

impl Kind {
    /// The kind whose games are all `G`s, with nothing to prepare and nobody but people to play.
    pub const fn of<G: Game>(name: &'static str, modes: &'static [Mode]) -> Self {
        Self {
            name,
            modes,
            options: &[],
            actions: &[],
            prepare: |setup, _| Ok(Some(setup)),
            ignores: Setup::is_idle_choice,
            start: start::<G>,
            again: |_, setup| setup,
            carry_over: |_, next| next,
            computer: |_, _, _| None,
            reviewer: |_| None,
            external_bot: |_| None,
        }
    }
}

pub(crate) fn start<G: Game>(setup: &Setup) -> Result<Box<dyn Running>, SetupError> {
    let keeps_beat = setup.rules >= setup.mode.isolated_from;
    let repeater = |seat| Repeater::new(setup.repeat_of(seat), keeps_beat);
    let repeaters = setup.seats().map(repeater).collect();
    Ok(Box::new(Driver { game: G::new(setup)?, now: 0, repeaters, heard: None }))
}

/// A game with its clock and its held keys.
struct Driver<G: Game> {
    game: G,
    now: Millis,
    /// One for each seat.
    repeaters: Vec<Repeater<G::Action>>,
    /// The cues that have not been taken, if anyone listens.
    heard: Option<Vec<Cued<G::Cue>>>,
}

impl<G: Game> Driver<G> {
    /// Makes the one change that is due: the game's own first, then each seat's repeat.
    fn change(&mut self) {
        let now = self.now;
        if self.game.next_change().is_some_and(|due| due <= now) {
            self.game.tick(now, &mut CueSink::new(now, Seat::FIRST, self.heard.as_mut()));
            return self.unblock();
        }
        for seat in Seat::all(self.repeaters.len()) {
            let repeat = self.repeaters[seat.index()].next();
            if let Some((_, action)) = repeat.filter(|(due, _)| *due <= now) {
                let changed = self.act(seat, action);
                return self.repeaters[seat.index()].repeated(changed);
            }
        }
    }

    fn act(&mut self, seat: Seat, action: G::Action) -> bool {
        let cues = &mut CueSink::new(self.now, seat, self.heard.as_mut());
        self.game.act(self.now, seat, action, cues)
    }

    fn unblock(&mut self) {
        self.repeaters.iter_mut().for_each(|repeater| repeater.unblock(self.now));
    }

    fn press(&mut self, seat: Seat, action: G::Action, charged: bool) {
        self.act(seat, action);
        let timing = match self.game.hold(action) {
            Hold::Once => return,
            Hold::Steer => self.repeaters[seat.index()].steering,
            Hold::Type => RepeatTiming::TYPING,
        };
        self.repeaters[seat.index()].press(self.now, action, timing);
        if charged {
            self.repeaters[seat.index()].skip_delay(self.now);
        }
    }

    fn release(&mut self, seat: Seat, action: G::Action) {
        self.repeaters[seat.index()].release(self.now, action);
        self.game.release(self.now, seat, action);
    }
}

impl<G: Game> Running for Driver<G> {
    fn now(&self) -> Millis {
        self.now
    }

    fn next_change(&self) -> Option<Millis> {
        if self.game.status() != Status::Playing {
            return None;
        }
        let repeats = self.repeaters.iter().filter_map(Repeater::next).map(|(due, _)| due);
        repeats.chain(self.game.next_change()).min()
    }

    fn advance_to(&mut self, time: Millis) {
        let time = time.max(self.now);
        while let Some(due) = self.next_change().filter(|due| *due <= time) {
            self.now = self.now.max(due);
            self.change();
        }
        if self.game.status() == Status::Playing {
            self.now = time;
        }
    }

    fn knows(&self, action: &str) -> bool {
        self.game.parse_action(action.strip_suffix(CHARGED).unwrap_or(action)).is_some()
    }

    fn input(&mut self, input: &Input) -> bool {
        let Some(action) = self.game.parse_action(input.plain_action()) else { return false };
        let allowed = match self.game.status() {
            Status::Playing => true,
            // Releases count here, or a revived game would find its keys stuck down.
            Status::Over => input.edge == Edge::Release || self.game.revives(action),
            Status::Won => false,
        };
        if allowed {
            if input.edge != Edge::Release {
                self.press(input.seat, action, input.action.ends_with(CHARGED));
            }
            if input.edge != Edge::Press {
                self.release(input.seat, action);
            }
            self.unblock();
            self.advance_to(self.now);
        }
        allowed
    }

    fn listen(&mut self) {
        self.heard.get_or_insert_default();
    }

    fn take_cues(&mut self) -> Cues {
        Cues::new(self.heard.as_mut().map(std::mem::take).unwrap_or_default())
    }

    fn take_some_cues(&mut self, own: Option<Seat>, from: Heard) -> Cues {
        let is_foreseen = |cued: &Cued<_>| Some(cued.seat) == own && G::is_foreseeable(cued.cue);
        if let Some(heard) = &mut self.heard {
            heard.retain(|cued| is_foreseen(cued) == (from == Heard::Predicted));
        }
        self.take_cues()
    }

    fn isolate(&mut self, seat: Seat) -> bool {
        self.game.isolate(seat)
    }

    fn snapshot(&self) -> Box<dyn Running> {
        let (game, repeaters) = (self.game.clone(), self.repeaters.clone());
        Box::new(Self { game, repeaters, heard: None, ..*self })
    }

    fn game(&self) -> &dyn Any {
        &self.game
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn places(&self) -> Option<Places> {
        self.game.places()
    }

    fn survivors(&self) -> Option<&Survivors> {
        self.game.survivors()
    }

    fn score(&self, seat: Seat) -> Option<u64> {
        self.game.score(seat)
    }

    fn merit(&self) -> Merit {
        self.game.merit()
    }

    fn report(&self) -> Fields {
        self.game.report()
    }

    fn picture(&self) -> String {
        self.game.picture()
    }
}
