//! The splash: the games, their modes, and how to play the selected one.

mod draw;
mod picture;

use super::saves;
use crate::input::{Command, Key, Page, Press};
use crate::paint::Scene;
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{Button, Buttons, QUIT, RACE, SETTINGS, step};
use crate::shell::ui::{choices, pace};
use picture::Picture;

#[derive(Default)]
pub struct Welcome {
    picture: Picture,
}

const LEARN: Button = (Key::Char('t'), "Learn to play", Command::Tutorial);

const ROOMS: [Button; 2] = [
    (Key::Char('r'), "Host", Command::Host { on_network: false }),
    (Key::Char('j'), "Join", Command::Open(Page::Join)),
];

/// The buttons along the bottom.
fn main_buttons(shell: &ShellContext) -> Vec<Button> {
    let has_saves = !shell.store.saves(shell.selection.entry().kind.name).is_empty();
    let of_saves = [
        (Key::Char('o'), "Saved games", Command::Open(Page::Saves)),
        (Key::Char('c'), "Continue", Command::Continue),
    ];
    let always = [(Key::Enter, "Play", Command::Play), SETTINGS, QUIT];
    of_saves.into_iter().filter(|_| has_saves).chain(always).collect()
}

/// The buttons under the mode's picture. They stack up from the last, and the picture gives way.
fn mode_buttons(shell: &ShellContext) -> Vec<Button> {
    let setup = shell.selected();
    let (has_levels, has_best) = (setup.mode.levels > 0, shell.store.best(&setup).is_some());
    let buttons = [
        has_best.then_some((Key::Char('b'), "Watch the best", Command::WatchBest)),
        match setup.mode.is_daily {
            true => Some((Key::Char('d'), "Calendar", Command::Open(Page::Calendar))),
            false => {
                (has_best && setup.mode.seats == 1).then_some((RACE.0, "Race the best", RACE.2))
            }
        },
        has_levels.then_some((Key::Char('l'), "Choose a level", Command::Open(Page::Levels))),
        Some((Key::Char('h'), "History", Command::Open(Page::History))),
    ];
    buttons.into_iter().flatten().collect()
}

fn tutorial(shell: &ShellContext) -> Option<Button> {
    shell.selection.entry().has_tutorial.then_some(LEARN)
}

impl Screen for Welcome {
    fn offers_a_game(&self) -> bool {
        true
    }

    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.selection.entry(), "Welcome")
    }

    fn buttons(&self, shell: &ShellContext) -> Buttons {
        let learn = Vec::from_iter(tutorial(shell));
        Buttons::under_list(
            [mode_buttons(shell), learn, ROOMS.into(), main_buttons(shell)].concat(),
        )
    }

    fn advance(&mut self, shell: &mut ShellContext) -> Next {
        self.picture.follow(shell);
        Next::Stay
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let selection = &shell.selection;
        let game = |steps| Command::PickGame(selection.game_beside(steps));
        let (mode, modes) = (selection.mode_index(), selection.modes().len());
        Next::from(match press.key {
            Key::Left => Some(game(-1)),
            Key::Right => Some(game(1)),
            Key::Up => Some(Command::Pick(step(mode, -1, modes))),
            Key::Down if mode + 1 == modes => return Next::ToButtons,
            Key::Down => Some(Command::Pick(mode + 1)),
            // Another copy of the program may have saved since the splash was drawn.
            Key::Char('c') => Some(Command::Continue),
            key => self
                .buttons(shell)
                .pressed(key)
                .or(pace::pressed(key, shell))
                .or_else(|| choices::pressed(&Vec::from_iter(shell.selected().choices()), key)),
        })
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        match command {
            Command::PickGame(index) => shell.selection.pick_game(index, &shell.store),
            Command::Pick(index) => shell.selection.pick_mode(index),
            Command::PickChoice { choice, value } => shell.selection.pick_choice(choice, value),
            Command::Adjust { row, by } => pace::adjust(row, by, shell),
            Command::Play => return Next::play_selected(shell),
            Command::Tutorial => {
                let modes = shell.selection.modes();
                let levels = modes.iter().position(|mode| mode.levels > 0);
                shell.selection.pick_mode(levels.unwrap_or(0));
                shell.selection.pick_level(1);
                return Next::Run(Command::Play);
            }
            Command::Continue => {
                shell.store.refresh();
                return saves::reopen(0, shell)
                    .map_or(Next::Stay, |play| Next::Show(Box::new(play)));
            }
            Command::WatchBest => return Next::watch(shell.store.load_best(&shell.selected())),
            Command::Race => {
                let best = shell.store.load_best(&shell.selected()).map(|(played, _)| played);
                return Next::race("your best", best, shell);
            }
            _ => {}
        }
        self.advance(shell)
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        draw::header(scene, shell);
        draw::games(scene, shell);
        draw::modes(scene, tutorial(shell).as_slice(), &ROOMS, shell);
        let beside = draw::how_to_play(scene, shell);
        let place = draw::record(scene, beside, &mode_buttons(shell), shell);
        self.picture.draw(scene, place, shell);
        draw::footer(scene, &main_buttons(shell), shell);
    }
}
