//! A game to play in a test, one step at a time.

use std::collections::{HashSet, VecDeque};

use squares_core::games::snake::{Cell, Cue, Direction, KIND, Meal, Phase, Snake, Standing};
use squares_core::{Edge, Input, Playback, Playthrough, Record, Seat, Setup, Status};

pub fn setup(mode: &str) -> Setup {
    Setup::new(&KIND).in_mode(mode).unwrap()
}

pub fn with_map(mode: &str, map: &str) -> Setup {
    Setup { text: Some(map.into()), ..setup(mode) }
}

pub fn cell(row: u8, column: u8) -> Cell {
    Cell { row, column }
}

pub struct Table(pub Playthrough);

impl Table {
    pub fn new(setup: Setup) -> Self {
        Self(Playthrough::new(setup).unwrap())
    }

    /// The game at the end of a record that has these lines after `game snake`.
    pub fn replay(lines: &str) -> Self {
        let record = Record::parse(&format!("squares-replay 1\ngame snake\n{lines}\n")).unwrap();
        Self(Playthrough::replay(&record).unwrap())
    }

    pub fn game(&self) -> &Snake {
        self.0.game().unwrap()
    }

    pub fn winner(&self) -> Option<Seat> {
        self.0.places()?.winner()
    }

    /// The way that the strongest computer would steer the first snake's next step.
    pub fn advice(&self) -> Direction {
        let mut computer = self.0.setup().computer(Seat::FIRST, 3).unwrap();
        let turn = computer.input(self.0.now(), self.game()).map(|input| input.action);
        let way = Direction::ALL.into_iter().find(|way| Some(way.name()) == turn.as_deref());
        way.unwrap_or(self.game().snakes()[0].facing())
    }

    /// All that has been eaten, as a replay of the game tells it.
    pub fn meals(&self) -> Vec<Meal> {
        let cues = Playback::new(self.0.record()).unwrap().play_to(self.0.now());
        let meal = |cue| if let Cue::Ate(meal) = cue { Some(meal) } else { None };
        cues.of::<Snake>().iter().filter_map(|cued| meal(cued.cue)).collect()
    }

    pub fn playing(&self) -> bool {
        self.0.status() == Status::Playing
    }

    pub fn cells(&self, snake: usize) -> Vec<Cell> {
        self.game().snakes()[snake].segments().map(|segment| segment.cell).collect()
    }

    pub fn head(&self) -> Cell {
        self.game().snakes()[0].head().cell
    }

    pub fn length(&self) -> usize {
        self.game().snakes()[0].length()
    }

    pub fn standing(&self) -> Standing {
        self.game().standings()[0]
    }

    pub fn press(&mut self, player: Seat, way: Direction) {
        self.0.input(Input::new(player, Edge::Tap, way.name()));
    }

    /// Lets time pass until player one's snake has moved, crashed or been put back.
    pub fn step(&mut self) {
        let look = |table: &Self| (table.game().snakes()[0].head(), table.standing().crashed);
        let before = look(self);
        while self.playing() && look(self) == before {
            self.0.advance_to(self.0.next_change().unwrap());
        }
    }

    /// Takes a step this way, with a key only if that is a turn.
    pub fn go(&mut self, way: Direction) {
        if way != self.game().snakes()[0].facing() {
            self.press(Seat::FIRST, way);
        }
        self.step();
    }

    /// Takes a step for each of the letters u, r, d and l.
    pub fn walk(&mut self, ways: &str) {
        for letter in ways.chars() {
            self.go(Direction::ALL["urdl".find(letter).unwrap()]);
        }
    }

    /// Lets the computer steer player one until `done`, or the end of the game.
    pub fn pilot_until(&mut self, mut done: impl FnMut(&Self) -> bool) {
        while self.playing() && !done(self) {
            self.go(self.advice());
        }
    }

    /// Each free cell that player one's head can get to, with the first step of the way there.
    pub fn routes(&self) -> Vec<(Cell, Direction)> {
        let mut seen: HashSet<_> =
            (0..self.game().snakes().len()).flat_map(|snake| self.cells(snake)).collect();
        let (mut queue, mut routes) = (VecDeque::from([(self.head(), None)]), Vec::new());
        while let Some((from, first)) = queue.pop_front() {
            for way in Direction::ALL {
                if let Some(next) = self.game().arena().step(from, way).filter(|c| seen.insert(*c))
                {
                    routes.push((next, first.unwrap_or(way)));
                    queue.push_back((next, first.or(Some(way))));
                }
            }
        }
        routes
    }

    pub fn is_counting_down(&self) -> bool {
        matches!(self.game().phase(), Phase::Countdown(_))
    }
}
