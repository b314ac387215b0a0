//! Watching a record, with pause, seek and speed. Nothing here is saved or scored.

mod keys;
pub mod review;

use std::time::{Duration, Instant};

use squares_core::{Match, Millis, Playback, Remark, Seat};

use super::play::Play;
use crate::input::{Cap, Command, HelpRow, Key, Press};
use crate::paint::{Rect, STAGE, Scene, Text};
use crate::shell::audio;
use crate::shell::bindings::Bindings;
use crate::shell::context::ShellContext;
use crate::shell::game_clock::GameClock;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, Buttons};
use crate::shell::ui::wording;
use crate::store::Terms;
use crate::view::{GameEntry, Hud, RecentCues, Seating, View};
use crate::widgets;
use crate::widgets::figures::clock;

/// Game milliseconds to a real second, and how each is shown.
const RATES: [(u64, &str); 7] =
    [(250, "¼"), (500, "½"), (1000, "1"), (2000, "2"), (4000, "4"), (8000, "8"), (16000, "16")];
const NORMAL_RATE: usize = 2;
const JUMP: Millis = 5000;
const FASTER: Command = Command::Adjust { row: 0, by: 1 };
const SLOWER: Command = Command::Adjust { row: 0, by: -1 };

pub struct Watch {
    playback: Playback,
    /// The seat that the viewer had, if that is known.
    seat: Option<Seat>,
    /// The players' names, if it is a room's round.
    names: Option<Vec<String>>,
    entry: &'static GameEntry,
    view: Box<dyn View>,
    cues: RecentCues,
    bindings: Bindings,
    /// None while paused.
    clock: Option<GameClock>,
    rate: usize,
    /// Whether Left and Right go move by move, not by seconds.
    stepwise: bool,
}

impl Watch {
    pub fn new(
        playback: Playback,
        seat: Option<Seat>,
        stepwise: bool,
        shell: &ShellContext,
    ) -> Self {
        let setup = playback.played().setup();
        let entry = shell.games.of(setup.kind);
        let (view, names) = (shell.view_of(setup), setup.players());
        let bind = if names.is_some() { Bindings::for_one } else { Bindings::new };
        let bindings = bind(entry, setup, shell.store.settings());
        let mut watch = Self {
            seat,
            names,
            entry,
            playback,
            view,
            bindings,
            cues: RecentCues::default(),
            clock: None,
            rate: NORMAL_RATE,
            stepwise,
        };
        watch.set_clock(true, shell);
        watch
    }

