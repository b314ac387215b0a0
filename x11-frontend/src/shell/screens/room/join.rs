//! The screen on which a code is typed. Whoever is out of a room comes back to it, and reads why.

use squares_core::text::{cause_of, printable};

use super::membership;
use crate::input::{Command, Key, Page, Press, Request};
use crate::link::{Code, Room};
use crate::paint::{Hue, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{BACK, Buttons};
use crate::widgets;

const CODE: usize = 0;
const MAX_HOST: usize = 260;

/// What is typed is in [`ShellContext::invitation`].
#[derive(Default)]
pub struct Join {
    field: usize,
    message: String,
}

impl Join {
    /// It connects at once if the code is known.
    pub fn new(shell: &mut ShellContext) -> Self {
        let mut join = Self::default();
        if !shell.invitation.digits.is_empty() {
            join.run(Command::Play, shell);
        }
        join
    }

    pub fn after(message: String, shell: &ShellContext) -> Self {
        shell.print(&message);
        Self { message, ..Self::default() }
    }

    fn connect(shell: &ShellContext) -> Result<Room, String> {
        let code = shell.invitation.digits.parse();
        let code = code.map_err(|cause| format!("That is no code: {cause}."))?;
        let room = shell.waker().and_then(|waker| {
            Room::join(&shell.invitation.host, code, membership::profile(shell), waker)
        });
        room.map_err(|error| format!("The room cannot be joined: {}.", cause_of(&error)))
    }

    fn add(&self, text: &str, shell: &mut ShellContext) {
        let (typed, most, fits): (_, _, fn(&char) -> bool) = match self.field {
            CODE => (&mut shell.invitation.digits, Code::DIGITS, char::is_ascii_digit),
            _ => (&mut shell.invitation.host, MAX_HOST, char::is_ascii_graphic),
        };
        typed.extend(text.chars().filter(fits).take(most.saturating_sub(typed.len())));
    }
}

impl Screen for Join {
    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.selection.entry(), "Join")
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        let paste = (Key::Ctrl('v'), "Paste", Command::Paste);
        Buttons::under_list(vec![BACK, paste, (Key::Enter, "Join", Command::Play)])
    }

    fn uses(&self, key: Key) -> bool {
        matches!(key, Key::Char(_))
    }

    fn advance(&mut self, shell: &mut ShellContext) -> Next {
        shell.lobby().map(|_| Command::Open(Page::Room)).into()
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        match (press.key, self.field) {
            (Key::Tab | Key::Up | Key::Down, field) => self.field = 1 - field,
            (Key::Backspace, CODE) => _ = shell.invitation.digits.pop(),
            (Key::Backspace, _) => _ = shell.invitation.host.pop(),
            // Some layouts need Shift for a digit.
            (Key::Char(digit @ '0'..='9'), CODE) => self.add(&digit.to_string(), shell),
            (Key::Char(_), _) => self.add(&String::from_iter(press.text), shell),
            (key, _) => return self.buttons(shell).pressed(key).into(),
        }
        Next::Stay
    }

    fn pasted(&mut self, text: &str, shell: &mut ShellContext) -> Next {
        if text.parse::<Code>().is_ok() {
            (self.field, shell.invitation.digits) = (CODE, String::new());
        }
        self.add(text, shell);
        Next::Stay
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        match command {
            Command::Pick(field) => self.field = field.min(1),
            Command::Paste => shell.requests.push(Request::Paste),
            Command::Play if shell.room.is_none() => match Self::connect(shell) {
                Ok(room) => shell.room = Some(room),
                Err(message) => self.message = message,
            },
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let (theme, room) = (scene.theme, self.frame(scene, "Join a room", "", shell));
        widgets::panel(scene, room);
        let (mut inside, quiet) =
            (room.inset(scene.px(130.0), scene.px(44.0)), Text::body(theme.quiet));
        let fields = [
            ("The code on the host's screen", Code::grouped(&shell.invitation.digits), "15 digits"),
            (
                "The host's machine, as NAME or NAME:PORT",
                printable(&shell.invitation.host),
                "this machine",
            ),
        ];
        for (field, (label, typed, when_empty)) in fields.into_iter().enumerate() {
            scene.text(inside.cut_top(scene.px(34.0)), label, quiet);
            let (place, is_selected) = (inside.cut_top(scene.px(64.0)), field == self.field);
            scene.on_click(place, Command::Pick(field));
            widgets::framed(scene, place, if is_selected { theme.accent } else { theme.key });
            let (words, color) =
                if typed.is_empty() { (when_empty, theme.quiet) } else { (&*typed, theme.text) };
            scene.text(place.inset(scene.px(20.0), 0), words, Text::new(Text::FIGURE, color));
            inside.cut_top(scene.px(26.0));
        }
        let (words, color) = match shell.room {
            Some(_) => ("Connecting…", theme.text),
            None => (&*self.message, theme.hue(Hue::Red)),
        };
        scene.paragraph(inside, words, Text::new(Text::HEADING, color).centered());
    }
}
