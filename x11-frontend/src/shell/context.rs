//! What outlives a screen, and is handed to each.

use std::cell::RefCell;
use std::io;
use std::time::Instant;

use squares_core::files::OutputFile;
use squares_core::room::{Lobby, Order};
use squares_core::{Date, Playthrough, Rng, Setup};

use super::audio::Audio;
use super::host::{Clock, Host, StartBot};
use super::selection::Selection;
use super::ui::focus::Focus;
use super::ui::notices::Notices;
use crate::input::{Press, Request};
use crate::launch::{Invitation, Launch, LevelFile};
use crate::link::Room;
use crate::platform::{User, Waker};
use crate::sound::Sound;
use crate::store::Store;
use crate::view::{GameEntry, Games, Runner, View};

pub struct ShellContext {
    pub now: Instant,
    pub store: Store,
    pub selection: Selection,
    pub focus: Focus,
    /// What the splash is headed.
    pub heading: &'static str,
    pub fps: u32,
    pub notices: Notices,
    pub audio: Audio,
    pub requests: Vec<Request>,
    pub games: Games,
    pub clock: Box<dyn Clock>,
    pub runner: Box<dyn Runner>,
    /// The command of `--opponent`.
    pub opponent: Option<String>,
    pub start_bot: StartBot,
    level_file: Option<LevelFile>,
    /// The file of `--record`.
    record_to: Option<OutputFile>,
    /// Whether a game of this run has gone to it. After that, only one with a move in it does.
    has_recorded: bool,
    /// Whether the player has been told where a restarted game goes.
    pub knows_of_saves: bool,
    /// Whether the first frame has gone. What can wait, waits for that.
    pub has_sent_a_frame: bool,
    /// The keys that are down, each since when, whichever screen they went down on.
    pub keys_down: Vec<(Press, Instant)>,
    pub user: User,
    pub room: Option<Room>,
    pub invitation: Invitation,
    waker: Option<Waker>,
    print: Box<dyn Fn(&str)>,
    seed: Option<u64>,
    seeds: RefCell<Rng>,
}

impl ShellContext {
    pub fn new(launch: Launch, host: Host) -> Self {
        let Host { games, mut store, clock, .. } = host;
        store.has_chosen_seed = launch.seed.is_some();
        let mut context = Self {
            now: clock.now(),
            fps: launch.fps.unwrap_or(store.settings().fps),
            store,
            selection: Selection::new(
                games,
                launch.preset,
                launch.file_name,
                Date::of(clock.date()),
            ),
            focus: Focus::default(),
            heading: launch.heading,
            notices: Notices::default(),
            audio: Audio::new(host.speaker, launch.mute),
            requests: Vec::new(),
            games,
            clock,
            runner: host.runner,
            opponent: launch.opponent,
            start_bot: host.start_bot,
            level_file: launch.level_file,
            record_to: launch.record_to,
            has_recorded: false,
            knows_of_saves: false,
            has_sent_a_frame: false,
            keys_down: Vec::new(),
            user: host.user,
            room: None,
            invitation: launch.invitation,
            waker: host.waker,
            print: host.print,
            seed: launch.seed,
            seeds: host.seeds.into(),
        };
        launch.notes.into_iter().for_each(|note| context.warn(note));
        context
    }

    /// The seed of `--seed`, or a fresh one that is short enough to type.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| self.seeds.borrow_mut().below(1_000_000_000) as u64)
    }

    /// Selects a game on the splash. Under `--seed` it brings its own, so as not to be the last again.
    pub fn offer(&mut self, setup: Setup) {
        self.seed = self.seed.and(Some(setup.seed));
        self.selection.pick(setup);
    }

    /// A game of the player's own level, as its file is now. A mistake there leaves it as it was.
    pub fn with_edits(&mut self, setup: Setup) -> Setup {
        let file = self.level_file.as_mut().filter(|_| self.selection.has_file_of(&setup));
        match file.map_or(Ok(None), |file| file.reload(&setup)) {
            Ok(Some(edited)) => {
                self.selection.replace_file(&edited.text);
                return edited;
            }
            Ok(None) => {}
            Err(fault) => self.warn(fault),
        }
        setup
    }

    /// What the selected mode would start, but for the seed.
    pub fn selected(&self) -> Setup {
        self.selection.setup_in(self.selection.mode(), &self.store)
    }

    /// A new view for a game.
    pub fn view_of(&self, setup: &Setup) -> Box<dyn View> {
        let entry = self.games.of(setup.kind);
        let mut view = (entry.mode(setup.mode).view)();
        self.configure(view.as_mut(), entry);
        view
    }

    /// Hands a view its game's own settings.
    pub fn configure(&self, view: &mut dyn View, entry: &GameEntry) {
        view.configure(&|switch| self.store.settings().is_on(entry.kind.name, switch));
    }

    pub fn player_name(&self) -> &str {
        let chosen = Some(&self.store.settings().name).filter(|name| !name.is_empty());
        chosen.or(self.user.full_name.as_ref()).unwrap_or(&self.user.login)
    }

    /// Writes a game to the file of `--record`, if there is one.
    pub fn record(&mut self, played: &Playthrough, has_moved: bool) {
        if let Some(output) = self.record_to.clone().filter(|_| has_moved || !self.has_recorded) {
            self.store.export(output, played.record(), has_moved);
            self.has_recorded = true;
        }
    }

    pub fn waker(&self) -> io::Result<Waker> {
        self.waker.clone().ok_or(io::ErrorKind::Unsupported.into())
    }

    /// The room that the player is in.
    pub fn lobby(&self) -> Option<&Lobby> {
        Some(self.room.as_ref()?.client.lobby()?.0)
    }

    pub fn is_host(&self) -> bool {
        self.room.as_ref().is_some_and(Room::is_ours)
    }

    /// Gives an order in the player's own room.
    pub fn order(&mut self, order: Order) {
        if let Some(room) = self.room.as_mut().filter(|room| room.is_ours()) {
            room.client.order(order);
        }
    }

    /// Starts that room's next round, or says why there can be none.
    pub fn start_round(&mut self) {
        match self.lobby().map(|lobby| lobby.next_round(0)) {
            Some(Err(why)) => self.notify(why),
            _ => self.order(Order::Start { seed: self.seed().to_string() }),
        }
    }

    pub fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        let volume = self.store.settings().volume;
        sounds.into_iter().for_each(|sound| self.audio.play(sound, volume));
    }

    /// Shows a line for a while.
    pub fn notify(&mut self, text: String) {
        self.notices.say(&text, self.now);
    }

    /// Shows what has gone wrong, and prints it too, where a path in it can be copied.
    pub fn warn(&mut self, text: String) {
        self.print(&text);
        self.notices.warn(&text, self.now);
    }

    pub fn print(&self, text: &str) {
        (self.print)(text);
    }

    pub fn pass_on_messages(&mut self) {
        self.room.iter_mut().for_each(Room::flush);
        self.store.take_messages().into_iter().for_each(|message| self.warn(message));
    }
}