    fn seating(&self) -> Seating<'_> {
        let here = Seating::new(self.playback.played().setup(), self.seat.unwrap_or_default());
        self.names
            .as_ref()
            .map_or(here, |names| Seating::in_room(self.seat.and(Some(here.own)), names))
    }

    fn set_clock(&mut self, running: bool, shell: &ShellContext) {
        self.clock =
            running.then(|| GameClock::new(shell.now, self.playback.time(), RATES[self.rate].0));
    }

    fn toggle(&self) -> Command {
        if self.clock.is_some() { Command::Pause } else { Command::Resume }
    }

    fn play_button(&self) -> page::Button {
        (Key::Space, if self.clock.is_some() { "Pause" } else { "Play" }, self.toggle())
    }

    fn arrow(&self, by: i32) -> Command {
        if self.stepwise { Command::Step(by) } else { Command::Jump(by) }
    }

    /// Goes to just after the next move, or the one before the last.
    fn step(&mut self, forward: bool) {
        let (start, _) = self.playback.inputs();
        if !forward && start == 0 {
            // The moment before the first move lies ahead. Behind there is only the start.
            if self.playback.time() > 0 {
                self.playback.seek(0);
            }
            return;
        }
        loop {
            if forward {
                self.playback.step_forward()
            } else {
                self.playback.step_back()
            }
            let (taken, _) = self.playback.inputs();
            let after_move = self
                .seating()
                .moves(self.playback.played(), taken.saturating_sub(1))
                .next()
                .is_some();
            if taken != start && after_move
                || if forward { self.playback.finished() } else { taken == 0 }
            {
                return;
            }
        }
    }

    fn play_from_here(&self, shell: &mut ShellContext) -> Next {
        let played = self.playback.played().clone();
        if played.has_ended() {
            shell.notify("The game is over here. Go back a few moves first.".into());
            return Next::Stay;
        }
        let rounds = played.setup().is_round().then(|| Match::first_to(1));
        let play = Play::start(
            played,
            Terms { unranked: true, rounds, ..Terms::in_seat(self.seating().own) },
            shell,
        );
        shell.notify("This game is not ranked.".into());
        Next::Show(Box::new(play))
    }

    /// The keys, with these words for Left and Right.
    fn help(&self, arrows: &'static str) -> Vec<HelpRow> {
        let pair = |help, caps: [(Key, Command); 2]| HelpRow {
            player: None,
            caps: caps.map(|(key, command)| Cap::new(key, Some(command))).into(),
            help,
        };
        vec![
            pair(arrows, [(Key::Left, self.arrow(-1)), (Key::Right, self.arrow(1))]),
            pair("speed", [(Key::Down, SLOWER), (Key::Up, FASTER)]),
            HelpRow::new(&[Key::Char('r')], "again", Some(Command::Restart)),
            HelpRow::new(&[Key::Char('q')], "quit", Some(Command::Quit)),
        ]
    }

    /// Draws the game in the top `height` units of the stage.
    fn draw_game(
        &self,
        scene: &mut Scene,
        height: f32,
        help: &[HelpRow],
        remark: Option<&Remark>,
        shell: &ShellContext,
    ) {
        scene.fit_stage(scene.area(0.0, 0.0, 880.0, height));
        let played = self.playback.played();
        let hud = Hud {
            help,
            remark,
            seating: self.seating(),
            ..wording::hud(played, self.seating().own, &self.cues, shell)
        };
        // The board takes no moves here, but the keys in its help are the replay's own.
        let is_own = |command: &Command| {
            !matches!(command, Command::Game(..) | Command::View(_) | Command::Pick(_))
        };
        scene.taking_only(is_own, |scene| self.view.draw(&hud, scene));
        if hud.ended {
            let headline = wording::headline(played, self.seating(), &self.view.end_text(played));
            let middle = scene.area(0.0, 0.0, STAGE.0, STAGE.1).center();
            widgets::badge(scene, middle, &headline, Text::FIGURE, scene.theme.accent);
        }
        scene.fit_stage(scene.window());
    }

    fn draw_bar(&self, scene: &mut Scene, mut bar: Rect) {
        let theme = scene.theme;
        let (time, length) = (self.playback.time(), self.playback.length());
        let position = match self.playback.inputs() {
            (taken, all) if self.stepwise => format!("move {taken} of {all}"),
            _ => format!("{} / {}", clock(time), clock(length)),
        };
        let position = format!("{position} · {}×", RATES[self.rate].1);
        scene.text(bar.cut_right(scene.px(170.0)), &position, Text::body(theme.quiet).right());
        widgets::meter(
            scene,
            bar.centered(bar.width, scene.px(8.0)),
            time as f32 / length.max(1) as f32,
            theme.accent,
        );
        let mut over = false;
        for (place, hundredths) in bar.grid(101, 1, 0).zip(0..) {
            over |= scene.hover(place, Command::Seek(hundredths));
        }
        if let Some((x, _)) = scene.pointer().filter(|_| over) {
            let mark = Rect { x, width: 0, ..bar }.centered(scene.px(3.0), scene.px(22.0));
            scene.fill(mark, theme.text);
        }
    }
}

