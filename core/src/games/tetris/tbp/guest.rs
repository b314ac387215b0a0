//! An external bot in a seat: the front end's side of the protocol.

use serde_json::{Value, json};

use super::message;
use crate::basics::Millis;
use crate::engine::Setup;
use crate::games::tetris::computer::{Mind, Pilot, Position, Strength, Thought};
use crate::games::tetris::modern::Board;
use crate::games::tetris::moves::{Grid, Move, Space, any_route};
use crate::seats::{BotEvent, Controller, Link, Seat, Timing};
use crate::text::quoted;

/// How long a bot may take to be ready, and to give a move.
const TO_START: Millis = 20_000;
const TO_MOVE: Millis = 5000;
/// The time from one look for an answer to the next.
const POLL: Millis = 5;
/// A bot that has just been started may have no move yet, and is asked again after this long.
const RETRY: Millis = 20;
/// A line that is skipped costs its bot a millisecond, and another for each so many bytes.
const BYTES_A_MILLISECOND: usize = 1024;

/// The seat of the bot behind `link`. It has the pace of the computer whose place it takes.
pub fn controller(
    setup: &Setup,
    seat: Seat,
    link: Box<dyn Link>,
    timing: Timing,
) -> Box<dyn Controller> {
    let strength =
        setup.opponent().filter(|_| seat.index() >= setup.mode.people).and_then(Strength::of);
    let (state, patience) = (State::Starting, TO_START);
    let guest = Guest { link, timing, state, patience, known: None, events: Vec::new() };
    Box::new(Pilot::new(seat, strength.unwrap_or(Strength::STRONGEST), Box::new(guest)))
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Its `info` is awaited.
    Starting,
    /// Its answer to `rules` is awaited.
    Agreeing,
    /// It has yet to be told of the piece in play.
    Idle,
    /// It is asked for a move at this game time, or else after so much real time.
    Thinking {
        until: Millis,
        real: Millis,
    },
    Asked,
    /// It was asked about a position that has gone.
    Overtaken,
}

struct Guest {
    link: Box<dyn Link>,
    timing: Timing,
    state: State,
    /// What is left of its time to answer.
    patience: Millis,
    /// The position as the bot has it, unless it is stopped.
    known: Option<Position>,
    events: Vec<BotEvent>,
}

impl Guest {
    fn send(&mut self, message: &Value) {
        self.link.send(message.to_string());
    }

    /// Takes the talk one step further, which may end this round of thinking.
    fn step(
        &mut self,
        board: &Board,
        now: Millis,
        until: Millis,
    ) -> Result<Option<Thought>, String> {
        match (self.state, self.timing) {
            (State::Idle, timing) => {
                self.bring_up_to_date(board);
                let real = if let Timing::Waiting { think } = timing { think } else { 0 };
                (self.state, self.patience) = (State::Thinking { until, real }, TO_MOVE);
            }
            (State::Thinking { until, .. }, Timing::Live) if now < until => {
                return Ok(Some(Thought::Until(until)));
            }
            (State::Thinking { real, .. }, timing) => {
                if timing != Timing::Live {
                    self.link.sleep(real);
                }
                self.send(&json!({"type": "suggest"}));
                self.state = State::Asked;
            }
            (_, timing) => {
                return match self.link.receive(if timing == Timing::Live { 0 } else { POLL })? {
                    Some(line) => self.hear(&line, board, now),
                    None => self.wait(now, POLL),
                };
            }
        }
        Ok(None)
    }

    fn hear(&mut self, line: &str, board: &Board, now: Millis) -> Result<Option<Thought>, String> {
        let (kind, message) = message::read(line)?;
        match (self.state, kind.as_str()) {
            (_, "error") => {
                let reason = message["reason"].as_str().unwrap_or("no reason");
                return Err(format!("it gave up, with the error {}", quoted(reason)));
            }
            (State::Starting, "info") => {
                self.events
                    .extend(message["name"].as_str().map(|name| BotEvent::Joined(quoted(name))));
                let randomizer = &message::spell_randomizer(board)["type"];
                self.send(&json!({"type": "rules", "randomizer": randomizer}));
                self.state = State::Agreeing;
            }
            (State::Agreeing, "ready") | (State::Overtaken, "suggestion") => {
                self.state = State::Idle
            }
            (State::Asked, "suggestion") => {
                let moves =
                    message["moves"].as_array().ok_or("its suggestion has no list of moves")?;
                if !moves.is_empty() {
                    return Ok(Some(Thought::Play(Some(self.play(moves, board)?))));
                }
                self.spend(RETRY).or(Err("it has no move"))?;
                self.state = State::Thinking { until: now + RETRY, real: RETRY };
            }
            // Any other line is skipped, but talk can neither replace an answer nor hold up a frame.
            _ => return self.wait(now, 1 + (line.len() / BYTES_A_MILLISECOND) as Millis),
        }
        Ok(None)
    }

