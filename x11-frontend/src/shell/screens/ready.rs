//! Before a match: who plays with which keys, and to how many wins.

use squares_core::{Match, Setup};

use crate::input::{Command, Key, Press};
use crate::paint::{Scene, Text};
use crate::shell::bindings::{Bindings, Detail};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::choices;
use crate::shell::ui::page::{self, BACK, Buttons};
use crate::shell::ui::rounds;
use crate::store::Terms;
use crate::widgets;

pub struct Ready(pub Setup);

impl Screen for Ready {
    fn title(&self, shell: &ShellContext) -> Title {
        Title::new(shell.games.of(self.0.kind), "Ready")
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        Buttons::alone(vec![BACK, (Key::Enter, "Start", Command::Play), page::SETTINGS])
    }

    fn offers_a_game(&self) -> bool {
        true
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        let wins = shell.selection.first_to.to_string();
        let choice = choices::pressed(&[(&rounds::FIRST_TO, &wins)], press.key);
        choice.or_else(|| self.buttons(shell).pressed(press.key)).into()
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        match command {
            Command::PickChoice { value, .. } => {
                shell.selection.first_to = rounds::first_to(value);
                Next::Stay
            }
            Command::Play => {
                let rounds = Some(Match::first_to(shell.selection.first_to));
                Next::Start(self.0.clone(), Terms { rounds, ..Terms::default() })
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let (theme, setup, entry) = (scene.theme, &self.0, shell.games.of(self.0.kind));
        let remark = format!("{} · {}", entry.title, entry.mode(setup.mode).title);
        let room = self.frame(scene, "Ready?", &remark, shell);
        widgets::panel(scene, room);
        let mut inside = room.inset(scene.px(70.0), scene.px(28.0));
        let pairing = rounds::pairing(setup);
        scene.text(inside.cut_top(scene.px(50.0)), &pairing, Text::figure(theme.text).centered());
        let how = Text::body(theme.quiet).centered();
        scene.paragraph(inside.cut_top(scene.px(60.0)), entry.mode(setup.mode).how, how);
        let line = inside.cut_top(scene.px(34.0));
        let wins = shell.selection.first_to.to_string();
        choices::draw(
            scene,
            &mut line.centered(scene.px(310.0), line.height),
            &[(&rounds::FIRST_TO, &wins)],
        );
        inside.cut_top(scene.px(28.0));
        let bindings = Bindings::new(entry, setup, shell.store.settings());
        widgets::key_grid(scene, inside, &bindings.help(Detail::Full));
    }
}