impl Screen for Watch {
    fn title(&self, _: &ShellContext) -> Title {
        Title::in_play(self.entry, self.playback.played(), self.seating().own, self.clock.is_none())
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        let mut buttons = vec![
            self.play_button(),
            (Key::Char(','), "Move back", Command::Step(-1)),
            (Key::Char('.'), "Move on", Command::Step(1)),
            (Key::Char('h'), "Play from here", Command::PlayFromHere),
        ];
        buttons.extend(self.playback.played().setup().reviewer().map(|_| page::REVIEW));
        buttons.push(page::BACK);
        Buttons::under_list(buttons)
    }

    fn repeats(&self, key: Key) -> bool {
        matches!(key, Key::Left | Key::Right | Key::Up | Key::Down | Key::Char(',' | '.'))
    }

    fn advance(&mut self, shell: &mut ShellContext) -> Next {
        if let Some(clock) = self.clock {
            let cues = self.playback.play_to(clock.read(shell.now));
            if self.rate == NORMAL_RATE {
                let end = audio::of_end(self.playback.played(), self.seating());
                shell.play(audio::of_cues(self.entry, self.seating(), &cues));
                shell.play(end.filter(|_| self.playback.finished()));
            }
            self.cues.add(cues, self.playback.time());
            self.clock = self.clock.filter(|_| !self.playback.finished());
        }
        Next::Stay
    }

    fn postpone(&mut self, by: Duration) {
        self.clock.iter_mut().for_each(|clock| clock.postpone(by));
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.clock?.when(self.playback.next_change().unwrap_or(0)))
    }

    fn is_moving(&self) -> bool {
        self.clock.is_some()
    }

    fn pause(&mut self, _: &mut ShellContext) {
        self.clock = None;
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        Next::Run(match press.key {
            Key::Enter | Key::Char('p') => self.toggle(),
            Key::Left => self.arrow(-1),
            Key::Right => self.arrow(1),
            Key::Up => FASTER,
            Key::Down => SLOWER,
            Key::Char('r') => Command::Restart,
            Key::Char('q') => Command::Quit,
            key if key == page::REVIEW.0 => Command::Review,
            Key::Tab => return Next::ToButtons,
            key => return self.buttons(shell).pressed(key).into(),
        })
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let (playback, mut running) = (&mut self.playback, self.clock.is_some());
        let position = (playback.time(), playback.inputs());
        match command {
            Command::Pause => running = false,
            Command::Resume if !playback.finished() => running = true,
            Command::Resume | Command::Restart => {
                playback.seek(0);
                running = true;
            }
            Command::Step(by) => {
                self.step(by > 0);
                running = false;
            }
            Command::PlayFromHere => return self.play_from_here(shell),
            Command::Review => {
                self.clock = self.clock.filter(|_| playback.played().setup().reviewer().is_none());
                return Next::Review(playback.record().clone(), self.seat);
            }
            Command::Jump(steps) => {
                playback.seek(playback.time().saturating_add_signed(i64::from(steps) * JUMP as i64))
            }
            Command::Seek(hundredths) => playback.seek(playback.length() * hundredths / 100),
            Command::Adjust { by, .. } => {
                self.rate = self.rate.saturating_add_signed(by as isize).min(RATES.len() - 1)
            }
            _ => {}
        }
        if position != (self.playback.time(), self.playback.inputs()) {
            self.cues = RecentCues::default();
        }
        self.set_clock(running, shell);
        Next::Stay
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let arrows = if self.stepwise { "step" } else { "seek" };
        self.draw_game(scene, 578.0, &self.help(arrows), None, shell);
        let played = self.playback.played();
        widgets::panel(scene, scene.area(40.0, 571.0, 800.0, 58.0));
        let row = scene.area(52.0, 574.0, 776.0, 28.0);
        keys::draw(scene, row, played, self.seating(), &self.bindings, self.clock.is_none());
        self.draw_bar(scene, scene.area(52.0, 602.0, 776.0, 24.0));
        page::buttons(scene, scene.area(40.0, 634.0, 800.0, 38.0), &self.buttons(shell).all);
    }
}
