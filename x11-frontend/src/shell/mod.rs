//! The screens round the games. The shell knows no game, only [`GameEntry`](crate::view::GameEntry)s.

mod audio;
mod bindings;
mod context;
mod fairness;
mod game_clock;
mod held_keys;
mod host;
mod mouse;
mod navigation;
mod preload;
mod screen;
mod screens;
mod selection;
mod ui;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use squares_core::Date;

use crate::input::{Event, Gesture, Key, Press, Request};
use crate::launch::{Launch, Replay};
use crate::paint::{Clicked, Clicks, Rect, Scene, Text, Theme};
use crate::store::Terms;
use crate::widgets;
use context::ShellContext;
#[cfg(test)]
pub use host::Clock;
pub use host::{Host, StartBot, SystemClock};
use preload::hidden_game::Preload;
use screen::{Next, Screen};
use screens::{room, watch, welcome};

pub struct Shell {
    context: ShellContext,
    screen: Box<dyn Screen>,
    /// The screens that Back returns to, the nearest last.
    back_stack: Vec<Box<dyn Screen>>,
    /// Where the last frame can be clicked.
    clicks: Clicks,
    /// None from a key until it moves again, so that it does not distract who plays by keys.
    pointer: Option<(i32, i32)>,
    /// Where a button last went down on this screen, and so where a drag began.
    last_click: Option<(i32, i32)>,
    /// What that click was on, whichever screen it was on.
    clicked: Option<Clicked>,
    /// The last key that went down on this screen: the only one whose auto-repeat counts.
    last_key: Option<Key>,
    /// When the frames of the last second were drawn, while F3 shows their number.
    frames: Option<VecDeque<Instant>>,
    preload: Preload,
    new_screen: bool,
    quit: bool,
}

impl Shell {
    pub fn new(mut launch: Launch, host: Host) -> Self {
        let (replay, first) = (launch.replay.take(), launch.first.take());
        let race = launch.rival.take().map(|rival| Next::Race(rival, Terms::default()));
        let mut context = ShellContext::new(launch, host);
        context.store.refresh();
        let screen: Box<dyn Screen> = match replay {
            Some(Replay { playback, stepwise, .. }) => {
                Box::new(watch::Watch::new(playback, None, stepwise, &context))
            }
            None => Box::new(welcome::Welcome::default()),
        };
        let mut shell = Self {
            context,
            screen,
            back_stack: Vec::new(),
            clicks: Clicks::default(),
            pointer: None,
            last_click: None,
            clicked: None,
            last_key: None,
            frames: None,
            preload: Preload::default(),
            new_screen: true,
            quit: false,
        };
        shell.follow(race.unwrap_or(first.into()));
        shell
    }

    /// Lets time go on to `now`, and says whether the picture may have changed.
    pub fn advance(&mut self, now: Instant) -> bool {
        let due = self.deadline().is_some_and(|deadline| deadline <= now);
        self.context.now = now;
        self.context.selection.today = Date::of(self.context.clock.date());
        let news = room::attend(&mut self.context);
        self.follow(news);
        let next = self.screen.advance(&mut self.context);
        self.follow(next);
        self.context.pass_on_messages();
        self.context.notices.expire(now);
        due
    }

    /// Keeps the time from the last [`advance`](Self::advance) until `now` off the game's clock.
    pub fn hold_clock(&mut self, now: Instant) {
        self.screen.postpone(now - self.context.now);
    }

    /// Takes an event, at the time of the last [`advance`](Self::advance), and says whether the
    /// picture may have changed.
    pub fn handle(&mut self, event: Event) -> bool {
        let was_moving = self.is_moving();
        match event {
            Event::Press(press) => self.press(press),
            Event::Release { code } => {
                self.context.keys_down.retain(|(press, _)| press.code != code);
                self.screen.release(code, &mut self.context);
            }
            Event::Click { at } => self.click(None, at),
            Event::Gesture { gesture: Gesture::Drag, at } => {
                if !self.drag(at) {
                    return self.point(Some(at));
                }
            }
            Event::Gesture { gesture, at } => self.click(Some(gesture), at),
            Event::Pointer(to) => return self.point(to),
            Event::FocusLost => {
                self.context.keys_down.clear();
                self.stop_waiting();
                self.screen.pause(&mut self.context);
            }
            Event::Pasted(Ok(text)) => {
                let next = self.screen.pasted(&text, &mut self.context);
                self.follow(next);
            }
            Event::Pasted(Err(why)) => self.context.notify(why.into()),
            Event::Refused(why) => self.context.notices.correct(why, self.context.now),
            Event::Close => self.quit = true,
            Event::Resized => self.preload.hidden_game = None,
            Event::FrameShown | Event::CaughtUp => return false,
        }
        self.new_screen |= self.is_moving() != was_moving;
        self.context.pass_on_messages();
        true
    }