    /// Counts time against the bot. A live game goes on meanwhile.
    fn wait(&mut self, now: Millis, time: Millis) -> Result<Option<Thought>, String> {
        self.spend(time)?;
        Ok((self.timing == Timing::Live).then_some(Thought::Until(now + time)))
    }

    fn spend(&mut self, time: Millis) -> Result<(), String> {
        let is_starting = matches!(self.state, State::Starting | State::Agreeing);
        self.patience = self.patience.checked_sub(time).ok_or_else(|| match is_starting {
            true => format!("it was not ready within {} seconds", TO_START / 1000),
            false => format!("it gave no move within {} seconds", TO_MOVE / 1000),
        })?;
        Ok(())
    }

    /// Tells of the new previews. After garbage, or a move that went astray, it starts afresh.
    fn bring_up_to_date(&mut self, board: &Board) {
        let position = message::told_position(board);
        let told =
            self.known.as_ref().map_or(0, |known| known.queue.len().min(position.queue.len()));
        let (old, new) = position.queue.split_at(told);
        if self.known == Some(Position { queue: old.into(), ..position }) {
            for shape in new {
                self.send(&json!({"type": "new_piece", "piece": shape.letter()}));
            }
        } else {
            self.stop();
            self.send(&message::spell_start(board));
        }
        self.known = Some(position);
    }

    fn stop(&mut self) {
        if self.known.take().is_some() {
            self.send(&json!({"type": "stop"}));
        }
    }

    /// Picks the first legal one of some moves, and tells the bot, which can think on while the keys
    /// are pressed.
    fn play(&mut self, moves: &[Value], board: &Board) -> Result<Move, String> {
        let mut position = message::told_position(board);
        let is_legal = |spelt: &&Value| legal(spelt, &position).is_ok();
        let spelt = moves.iter().find(is_legal).unwrap_or(&moves[0]);
        let chosen =
            legal(spelt, &position).map_err(|cause| format!("its move is illegal: {cause}"))?;
        self.send(&json!({"type": "play", "move": spelt}));
        position.play(chosen.piece, chosen.spin);
        (self.known, self.state) = (Some(position), State::Idle);
        Ok(chosen)
    }
}

fn legal(spelt: &Value, position: &Position) -> Result<Move, String> {
    let (piece, spin) = message::read_move(spelt)?;
    let (letter, location) = (piece.shape.letter(), &spelt["location"]);
    let hold = position.needs_hold(piece.shape).ok_or(format!("it has no {letter} to play"))?;
    let (chosen, grid) = (Move { piece, spin, hold }, Grid::of(&position.well));
    let space = Space::new(&grid, piece.shape);
    match space.entry().zip(chosen.placement()).and_then(|(from, to)| any_route(&space, from, to)) {
        Some(_) => Ok(chosen),
        None => Err(format!("no keys lock {letter} at x {}, y {}", location["x"], location["y"])),
    }
}

impl Mind for Guest {
    fn begin(&mut self) {
        self.state = match self.state {
            State::Thinking { .. } => State::Idle,
            State::Asked => State::Overtaken,
            state => state,
        };
    }

    fn think(&mut self, board: &Board, now: Millis, until: Millis) -> Thought {
        loop {
            match self.step(board, now, until) {
                Ok(None) => {}
                Ok(Some(thought)) => return thought,
                Err(reason) => {
                    self.link.end();
                    self.events.push(BotEvent::Forfeited(reason));
                    return Thought::Forfeit;
                }
            }
        }
    }

    /// Some bots think, and grow, for as long as they are left running.
    fn rest(&mut self) {
        self.stop();
        self.begin();
    }

    fn take_event(&mut self) -> Option<BotEvent> {
        (!self.events.is_empty()).then(|| self.events.remove(0))
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.stop();
        self.send(&json!({"type": "quit"}));
    }
}
