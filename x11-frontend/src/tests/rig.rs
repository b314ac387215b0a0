//! The whole program but for its display and its loop. Time passes only when a test says so.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::home::{Home, Recorded};
use crate::games;
use crate::input::{Command, Event, Key, Press, Request};
use crate::launch::{Arguments, Launch};
use crate::paint::{Color, Ink, Item, Rect, Scene, SpriteCache, Target};
use crate::platform::{Folders, User, Waker};
use crate::shell::{Host, Shell};
use crate::sound::{Sound, Speaker};
use crate::store::Store;
use crate::view::{Games, Runner, Task};

/// Does each job at once, unless they are held.
#[derive(Default)]
pub struct Jobs {
    pub held: Cell<bool>,
    waiting: RefCell<Vec<Task>>,
}

impl Runner for Rc<Jobs> {
    fn run(&self, task: Task, _wait: Duration) {
        if self.held.get() { self.waiting.borrow_mut().push(task) } else { task() }
    }
}

/// Notes each sound in place of playing it.
impl Speaker for Rc<RefCell<Vec<Sound>>> {
    fn start(&mut self) {}

    fn play(&self, sound: Sound, _volume: u8) {
        self.borrow_mut().push(sound);
    }

    fn hush(&self) {}

    fn why_silent(&self) -> Option<&'static str> {
        None
    }
}

/// What is on the screen.
#[derive(Debug, PartialEq)]
pub struct Frame {
    /// Each line of text, with its place and colour.
    pub labels: Vec<(String, Rect, Color)>,
    pub items: Vec<Item>,
}

impl Frame {
    /// All its lines, between spaces.
    pub fn text(&self) -> String {
        Vec::from_iter(self.labels.iter().map(|(text, ..)| text.as_str())).join(" ")
    }

    /// The place and colour of the topmost line that is just this.
    #[track_caller]
    pub fn label(&self, wanted: &str) -> (Rect, Color) {
        let found = self.labels.iter().rfind(|(text, ..)| text == wanted);
        let Some((_, area, color)) = found else { panic!("no {wanted:?} in: {}", self.text()) };
        (*area, *color)
    }

    /// The colour of the topmost plain fill at a point.
    pub fn fill_at(&self, point: (i32, i32)) -> Option<Color> {
        self.items.iter().rev().find_map(|item| match item.ink {
            Ink::Flat(color) if item.area.contains(point) => Some(color),
            _ => None,
        })
    }
}

pub struct Rig {
    pub home: Rc<Home>,
    pub jobs: Rc<Jobs>,
    pub window: Rect,
    shell: Shell,
    cache: SpriteCache,
    printed: Rc<RefCell<String>>,
    sounds: Rc<RefCell<Vec<Sound>>>,
    /// The keys that have been used. Each one's place is its code.
    keys: Vec<Key>,
}

/// Reads a command line, in which `~/` is the home and `␣` a space within a word.
/// It may begin with a name such as `./snake`.
pub fn launch(home: &Home, line: &str) -> Result<Launch, String> {
    launch_one_of(games::ALL, home, line)
}

fn launch_one_of(games: Games, home: &Home, line: &str) -> Result<Launch, String> {
    let named = line.strip_prefix("./").map(|line| line.split_once(' ').unwrap_or((line, "")));
    let (program, arguments) = named.unwrap_or(("squares", line));
    let record = if arguments.contains("--record") { "" } else { "--record ~/game.rec" };
    let line = format!("squares {record} {arguments}");
    let words = line.split_whitespace().map(|word| {
        word.strip_prefix("~/").map_or(word.replace('␣', " ").into(), |name| home.path(name))
    });
    let given = crate::command().try_get_matches_from(words).map_err(|error| error.to_string())?;
    Launch::new(Arguments::new(given, games)?, program, games)
}

impl Rig {
    /// Starts `squares ARGUMENTS` in a new home.
    pub fn new(arguments: &str) -> Self {
        Self::in_home(&Home::new(), arguments)
    }

    pub fn in_home(home: &Rc<Home>, arguments: &str) -> Self {
        Self::with_games(games::ALL, home, arguments)
    }

