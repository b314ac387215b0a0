//! A room, from the window's side: getting in, the lobby, and what its news leads to.
//! The rounds themselves are played on the play screen.

mod draw;
mod join;
mod lobby;
mod membership;

use squares_core::room::RoomEvent;

use super::play::Play;
use crate::input::{Command, Page};
use crate::shell::context::ShellContext;
use crate::shell::screen::Next;
use crate::store::Terms;
pub use draw::draw_cut;
pub use join::Join;
pub use lobby::{LobbyPage, host};

/// Keeps up with the room, whichever screen is showing.
pub fn attend(shell: &mut ShellContext) -> Next {
    let Some(mut room) = shell.room.take() else { return Next::Stay };
    room.advance(shell.now);
    let mut has_begun = false;
    while let Some(event) = room.client.take_event() {
        match event {
            RoomEvent::Began => has_begun = true,
            RoomEvent::Ended { played, seat, tally } => {
                if let Some(seat) = seat {
                    let terms = Terms { rounds: Some(tally), ..Terms::in_seat(seat) };
                    shell.store.archive(&played, terms, None, shell.clock.date());
                }
                shell.record(&played, true);
            }
            RoomEvent::Closed(reason) if room.is_ours() => {
                shell.warn(reason);
                return Next::Run(Command::Open(Page::Welcome));
            }
            RoomEvent::Closed(reason) => return Next::Show(Box::new(Join::after(reason, shell))),
        }
    }
    if let Some((lobby, _)) = room.client.lobby().filter(|_| !room.is_ours()) {
        membership::select_game(lobby.rules.setup.kind, shell);
    }
    // After the host's pick, as each game has its own handling.
    room.client.set_profile(membership::profile(shell));
    let play = has_begun.then(|| Play::in_room(&room, shell)).flatten();
    shell.room = Some(room);
    play.map_or(Next::Stay, |play| Next::Show(Box::new(play)))
}
