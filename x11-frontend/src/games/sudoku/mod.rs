//! Sudoku in the window.

mod actions;
mod controls;
mod filter;
mod grid;
mod hints;
mod legend;
mod pad;
mod panels;
mod sounds;
mod typing;

use squares_core::games::sudoku::picture::Legend;
use squares_core::games::sudoku::{
    COLORS, KIND, ReadOptions, Sudoku, another, read_puzzle, with_file,
};
use squares_core::{Game, Playthrough, Seat, Setup, Status};

use crate::input::{Command, Key, ViewCommand};
use crate::paint::{Rect, Scene, Text};
use crate::view::{
    self, Context, Effect, Flag, GameEntry, Gives, Hud, IsOn, ModeEntry, Motion, RecentCues, View,
};
use crate::widgets;
use actions::{
    SudokuCommand, centre_action, color_action, digit_action, digit_of, mark_action, select_action,
};
use controls::{LIGHT_EQUAL, TYPE_OVER, controls, typed_controls};
use filter::Filter;
use grid::board::{self, Look, Role};
use grid::mouse;
use hints::coach::Coach;
use typing::Typing;

pub static ENTRY: GameEntry = GameEntry {
    sounds: |cues| view::sounds::<Sudoku>(cues, sounds::of),
    flags: &[BOARD, SIZE, TECHNIQUE, VARIANT],
    switches: &[TYPE_OVER, LIGHT_EQUAL],
    pictured,
    preparing: "Making a new puzzle…",
    has_speed: false,
    shows_hundredths: false,
    types_letters: true,
    confirms_restart: true,
    ranks_restarts: false,
    draws_own_end: true,
    ..GameEntry::new(&KIND, "Sudoku", MODES, emblem)
};

const BOARD: Flag = Flag {
    name: "board",
    value_name: "FILE",
    help: "A Sudoku puzzle file",
    conflicts: &["level", "size"],
    gives: Gives::File(with_file),
};

const SIZE: Flag = Flag::choice("size", "N", "The side of a new Sudoku: 4, 6, 9, 12, 16 or 25");

const VARIANT: Flag = Flag {
    name: "variant",
    value_name: "V",
    help: "Further rules for a new Sudoku, between commas; x also for a --board",
    conflicts: &[],
    gives: Gives::Switches(&["x", "jigsaw", "killer"]),
};

const TECHNIQUE: Flag = Flag::choice(
    "technique",
    "NAME",
    "A Sudoku technique to practise, such as skyscraper or w-wing",
);

const MODES: &[ModeEntry] = &[
    ModeEntry {
        name: "easy",
        title: "Easy",
        note: "singles",
        how: "Every row, column and box needs each digit once. \
              Look for a digit with one place left, or a cell with one digit left.",
        controls,
        view: view::boxed::<SudokuView>,
    },
    ModeEntry {
        name: "medium",
        title: "Medium",
        note: "pairs",
        how: "Every row, column and box needs each digit once. You will need pairs, \
              or a digit locked where a line crosses a box.",
        controls,
        view: view::boxed::<SudokuView>,
    },
    ModeEntry {
        name: "hard",
        title: "Hard",
        note: "wings",
        how: "Every row, column and box needs each digit once. You will need triples, \
              wings or fish. A hint shows the pattern.",
        controls,
        view: view::boxed::<SudokuView>,
    },
    ModeEntry {
        name: "expert",
        title: "Expert",
        note: "chains",
        how: "Every row, column and box needs each digit once. You will need quads or \
              chains, but never a guess.",
        controls,
        view: view::boxed::<SudokuView>,
    },
    ModeEntry {
        name: "practice",
        title: "Practice",
        note: "one technique",
        how: "The puzzle opens where nothing easier than your technique is left. \
              Find it, and take away a mark that it rules out, with a right click.",
        controls,
        view: view::boxed::<SudokuView>,
    },
    ModeEntry {
        name: "typed",
        title: "Type in",
        note: "from a newspaper",
        how: "Type a puzzle's digits row by row, with 0 for an empty cell. \
              When it has one solution, Enter plays it.",
        controls: typed_controls,
        view: view::boxed::<SudokuView>,
    },
    ModeEntry {
        name: "starter",
        title: "Starter",
        note: "one board",
        how: "Fill the grid so that every row, column and box has each digit once. \
              This is always the same board. To play your own, paste it in play.",
        controls,
        view: view::boxed::<SudokuView>,
    },
    ModeEntry {
        name: "custom",
        title: "Your board",
        note: "",
        how: "Fill the grid so that every row, column and box has each digit once.",
        controls,
        view: view::boxed::<SudokuView>,
    },
];