    fn press(&mut self, mut press: Press) {
        // Where Ctrl turns a piece and C holds it, a quick player's Ctrl+C is those two moves.
        let plays = |&(modifier, key): &_| self.screen.plays(modifier) && self.screen.plays(key);
        if let Some((_, key)) = press.chord.filter(plays) {
            press = Press { key, with_shift: None, ..press };
        }
        if !press.repeat {
            self.context.keys_down.retain(|(down, _)| down.code != press.code);
            self.context.keys_down.push((press, self.context.now));
        }
        if press.repeat && (self.last_key != Some(press.key) || !self.screen.repeats(press.key)) {
            return;
        }
        (self.last_key, self.pointer) = (Some(press.key), None);
        self.move_on();
        let buttons = self.screen.buttons(&self.context);
        let is_free = !self.screen.uses(press.key) && buttons.pressed(press.key).is_none();
        let is_arrow = matches!(press.key, Key::Left | Key::Right | Key::Up | Key::Down);
        match press.key {
            Key::Ctrl('q') if !self.screen.awaits_a_key() => self.quit = true,
            key if key == self.context.store.settings().full_screen && is_free => {
                self.context.requests.push(Request::ToggleFullScreen);
            }
            Key::Function(3) if !self.screen.awaits_a_key() => {
                self.frames = self.frames.take().xor(Some(VecDeque::new()))
            }
            key if audio::MUTE_KEYS.contains(&key) && is_free => {
                let muted = !self.context.audio.is_muted();
                self.context.audio.set_muted(muted);
                let state = if muted { "off" } else { "on" };
                self.context.notify(format!("Sound {state}"));
            }
            _ if is_arrow && !self.screen.has_settled(self.context.now) => {}
            key if self.context.focus.steer(key, &buttons) => {}
            key => {
                let next = match self.context.focus.lit(&buttons).filter(|_| key == Key::Enter) {
                    Some(command) => Next::Run(command),
                    None => self.screen.press(press, &mut self.context),
                };
                self.follow(next);
            }
        }
    }

    /// The player has pressed something else. Outside play, the last remark was about the press before.
    fn move_on(&mut self) {
        self.stop_waiting();
        if !self.is_moving() && self.screen.deadline().is_none() {
            self.context.notices.withdraw_remark();
        }
    }

    /// Pauses at the time of the last [`advance`](Self::advance): the player has seen nothing since.
    pub fn interrupt(&mut self) {
        self.new_screen |= self.screen.deadline().is_some() || self.is_moving();
        self.screen.pause(&mut self.context);
    }

    /// Saves whatever is unsaved, and waits until it is on disk.
    pub fn close(mut self) {
        self.leave_all();
        self.context.room = None;
        self.flush();
    }

    /// Waits until all that was sent to the store is on disk, and tells of what failed.
    pub fn flush(&mut self) {
        self.context.store.flush();
        self.context.pass_on_messages();
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        scene.set_pointer(self.pointer);
        scene.lit = self.context.focus.lit(&self.screen.buttons(&self.context));
        self.context.notices.follow(self.screen.title(&self.context).place);
        self.context.notices.draw_under(scene, |scene| self.screen.draw(scene, &self.context));
        self.clicks = scene.take_clicks();
        if let Some(target) = self.clicks.at(self.pointer).filter(|target| !target.shows_hover) {
            widgets::outline(scene, target.area, scene.px(1.5).max(1), scene.theme.quiet);
        }
        room::draw_cut(scene, &self.context);
        if let Some(frames) = &mut self.frames {
            frames.retain(|drawn| self.context.now - *drawn <= Duration::from_secs(1));
            let corner = Rect::new(scene.px(4.0), scene.px(3.0), scene.px(70.0), scene.px(21.0));
            let theme = scene.theme;
            widgets::rounded(scene, corner, 5.0, theme.key);
            scene.text(
                corner,
                &format!("{} FPS", frames.len()),
                Text::label(theme.text).bold().centered(),
            );
        }
    }

    #[cfg(test)]
    pub fn clicks(&self) -> &Clicks {
        &self.clicks
    }

    /// A frame has been sent. Sound waits for the first, so that it cannot slow the start.
    pub fn count_frame(&mut self) {
        self.context.has_sent_a_frame = true;
        self.context.audio.start(self.context.store.settings().volume);
        self.frames.iter_mut().for_each(|frames| frames.push_back(self.context.now));
    }

    pub fn title(&self) -> String {
        self.screen.title(&self.context).to_string()
    }

    /// How often to repaint while something moves.
    pub fn fps(&self) -> u32 {
        self.context.fps
    }

    pub fn theme(&self) -> &'static Theme {
        self.context.store.settings().theme
    }

    /// Whether the picture is to be repainted on every frame.
    pub fn is_moving(&self) -> bool {
        self.screen.is_moving()
    }

    /// When something next changes with no event.
    pub fn deadline(&self) -> Option<Instant> {
        self.screen.deadline().into_iter().chain(self.context.notices.deadline()).min()
    }

    /// When the room must next be attended to, even if nothing else may go on.
    pub fn room_deadline(&self) -> Option<Instant> {
        self.context.room.as_ref().map(|room| room.deadline())
    }

    /// Whether the screen has changed, as against something on it, since the last call.
    pub fn take_new_screen(&mut self) -> bool {
        std::mem::take(&mut self.new_screen)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }
}
