//! A game for three, to show that the engine and the shell take any number of seats.

use squares_core::{Choice, Controller, CueSink, Fields, Game, Input, Kind, Millis};
use squares_core::{Hold, Mode, Places, Seat, Setup, SetupError, Status};

const LENGTH: Millis = 1000;
/// A held key may repeat instantly, so there has to be a last step.
const MOST_STEPS: u64 = 100;
const STRENGTH: Choice = Choice::main(Choice::STRENGTH, &["1"], "1");
const COMPUTER: Mode = Mode { seats: 3, choices: &[STRENGTH], ..Mode::named("computer") };

pub static KIND: Kind = Kind {
    options: &[STRENGTH.option],
    actions: &["step"],
    computer: |_, seat, strength| (strength == 1).then(|| Box::new(Stepper(seat.number())) as _),
    ..Kind::of::<Steps>("steps", &[COMPUTER])
};

/// Whoever takes the most steps in a second wins.
#[derive(Clone, Debug)]
pub struct Steps {
    taken: Vec<u64>,
    is_over: bool,
}

impl Game for Steps {
    type Action = ();
    type Cue = ();

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self { taken: vec![0; setup.seat_count()], is_over: false })
    }

    fn parse_action(&self, text: &str) -> Option<()> {
        (text == "step").then_some(())
    }

    fn hold(&self, (): ()) -> Hold {
        Hold::Steer
    }

    fn act(&mut self, _: Millis, seat: Seat, (): (), _: &mut CueSink<()>) -> bool {
        let taken = &mut self.taken[seat.index()];
        let has_room = *taken < MOST_STEPS;
        *taken += u64::from(has_room);
        has_room
    }

    fn next_change(&self) -> Option<Millis> {
        Some(LENGTH)
    }

    fn tick(&mut self, _: Millis, _: &mut CueSink<()>) {
        self.is_over = true;
    }

    fn status(&self) -> Status {
        if self.is_over { Status::Over } else { Status::Playing }
    }

    fn places(&self) -> Option<Places> {
        self.is_over.then(|| Places::by(&self.taken))
    }

    fn score(&self, seat: Seat) -> Option<u64> {
        Some(self.taken[seat.index()])
    }

    fn report(&self) -> Fields {
        Vec::new()
    }

    fn picture(&self) -> String {
        format!("{:?}\n", self.taken)
    }
}

/// Takes this many steps at once.
struct Stepper(usize);

impl Controller for Stepper {
    fn input(&mut self, _: Millis, _: &dyn std::any::Any) -> Option<Input> {
        self.0 = self.0.checked_sub(1)?;
        Some(Input::tap("step"))
    }
}