/// A puzzle that is yet to be made is shown by an easy one of its shape, which is the quickest.
fn pictured(setup: Setup) -> Setup {
    if !setup.mode.listed || ["starter", "typed"].contains(&setup.mode.name) {
        return setup;
    }
    let easy = Setup { seed: setup.mode.name.bytes().map(u64::from).sum(), ..Setup::new(&KIND) };
    let of_shape = setup.choices().filter(|(it, _)| easy.chosen(it.option).is_some());
    of_shape.fold(easy.clone(), |easy, (choice, value)| easy.with(choice.option, value))
}

fn emblem(scene: &mut Scene, area: Rect) {
    let (theme, square) = (scene.theme, area.centered(area.height, area.height));
    for (place, digit) in square.grid(3, 3, scene.px(2.0)).zip("5 3 7 1 9".chars()) {
        let color = if digit == '7' { board::player_color(theme) } else { theme.text };
        widgets::rounded(scene, place, 3.0, theme.raised);
        scene.text(place, &digit.to_string(), Text::body(color).bold().centered());
    }
}

#[derive(Default)]
struct SudokuView {
    coach: Coach,
    typing: Typing,
    filter: Filter,
    /// How often the page of rules has been turned.
    turns: usize,
    types_over: bool,
    lights_equal: bool,
}

