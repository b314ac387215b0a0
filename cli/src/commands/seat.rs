//! Who fills a seat in `squares-cli play`.

use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use squares_core::text::{TextError, cause_of, quoted};
use squares_core::{Controller, Millis, Playthrough, Record, Recorded, Seat};
use squares_core::{RepeatTiming, Setup, SoftDrop, Timing};

use crate::external_bot;
use crate::failure::Failure;
use crate::platform::Interrupts;
use crate::source::Source;

/// Who fills a seat.
#[derive(Clone)]
pub enum Who {
    Computer(u8),
    Record(PathBuf),
    Bot(String),
}

pub fn who(text: &str) -> Result<Who, &'static str> {
    match text.split_once(':') {
        Some(("record", "")) => Err("a file's name must follow record:"),
        Some(("record", file)) => Ok(Who::Record(file.into())),
        Some(("tbp", command)) if command.trim().is_empty() => Err("a command must follow tbp:"),
        Some(("tbp", command)) => Ok(Who::Bot(command.into())),
        _ => (text.parse().map(Who::Computer))
            .or(Err("use a strength such as 1, or record:FILE, or tbp:COMMAND")),
    }
}

/// Reads `N=WHO`.
pub fn seat_and_who(text: &str) -> Result<(Seat, Who), &'static str> {
    let (number, rest) = text.split_once('=').ok_or("use N=WHO, as in 3=1 or 3=record:FILE")?;
    let seat =
        number.parse().ok().and_then(Seat::numbered).ok_or("seats are numbered from 1 to 6")?;
    Ok((seat, who(rest)?))
}

/// The highest strength of the mode's computer player; 0 if it has none.
pub fn strongest(setup: &Setup) -> u8 {
    let exists = |strength: &u8| setup.computer(Seat::FIRST, *strength).is_some();
    (1..=u8::MAX).take_while(exists).last().unwrap_or(0)
}

/// The flags that would give a game the seed, speed and level of a record, if it has others.
fn flags_to_match(recorded: &Setup, game: &Setup) -> Option<String> {
    let level = recorded.level.filter(|level| game.level.is_some_and(|own| own != *level));
    let flags = [
        (recorded.seed != game.seed).then(|| format!("--seed {}", recorded.seed)),
        (recorded.speed != game.speed).then(|| format!("--speed {}", recorded.speed)),
        level.map(|level| format!("--set level={level}")),
    ];
    flags.into_iter().flatten().reduce(|all, flag| format!("{all} {flag}"))
}

pub fn name(setup: &Setup) -> String {
    format!("{} {}", setup.kind.name, setup.mode.name)
}

/// What plays in a seat, and its handling.
pub struct Occupant {
    pub controller: Box<dyn Controller>,
    pub repeat: RepeatTiming,
    pub soft_drop: SoftDrop,
}

impl Occupant {
    pub fn fill(
        game: &Playthrough,
        seat: Seat,
        who: Option<Who>,
        bots: &mut Bots,
    ) -> Result<Self, Failure> {
        let setup = game.setup();
        let opponent = setup.opponent().filter(|_| seat.index() >= setup.mode.people);
        match who.unwrap_or_else(|| Who::Computer(opponent.unwrap_or_else(|| strongest(setup)))) {
            Who::Computer(strength) => Self::computer(setup, seat, strength),
            Who::Record(file) => Self::recorded(game, Source(&file)),
            Who::Bot(command) => Ok(Self::plain(bots.seat(setup, seat, &command)?, setup)),
        }
    }

    fn plain(controller: Box<dyn Controller>, setup: &Setup) -> Self {
        Self { controller, repeat: setup.repeat, soft_drop: SoftDrop::default() }
    }

    fn computer(setup: &Setup, seat: Seat, strength: u8) -> Result<Self, Failure> {
        let controller = setup.computer(seat, strength).ok_or_else(|| {
            Failure::Message(match (name(setup), strongest(setup)) {
                (name, 0) => format!("{name} has no computer player; use --one record:FILE"),
                (name, most) => format!("{name} has strengths 1 to {most}, not {strength}"),
            })
        })?;
        Ok(Self::plain(controller, setup))
    }

    fn recorded(game: &Playthrough, source: Source) -> Result<Self, Failure> {
        let text = source.read(Record::MAX_BYTES)?;
        let record = Record::parse(&text).map_err(|error| source.failure(error))?;
        let (setup, refuse) = (game.setup(), |cause| Err(source.refusal(cause)));
        if record.setup.kind != setup.kind {
            let (found, wanted) = (record.setup.kind.name, setup.kind.name);
            return refuse(format!("this is a record of {found}, not of {wanted}"));
        }
        let mut own = record.inputs.iter().filter(|(_, input)| input.seat == Seat::FIRST);
        if let Some((time, input)) = own.find(|(_, input)| !game.knows(&input.action)) {
            let action = quoted(&input.action);
            return refuse(format!("{} has no action {action}, as at {time} ms", name(setup)));
        }
        if let Some(flags) = flags_to_match(&record.setup, setup) {
            let cause =
                format!("its keys are pressed in another game than its own; that has {flags}");
            source.note(&TextError::whole(cause));
        }
        let soft_drop = record.setup.soft_drop_of(Seat::FIRST).unwrap_or_default();
        Ok(Self { soft_drop, ..Self::plain(Box::new(Recorded::new(&record)), &record.setup) })
    }
}

/// Starts the external bots of a game. Ctrl-C does not reach them, so it is held back from the
/// first one's start until they have been ended.
pub struct Bots {
    timing: Timing,
    interrupts: Option<Rc<Interrupts>>,
}

impl Bots {
    /// Each gets this much real time for a move.
    pub fn new(think: Millis) -> Self {
        Self { timing: Timing::Waiting { think }, interrupts: None }
    }

    fn seat(
        &mut self,
        setup: &Setup,
        seat: Seat,
        command: &str,
    ) -> Result<Box<dyn Controller>, Failure> {
        let refusal = || Failure::Message(format!("{} takes no tbp: bot", name(setup)));
        let seat_bot = setup.external_bot().ok_or_else(refusal)?;
        let interrupts = match &self.interrupts {
            Some(held) => held.clone(),
            None => self.interrupts.insert(Rc::new(Interrupts::hold().map_err(failure)?)).clone(),
        };
        let link = external_bot::start_until(command, Box::new(move || interrupts.is_pending()));
        Ok(seat_bot(setup, seat, link.map_err(failure)?, self.timing))
    }

    /// Dies of any signal that has come. The bots' seats must have been dropped.
    pub fn release_interrupts(self) -> Result<(), Failure> {
        self.interrupts
            .and_then(Rc::into_inner)
            .map_or(Ok(()), Interrupts::release)
            .map_err(failure)
    }
}

fn failure(error: io::Error) -> Failure {
    Failure::Message(format!("cannot run a bot: {}", cause_of(&error)))
}
