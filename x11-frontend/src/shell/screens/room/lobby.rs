//! The room between rounds. The host's picks are the splash's selection, sent on to the server.

use std::io::{self, Write};

use squares_core::room::Order;
use squares_core::text::cause_of;

use super::{draw, membership};
use crate::input::{Command, Key, Page, Press, Request};
use crate::link::{Reach, Room};
use crate::paint::Scene;
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, Buttons, SETTINGS, step};
use crate::shell::ui::{choices, pace, rounds};

/// Opens a room for the selected game, in place of any other, and prints its code.
pub fn host(on_network: bool, shell: &mut ShellContext) -> Next {
    let reach = if on_network { Reach::Network } else { Reach::ThisMachine };
    membership::select_versus(1, shell);
    let opened = membership::selected_rules(shell).and_then(|rules| {
        let room = shell
            .waker()
            .and_then(|waker| Room::host(rules, reach, membership::profile(shell), waker));
        room.map_err(|error| format!("A room cannot be opened: {}.", cause_of(&error)))
    });
    match opened {
        Ok(room) => {
            room.invitation().map(|(code, _)| writeln!(io::stdout(), "{code}"));
            shell.room = Some(room);
            return Next::Run(Command::Open(Page::Room));
        }
        Err(message) => shell.notify(message),
    }
    Next::Stay
}

#[derive(Default)]
pub struct LobbyPage {
    /// The member that the host has picked.
    row: usize,
    /// Whether the host has been asked if they mean to close the room.
    is_asking: bool,
}

impl Screen for LobbyPage {
    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.selection.entry(), "Room")
    }

    fn buttons(&self, shell: &ShellContext) -> Buttons {
        let leave = Command::Open(Page::Welcome);
        if self.is_asking {
            return Buttons::alone(vec![
                (Key::Enter, "Close it", leave),
                (Key::Escape, "Stay", Command::Resume),
            ]);
        }
        Buttons::under_list(match shell.is_host() {
            true => vec![
                (Key::Escape, "Close", Command::AskToQuit),
                (Key::Char('c'), "Computer", Command::AddComputer),
                (Key::Enter, "Start", Command::NextRound),
                (Key::Delete, "Remove", Command::Delete),
                SETTINGS,
            ],
            false => vec![(Key::Escape, "Leave", leave), SETTINGS],
        })
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let button = self.buttons(shell).pressed(press.key);
        let Some(lobby) = shell.lobby().filter(|_| shell.is_host() && !self.is_asking) else {
            return button.into();
        };
        let (setup, first_to) = (shell.selected(), shell.selection.first_to.to_string());
        let game = |by| Command::PickGame(shell.selection.game_beside(by));
        Next::from(match press.key {
            Key::Left => Some(game(-1)),
            Key::Right => Some(game(1)),
            Key::Up => Some(Command::Pick(step(self.row, -1, lobby.members.len()))),
            Key::Down => Some(Command::Pick(step(self.row, 1, lobby.members.len()))),
            Key::Ctrl('c') => Some(Command::Copy),
            Key::Char('n') if draw::offers_network(shell) => {
                Some(Command::Host { on_network: true })
            }
            key => button
                .or(pace::pressed(key, shell))
                .or(choices::pressed(&draw::choices(&setup, &first_to), key)),
        })
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let invitation = shell.room.as_ref().and_then(Room::invitation);
        let Some((lobby, (code, _))) = shell.lobby().zip(invitation) else { return Next::Stay };
        let people = lobby.members.iter().filter(|member| !member.is_computer).count();
        let picked = lobby.members.get(self.row).filter(|_| self.row > 0).map(|member| member.id);
        let before = membership::selected_rules(shell);
        match command {
            Command::AskToQuit if people == 1 => return Next::Run(Command::Open(Page::Welcome)),
            Command::AskToQuit | Command::Resume => self.is_asking = command == Command::AskToQuit,
            Command::NextRound => shell.start_round(),
            Command::AddComputer => shell.order(Order::AddComputer),
            Command::Pick(row) => self.row = row,
            Command::Delete => match picked {
                Some(member) => shell.order(Order::Remove { member }),
                None => shell.notify("Pick someone with Up and Down first.".into()),
            },
            Command::Copy => shell.requests.push(Request::Copy(code.to_string())),
            Command::PickGame(index) => {
                let is_back = index == shell.selection.game_beside(-1);
                shell.selection.pick_game(index, &shell.store);
                membership::select_versus(if is_back { -1 } else { 1 }, shell);
            }
            Command::PickChoice { choice: 0, value } => {
                shell.selection.first_to = rounds::first_to(value)
            }
            Command::PickChoice { choice, value } => shell.selection.pick_choice(choice, value),
            Command::Adjust { row, by } => pace::adjust(row, by, shell),
            _ => {}
        }
        match membership::selected_rules(shell) {
            unchanged if unchanged == before => {}
            Ok(rules) => shell.order(Order::Choose { rules }),
            Err(message) => shell.notify(message),
        }
        Next::Stay
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        if self.is_asking {
            let note = "Everybody in it has to leave.";
            return page::question(scene, "Close the room?", note, &self.buttons(shell).all);
        }
        let is_host = shell.is_host();
        let remark = if is_host { "You are the host" } else { "The host starts each round" };
        let area = self.frame(scene, "Room", remark, shell);
        draw::lobby(scene, area, Some(self.row).filter(|_| is_host), shell);
    }
}