    pub fn with_games(games: Games, home: &Rc<Home>, arguments: &str) -> Self {
        let folders =
            Folders { settings: Some(home.path("config")), data: Some(home.path("data")) };
        let (jobs, printed) = (Rc::<Jobs>::default(), Rc::<RefCell<String>>::default());
        let (terminal, sounds) = (printed.clone(), Rc::<RefCell<Vec<Sound>>>::default());
        let host = Host {
            games,
            store: Store::open(folders, games, Waker::new(|| {})),
            clock: Box::new(home.clock.clone()),
            seeds: home.seeds(),
            runner: Box::new(jobs.clone()),
            speaker: Box::new(sounds.clone()),
            start_bot: super::opponent::start,
            waker: home.has_rooms.get().then(|| Waker::new(|| {})),
            user: User { login: "player".into(), full_name: None },
            print: Box::new(move |line| terminal.borrow_mut().extend([line, "\n"])),
        };
        let (shell, cache) = (
            Shell::new(launch_one_of(games, home, arguments).unwrap(), host),
            SpriteCache::default(),
        );
        let mut rig = Self {
            home: home.clone(),
            jobs,
            window: Rect::new(0, 0, 880, 680),
            shell,
            cache,
            printed,
            sounds,
            keys: Vec::new(),
        };
        rig.settle();
        rig
    }

    /// Does what the event loop does on waking, and waits for the store.
    fn settle(&mut self) -> &mut Self {
        self.shell.advance(self.home.clock.now.get());
        for request in self.shell.take_requests() {
            match request {
                Request::Copy(text) => _ = self.home.clipboard.replace(text),
                Request::Paste => {
                    let text = self.home.clipboard.borrow().clone();
                    self.shell.handle(Event::Pasted(Ok(text)));
                }
                Request::ToggleFullScreen => {}
            }
        }
        self.shell.flush();
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.settle().shell.handle(event);
        self.settle()
    }

