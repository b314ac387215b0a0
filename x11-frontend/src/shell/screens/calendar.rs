//! The daily games, a month at a time. A past day can be played, but extends no streak.

use squares_core::{Date, Setup};

use crate::input::{Command, Key, Press};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, BACK, Button, Buttons, QUIT};
use crate::shell::ui::wording;
use crate::widgets;
use crate::widgets::figures::counted;

const MONTHS: &str =
    "January February March April May June July August September October November December";
const WEEKDAYS: [&str; 7] = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"];
const TURN: [Button; 2] =
    [(Key::Char('p'), "Earlier", Command::Step(-1)), (Key::Char('n'), "Later", Command::Step(1))];
const NEXT_DAILY: Button = (Key::Tab, "Next daily", Command::Adjust { row: 0, by: 1 });

pub struct Calendar {
    /// Every game's daily modes.
    dailies: Vec<Setup>,
    daily: usize,
    day: Date,
    /// Whether each day of its month has been begun.
    tried: Vec<bool>,
}

fn first_of_month(day: Date) -> Date {
    Date(day.0 + 1 - u32::from(day.parts().2))
}

fn first_of_next_month(day: Date) -> Date {
    first_of_month(Date(first_of_month(day).0 + 31))
}

impl Calendar {
    /// Today in the selected mode, or in the first daily one.
    pub fn new(shell: &ShellContext) -> Self {
        let mut dailies = Vec::new();
        for kind in shell.games.iter().map(|entry| entry.kind) {
            let modes = kind.modes.iter().filter(|mode| mode.is_daily);
            dailies.extend(
                modes.map(|mode| Setup { speed: shell.selection.speed, ..Setup::of(kind, mode) }),
            );
        }
        let selected = shell.selected();
        let daily =
            dailies.iter().position(|it| (it.kind, it.mode) == (selected.kind, selected.mode));
        let day = shell.selection.today;
        let mut calendar = Self { dailies, daily: daily.unwrap_or(0), day, tried: Vec::new() };
        calendar.select(day, shell);
        calendar
    }

    fn select(&mut self, day: Date, shell: &ShellContext) {
        self.day = day.min(shell.selection.today);
        let month = first_of_month(self.day).0..first_of_next_month(self.day).0;
        self.tried = month.map(|day| shell.store.has_tried(&self.setup_on(Date(day)))).collect();
    }

    fn setup_on(&self, day: Date) -> Setup {
        self.dailies[self.daily].clone().on(day)
    }

    fn draw_day(&self, scene: &mut Scene, card: Rect, day: Date, shell: &ShellContext) {
        let (theme, setup, number) = (scene.theme, &self.dailies[self.daily], day.parts().2);
        let mut inside = card.inset(scene.px(10.0), scene.px(6.0));
        let (top, quiet) = (inside.cut_top(scene.px(20.0)), Text::label(theme.quiet));
        if day > shell.selection.today {
            return scene.text(top, &number.to_string(), quiet);
        }
        page::card(scene, card, day == self.day, Command::Pick(day.0 as usize));
        let color = if day == self.day { theme.accent } else { theme.text };
        scene.text(top, &number.to_string(), Text::body(color).bold());
        let Some(result) = shell.store.result_on(setup, day) else {
            let words = match self.tried[usize::from(number) - 1] {
                true => "tried",
                false if day == shell.selection.today => "today",
                false => "",
            };
            return scene.text(inside, words, quiet.centered());
        };
        if result.stars > 0 {
            let corner = { top }.cut_right(scene.px(46.0));
            widgets::stars(scene, corner.centered(corner.width, scene.px(13.0)), result.stars);
        }
        let words = wording::result(shell.games.of(setup.kind), result.mark(), setup.mode.ranking);
        let color =
            if shell.store.won_on(setup, day) { theme.hue(Hue::Green) } else { theme.quiet };
        scene.text(inside, &words, Text::body(color).bold().centered());
    }
}

impl Screen for Calendar {
    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.games.of(self.dailies[self.daily].kind), "Calendar")
    }

    fn buttons(&self, shell: &ShellContext) -> Buttons {
        let result = shell.store.result_on(&self.dailies[self.daily], self.day);
        let buttons = [
            Some(BACK),
            Some((Key::Enter, "Play", Command::Play)),
            result.map(|_| (Key::Char('v'), "Watch it", Command::Watch)),
            (self.dailies.len() > 1).then_some(NEXT_DAILY),
            Some(QUIT),
        ];
        Buttons::under_list(buttons.into_iter().flatten().collect())
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let days = match press.key {
            Key::Left => -1,
            Key::Right => 1,
            Key::Up => -7,
            Key::Down if self.day < shell.selection.today => 7,
            Key::Down => return Next::ToButtons,
            key => return self.buttons(shell).pressed(key).or(page::pressed(&TURN, key)).into(),
        };
        self.select(Date(self.day.0.saturating_add_signed(days)), shell);
        Next::Stay
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        let (mut day, setup) = (self.day, self.setup_on(self.day));
        match command {
            Command::Pick(picked) if picked != day.0 as usize => day = Date(picked as u32),
            Command::Pick(_) | Command::Play => {
                shell.selection.pick(self.dailies[self.daily].clone());
                return Next::Start(setup, Default::default());
            }
            Command::Watch => {
                let speed = shell.store.result_on(&setup, day).map_or(setup.speed, |it| it.speed);
                return Next::watch(shell.store.load_best(&Setup { speed, ..setup }));
            }
            Command::Adjust { by, .. } => {
                self.daily = page::step(self.daily, by, self.dailies.len())
            }
            Command::Step(1..) => day = first_of_next_month(day),
            Command::Step(_) => day = Date(first_of_month(day).0.saturating_sub(1)),
            _ => {}
        }
        self.select(day, shell);
        Next::Stay
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let (theme, setup) = (scene.theme, self.setup_on(shell.selection.today));
        let (entry, streak) =
            (shell.games.of(setup.kind), counted(shell.store.streak(&setup), "day"));
        let remark =
            format!("{} · {} · a streak of {streak}", entry.title, entry.mode(setup.mode).title);
        let mut room = self.frame(scene, "Calendar", &remark, shell);
        let (mut line, (year, month, _)) = (room.cut_top(scene.px(36.0)), self.day.parts());
        page::buttons(scene, line.cut_right(scene.px(250.0)), &TURN);
        let month = MONTHS.split(' ').nth(usize::from(month) - 1).unwrap_or_default();
        scene.text(line, &format!("{month} {year}"), Text::heading(theme.text));

        let (quiet, gap) = (Text::label(theme.quiet).centered(), scene.px(6.0));
        let rule = "Only the first try counts. A day that is won on the day is green, and extends the streak.";
        scene.text(room.cut_bottom(scene.px(26.0)), rule, quiet);
        for (place, name) in room.cut_top(scene.px(30.0)).grid(7, 1, gap).zip(WEEKDAYS) {
            scene.text(place, name, quiet.bold());
        }
        let first = first_of_month(self.day);
        let weeks = (first.weekday() + self.tried.len()).div_ceil(7);
        let cards = room.grid(7, weeks, gap).skip(first.weekday()).take(self.tried.len());
        cards.zip(first.0..).for_each(|(card, day)| self.draw_day(scene, card, Date(day), shell));
    }
}