impl View for SudokuView {
    fn configure(&mut self, is_on: IsOn) {
        (self.types_over, self.lights_equal) = (is_on(&TYPE_OVER), is_on(&LIGHT_EQUAL));
    }

    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let game: &Sudoku = view::game(hud.played);
        let (hint, shaded) = (self.coach.shown(game), self.filter.shaded(game));
        let equal = Some(game.board()[game.cursor()]).filter(|d| *d != 0 && self.lights_equal);
        let lit = if self.filter.is_on { self.filter.digit() } else { equal };
        let look = Look { hint, lit, shaded, ..Look::plain(game, Role::Play) };
        let board = |scene: &mut Scene| look.draw(scene, scene.area(16.0, 14.0, 592.0, 592.0));
        if hud.ended {
            scene.inert(board)
        } else {
            board(scene)
        }
        panels::times(scene, scene.area(620.0, 14.0, 244.0, 72.0), game, hud);
        if game.status() == Status::Won {
            panels::congratulations(scene, scene.area(620.0, 96.0, 244.0, 510.0), game, hud);
        } else {
            let pad = scene.area(620.0, 96.0, 244.0, 194.0);
            pad::draw(scene, pad, &look, hud.help);
            let keys = scene.area(620.0, 300.0, 244.0, 306.0);
            let mut help = typing::help(game, hud.help);
            // The pause screen has a button to restart.
            help.retain(|row| !pad::shows(row) && !row.gives(&Command::Restart));
            let legend = Legend::of(game.board().geometry());
            if !legend.is_some_and(|it| legend::draw(scene, keys, &it, self.turns, &help)) {
                widgets::key_panel(scene, keys, &help);
            }
        }
        let remark = match game.is_typing() {
            true => self.typing.remark(game, hud.cues, hud.now),
            false => self.coach.remark(game, &self.filter, ENTRY.mode(hud.setup.mode).title),
        };
        panels::remark(scene, scene.area(16.0, 616.0, 848.0, 52.0), &remark);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        let (game, side) = (view::game::<Sudoku>(hud.played), area.width.min(area.height));
        let look = Look::plain(game, if hud.is_rival { Role::Rival } else { Role::Picture });
        scene.inert(|scene| look.draw(scene, area.centered(side, side)));
    }

    /// Right or wrong, or else the count would tell which.
    fn progress(&self, played: &Playthrough, _: Seat) -> (&'static str, u64) {
        let game: &Sudoku = view::game(played);
        let cells = 0..game.board().shape().cells();
        ("cells", cells.filter(|cell| game.board()[*cell] != game.givens()[*cell]).count() as u64)
    }

    fn motion(&self, played: &Playthrough, cues: &RecentCues) -> Motion {
        let (game, now) = (view::game::<Sudoku>(played), played.now());
        let overdue = self.typing.overdue_at(cues).filter(|time| *time > now);
        Motion::StillUntil(overdue.unwrap_or(now + 1000 - game.time_played(now) % 1000))
    }

    fn key(&self, played: &Playthrough, key: Key) -> Option<String> {
        let game: &Sudoku = view::game(played);
        // While Shift makes corner marks, Ctrl goes on making centre marks.
        if let (Key::Ctrl(symbol @ '1'..='9'), true) = (key, game.marks_corners()) {
            return digit_of(game, Key::Char(symbol)).map(centre_action);
        }
        let digit = digit_of(game, key).map(|digit| digit_action(game, digit, self.types_over));
        digit.or_else(|| typing::key_action(key).filter(|_| game.is_typing()))
    }

    fn shifted_key(&self, played: &Playthrough, key: Key) -> Option<String> {
        let game: &Sudoku = view::game(played);
        digit_of(game, key).filter(|_| !game.is_typing()).map(|digit| mark_action(game, digit))
    }

    fn picked(&self, played: &Playthrough, cell: usize) -> Option<String> {
        Some(select_action(view::game(played), cell))
    }

    fn command(&mut self, played: &Playthrough, command: &ViewCommand, context: &mut Context) {
        let (game, command): (&Sudoku, SudokuCommand) = (view::game(played), command.own());
        self.coach.dismiss_news();
        match command {
            _ if game.is_typing() && !command.suits_typing() => {}
            SudokuCommand::Hint => self.coach.hint(game, context),
            SudokuCommand::UndoErrors => self.coach.go_back(game, context),
            SudokuCommand::Paste => context.ask(Effect::Paste),
            SudokuCommand::CopyPosition if !game.is_typing() => {
                context.ask(Effect::Copy(game.position_text()));
                context.ask(Effect::Notice("Copied the position with its candidates".into()));
            }
            SudokuCommand::Copy | SudokuCommand::CopyPosition => {
                let puzzle = if game.is_typing() { game.board() } else { game.givens() };
                context.ask(Effect::Copy(format!("{puzzle}\n")));
                context.ask(Effect::Notice("Copied the puzzle".into()));
            }
            SudokuCommand::NextPage => self.turns += 1,
            SudokuCommand::Filter => self.filter.toggle(game),
            SudokuCommand::StepFilter(by) => self.filter.step(game, by),
            SudokuCommand::Pad(digit) => {
                context.ask(Effect::Act(digit_action(game, digit, self.types_over)))
            }
            SudokuCommand::Mouse(gesture) => {
                mouse::actions(game, gesture)
                    .into_iter()
                    .for_each(|action| context.ask(Effect::Act(action)));
            }
            SudokuCommand::NextColor => {
                let next = (game.color(game.cursor()) + 1) % (COLORS + 1);
                context.ask(Effect::Act(color_action(next)));
            }
            SudokuCommand::Begin if game.is_typing() => self.typing.begin(game, context),
            SudokuCommand::Begin => {}
        }
    }

    fn before_action(&mut self) {
        self.coach.dismiss_news();
    }

    fn pasted(&mut self, _: &Playthrough, text: &str, context: &mut Context) {
        context.ask(match read_puzzle(text, ReadOptions::default()) {
            Ok(_) => Effect::Start(Setup { text: Some(text.into()), ..Setup::new(&KIND) }),
            Err(error) => Effect::Notice(error.in_file("The clipboard")),
        });
    }

    fn update(&mut self, played: &Playthrough, context: &mut Context) {
        let game: &Sudoku = view::game(played);
        if game.is_typing() {
            return self.typing.update(game, context);
        }
        self.typing = Typing::default();
        self.coach.update(game, context);
        if game.status() == Status::Won {
            let next = another(played.setup(), game.board().shape(), self.coach.level());
            context.ask(Effect::Offer(next));
        }
    }
}