    /// Lets milliseconds pass, waking at each deadline.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let clock = self.home.clock.clone();
        let end = clock.now.get() + Duration::from_millis(millis);
        while clock.now.get() < end {
            let soonest = clock.now.get() + Duration::from_millis(1);
            clock.now.set(self.shell.deadline().unwrap_or(end).max(soonest).min(end));
            self.settle();
        }
        self
    }

    /// Does the jobs that were held.
    pub fn run_jobs(&mut self) -> &mut Self {
        self.jobs.waiting.take().into_iter().for_each(|task| task());
        self.settle()
    }

    /// Taps keys, named between spaces as in the settings file: `Enter Left p 7 ? Ctrl+q Shift+Up`.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().for_each(|name| _ = self.down(name).up(name));
        self
    }

    /// Presses Enter, and again on a ready screen, and waits until any count is over.
    pub fn start(&mut self) -> &mut Self {
        if self.keys("Enter").title().ends_with("Ready") {
            self.keys("Enter");
        }
        while self.is_counting() {
            self.wait(400);
        }
        self
    }

    pub fn is_counting(&mut self) -> bool {
        // A long notice shrinks the stage a little.
        let places = [190, 510].map(|y| (self.window.center().0, y));
        let is_number = |text: &str| ["1", "2", "3"].contains(&text);
        let (frame, on_accent) = (self.frame(), self.shell.theme().on_accent);
        frame.labels.iter().any(|(text, area, color)| {
            is_number(text)
                && *color == on_accent
                && places.iter().any(|place| area.inset(0, -40).contains(*place))
        })
    }

    /// Presses a key and keeps it down.
    pub fn down(&mut self, name: &str) -> &mut Self {
        let press = self.press(name);
        self.send(Event::Press(press))
    }

    /// The server's auto-repeat of a key that is down.
    pub fn repeat(&mut self, name: &str) -> &mut Self {
        let press = Press { repeat: true, ..self.press(name) };
        self.send(Event::Press(press))
    }

    pub fn up(&mut self, name: &str) -> &mut Self {
        let code = self.press(name).code;
        self.send(Event::Release { code })
    }

    fn press(&mut self, name: &str) -> Press {
        let (shifted, with_alt) = (name.strip_prefix("Shift+"), name.strip_prefix("Alt+"));
        let name = shifted.or(with_alt).unwrap_or(name);
        let key = Key::parse(name).unwrap_or_else(|| panic!("no key is called {name}"));
        let code = self.keys.iter().position(|known| *known == key).unwrap_or_else(|| {
            self.keys.push(key);
            self.keys.len() - 1
        });
        let chord = match key {
            Key::Ctrl(letter) => Some((Key::Control, Key::Char(letter))),
            _ => with_alt.and(Some((Key::Alt, key))).or(shifted.and(Some((Key::Shift, key)))),
        };
        Press {
            code: code as u8,
            key: with_alt.map_or(key, |_| Key::NOTHING),
            chord,
            text: name.parse().ok(),
            with_shift: shifted.and(Some(key)),
            repeat: false,
        }
    }

    /// Draws the screen.
    pub fn frame(&mut self) -> Frame {
        let mut scene = Scene::new(self.window, self.shell.theme(), &mut self.cache);
        self.shell.draw(&mut scene);
        let frame = Frame { labels: std::mem::take(&mut scene.labels), items: scene.finish() };
        self.cache.take_fresh();
        frame
    }

    /// The first frame has gone, and the loop has woken again.
    pub fn after_a_frame(mut self) -> Self {
        self.shell.count_frame();
        self.settle();
        self
    }

    pub fn on_a_thin_link(mut self) -> Self {
        self.shell.set_link_thin(true);
        self
    }

    /// Paints the selected game's pictures, as the loop does when a slow link is idle.
    pub fn preload(&mut self) -> &mut Self {
        while self.shell.preload(&mut Scene::new(self.window, self.shell.theme(), &mut self.cache))
        {
        }
        self.settle()
    }

    pub fn click_at(&mut self, at: (i32, i32)) -> &mut Self {
        self.frame();
        self.send(Event::Click { at })
    }

    /// Clicks the line of text that is just this.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let at = self.frame().label(text).0.center();
        self.send(Event::Click { at })
    }

    /// Where a click gives this command.
    #[track_caller]
    pub fn place_of(&mut self, command: &Command) -> Rect {
        let found = self.targets().into_iter().find(|target| target.command == *command);
        found.unwrap_or_else(|| panic!("no click gives {command:?}")).area
    }

    /// All that can be clicked.
    pub fn targets(&mut self) -> Vec<Target> {
        self.frame();
        self.shell.clicks().targets.clone()
    }

    /// Moves the pointer, and says whether that calls for a new frame.
    pub fn point_at(&mut self, point: (i32, i32)) -> bool {
        self.frame();
        self.shell.handle(Event::Pointer(Some(point)))
    }

    #[track_caller]
    pub fn click_command(&mut self, command: Command) -> &mut Self {
        let at = self.place_of(&command).center();
        self.send(Event::Click { at })
    }

    pub fn title(&self) -> String {
        self.shell.title()
    }

    /// Asserts that the title starts with `start`.
    #[track_caller]
    pub fn is(&mut self, start: &str) -> &mut Self {
        assert!(self.title().starts_with(start), "{:?} is not {start:?}", self.title());
        self
    }

    /// Asserts that these words are on the screen.
    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.frame().text();
        assert!(text.contains(words), "no {words:?} in: {text}");
        self
    }

    /// The sounds since the last call.
    pub fn heard(&self) -> Vec<Sound> {
        self.sounds.take()
    }

    pub fn fps(&self) -> u32 {
        self.shell.fps()
    }

    pub fn is_asleep(&self) -> bool {
        self.shell.deadline().is_none() && !self.shell.is_moving()
    }

    /// How many times full screen was asked for, when this key was pressed.
    pub fn full_screens(&mut self, name: &str) -> usize {
        let press = self.press(name);
        self.shell.handle(Event::Press(press));
        self.shell
            .take_requests()
            .iter()
            .filter(|asked| **asked == Request::ToggleFullScreen)
            .count()
    }

    pub fn has_quit(&self) -> bool {
        self.shell.has_quit()
    }

    /// Ends the program, and returns all that it printed.
    pub fn quit(self) -> String {
        self.shell.close();
        self.printed.take()
    }

    /// Ends the program, which must have printed nothing, and returns the record of its last game.
    #[track_caller]
    pub fn finish(self) -> Recorded {
        let home = self.home.clone();
        let path = home.path("game.rec");
        assert_eq!(self.quit(), "");
        let recorded = Recorded::at(&path);
        // Or a next game with no move in it would leave this one there.
        std::fs::remove_file(path).unwrap();
        recorded
    }
}
