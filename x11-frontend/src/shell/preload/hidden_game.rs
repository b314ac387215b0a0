//! The selected game, played unseen and at random, so that its pictures can be sent ahead.

use std::time::Duration;

use squares_core::{Input, LiveGame, Millis, Playthrough, Rng, Seat, Setup};

use crate::input::{Command, HelpRow, Player};
use crate::paint::Scene;
use crate::shell::bindings::{Bindings, Detail};
use crate::shell::context::ShellContext;
use crate::shell::ui::wording;
use crate::store::Terms;
use crate::view::{Hud, Job, Motion, RecentCues, Seating, View};

/// The game time between frames. It divides no game's step, so in time every phase is drawn.
const FRAME: Millis = 13;
const FRAMES: u32 = 3000;
/// The opening comes first, since every game has it; then an action in so many frames.
const UNTOUCHED_FRAMES: u32 = 250;
const FRAMES_AN_ACTION: usize = 16;

/// How far preloading has come, and the game that waits for it.
#[derive(Default)]
pub struct Preload {
    pub hidden_game: Option<HiddenGame>,
    /// Whether a game that sent its pictures as it went would lose frames.
    pub link_is_thin: bool,
    /// The game that starts when its pictures have gone.
    pub waiting: Option<(Setup, Terms)>,
    /// Whether the last key or click ended such a wait.
    pub wait_was_skipped: bool,
}

pub struct HiddenGame {
    pub setup: Setup,
    job: Job<Option<Setup>>,
    /// The game at its start, and as it stands.
    games: Option<(Playthrough, LiveGame)>,
    cues: RecentCues,
    view: Box<dyn View>,
    help: Vec<HelpRow>,
    actions: Vec<Command>,
    rng: Rng,
    frame: u32,
}

impl HiddenGame {
    pub fn new(setup: Setup, shell: &ShellContext) -> Self {
        let (entry, wanted) = (shell.games.of(setup.kind), setup.clone());
        let bindings = Bindings::new(entry, &setup, shell.store.settings());
        let controls = (entry.mode(setup.mode).controls)();
        Self {
            job: Job::start(&*shell.runner, Duration::ZERO, |stop| {
                wanted.prepare_until(stop).ok().flatten()
            }),
            games: None,
            cues: RecentCues::default(),
            view: shell.view_of(&setup),
            help: bindings.help(Detail::Main),
            actions: controls.iter().filter_map(|control| control.command(Player::One)).collect(),
            rng: Rng::new(0),
            frame: 0,
            setup,
        }
    }

    /// Whether it has frames left, of a game that does not wait for its player.
    pub fn is_worth_waiting_for(&self) -> bool {
        let runs = |(start, _): &(Playthrough, _)| start.next_change().is_some();
        self.frame < FRAMES && self.games.as_ref().is_none_or(runs)
    }

    /// Draws the next frame, and says whether there was one. The job wakes us for the first.
    pub fn draw(&mut self, scene: &mut Scene, shell: &ShellContext) -> bool {
        match self.job.take().map(|made| Playthrough::new(made?).ok()) {
            Some(Some(start)) => self.games = Some((start.clone(), against_the_computer(&start))),
            Some(None) => self.frame = FRAMES,
            None => {}
        }
        let Some((start, game)) = self.games.as_mut().filter(|_| self.frame < FRAMES) else {
            return false;
        };
        let hud = wording::hud(game.played(), Seat::FIRST, &self.cues, shell);
        self.view.draw(&Hud { help: &self.help, ..hud }, scene);

        let moves = self.view.motion(game.played(), &self.cues) == Motion::Always;
        let step = if moves { 1 } else { FRAMES_AN_ACTION as u32 };
        self.frame += step;
        let acts =
            self.frame > UNTOUCHED_FRAMES && (!moves || self.rng.below(FRAMES_AN_ACTION) == 0);
        if acts && let Command::Game(_, action) = &self.actions[self.rng.below(self.actions.len())]
        {
            game.input(Input::tap(action));
        }
        game.advance_to(game.played().now() + FRAME * Millis::from(step));
        self.cues.add(game.take_cues(), game.played().now());
        if game.played().has_ended() {
            (*game, self.cues) = (against_the_computer(start), RecentCues::default());
        }
        true
    }
}

fn against_the_computer(start: &Playthrough) -> LiveGame {
    let computers = Seating::new(start.setup(), Seat::FIRST).computers(start.setup());
    LiveGame::new(start.clone().listening(), computers)
}
