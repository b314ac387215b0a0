//! A game's review: its replay, with a mark on each move that could have been better.

mod findings;

use std::time::{Duration, Instant};

use squares_core::{Grade, Playback, Record, Review, Seat};

use super::Watch;
use crate::input::{Command, Key, Press};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::screen::{Next, Screen, Title};
use crate::shell::ui::page::{self, Buttons};
use crate::store::Fact;
use crate::view::Moment;
use crate::widgets;
use crate::widgets::figures::capitalized;
use crate::widgets::timeline::Timeline;
use findings::{Findings, Mark, position};

pub struct ReviewScreen {
    watch: Watch,
    findings: Findings,
    /// The mark that the replay stands at.
    shown: Option<usize>,
    /// Whether the player has yet to do anything, so that the first mark is shown when it is found.
    is_untouched: bool,
}

impl ReviewScreen {
    /// The review of a seat's moves, or else a notice of why there is none.
    pub fn open(record: Record, seat: Option<Seat>, shell: &mut ShellContext) -> Option<Self> {
        let (own, setup) = (seat.unwrap_or_default(), &record.setup);
        let new_view = shell.games.of(setup.kind).mode(setup.mode).view;
        let opened = Review::new(record.clone(), own)
            .and_then(|review| Ok((review, Playback::new(record)?)))
            .map_err(|error| shell.notify(format!("{}.", capitalized(&error.to_string()))));
        let (review, playback) = opened.ok()?;
        let findings = Findings::start(review, own, new_view, &*shell.runner);
        let watch = Watch { clock: None, ..Watch::new(playback, seat, false, shell) };
        Some(Self { watch, findings, shown: None, is_untouched: true })
    }

    fn marks(&self) -> &[Mark] {
        &self.findings.found.marks
    }

    fn here(&self) -> (usize, u64) {
        position(self.watch.playback.played())
    }

    /// The first mark after the present position.
    fn next_mark(&self) -> usize {
        let passed = || self.marks().partition_point(|mark| mark.position <= self.here());
        self.shown.map_or_else(passed, |shown| shown + 1)
    }

    fn previous_mark(&self) -> Option<usize> {
        let passed = || self.marks().partition_point(|mark| mark.position < self.here());
        self.shown.unwrap_or_else(passed).checked_sub(1)
    }

    fn show(&mut self, index: Option<usize>) {
        let Some(mark) = index.and_then(|index| self.marks().get(index)) else { return };
        let (inputs, time) = mark.position;
        self.watch.playback.seek_to(inputs, time);
        (self.watch.clock, self.watch.cues) = Default::default();
        (self.shown, self.is_untouched) = (index, false);
    }

    fn draw_sentence(&self, scene: &mut Scene, area: Rect) {
        widgets::panel(scene, area);
        let (theme, mut room) = (scene.theme, area.inset(scene.px(16.0), scene.px(6.0)));
        let mark = self.shown.map(|index| &self.marks()[index]);
        if let Some(Mark { number, remark, .. }) = mark {
            let mut side = room.cut_left(scene.px(116.0));
            let style = Text::body(theme.hue(look(remark.grade).0)).bold();
            scene.text(side.cut_top(side.height / 2), &capitalized(remark.grade.noun(1)), style);
            scene.text(side, &format!("Move {number}"), Text::body(theme.quiet));
            if remark.grade != Grade::Finesse {
                let mut legend = room.cut_right(scene.px(84.0));
                let style = |hue| Text::body(theme.hue(hue)).bold().right();
                scene.text(legend.cut_top(legend.height / 2), "× played", style(Hue::Red));
                scene.text(legend, "1 better", style(Hue::Green));
            }
        }
        let words = match mark {
            Some(mark) => &mark.remark.reason.sentence,
            None if self.next_mark() < self.marks().len() => "Play goes on to the next mark.",
            None if !self.findings.is_done() => "Weighing the moves…",
            None if self.marks().is_empty() => "The computer finds nothing to fault.",
            None => "There are no more marks.",
        };
        let style = Text::body(if mark.is_some() { theme.text } else { theme.quiet });
        let height = scene.paragraph_height(room.width, words, style);
        scene.paragraph(room.centered(room.width, height), words, style);
    }

    fn draw_timeline(&self, scene: &mut Scene, area: Rect) {
        // The worst come first, so that no lesser mark hides them.
        let mut moments = Vec::new();
        for grade in Grade::ALL {
            let (hue, label) = look(grade);
            let marks = self.marks().iter().filter(|mark| mark.remark.grade == grade);
            moments.extend(marks.map(|mark| Moment::new(mark.position.1, hue, label)));
        }
        let (playback, curve) = (&self.watch.playback, &self.findings.found.curve);
        let (heading, length, cursor) =
            (&self.findings.tally(), playback.length(), Some(playback.time()));
        let strip = Timeline { heading, length, curve, rival: &[], moments: &moments, cursor }
            .draw(scene, area);
        let strip = Rect { y: area.y, height: area.height, ..strip };
        for (place, hundredths) in strip.grid(101, 1, 0).zip(0..) {
            _ = scene.hover(place, Command::Seek(hundredths));
        }
    }
}

/// A grade's colour, and its sign as in chess.
fn look(grade: Grade) -> (Hue, &'static str) {
    match grade {
        Grade::Blunder => (Hue::Red, "??"),
        Grade::Mistake => (Hue::Orange, "?"),
        Grade::Inaccuracy => (Hue::Blue, "?!"),
        Grade::Finesse => (Hue::Purple, "f"),
    }
}

impl Screen for ReviewScreen {
    fn title(&self, _: &ShellContext) -> Title {
        Title::new(self.watch.entry, "Review")
    }

    fn buttons(&self, _: &ShellContext) -> Buttons {
        Buttons::under_list(vec![
            (Key::Left, "Previous", Command::Jump(-1)),
            (Key::Right, "Next", Command::Jump(1)),
            self.watch.play_button(),
            (Key::Char('h'), "Try from here", Command::PlayFromHere),
            page::BACK,
        ])
    }

    fn repeats(&self, key: Key) -> bool {
        self.watch.repeats(key)
    }

    fn advance(&mut self, shell: &mut ShellContext) -> Next {
        self.findings.update(&*shell.runner);
        let (next, was_playing) = (self.next_mark(), self.watch.is_moving());
        self.watch.advance(shell);
        let is_reached = self.marks().get(next).is_some_and(|mark| mark.position <= self.here());
        if self.is_untouched {
            self.show(Some(0));
        } else if was_playing && is_reached {
            self.show(Some(next));
        }
        if self.shown.is_some() {
            // In a puzzle a mark shows the way to win, as a hint does.
            shell.store.note(Fact::Hinted, self.watch.playback.played().setup());
        }
        Next::Stay
    }

    fn postpone(&mut self, by: Duration) {
        self.watch.postpone(by);
    }

    fn deadline(&self) -> Option<Instant> {
        self.watch.deadline()
    }

    fn is_moving(&self) -> bool {
        self.watch.is_moving()
    }

    fn pause(&mut self, shell: &mut ShellContext) {
        self.watch.pause(shell);
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next {
        self.watch.press(press, shell)
    }

    fn run(&mut self, command: Command, shell: &mut ShellContext) -> Next {
        match command {
            Command::Jump(..0) => self.show(self.previous_mark()),
            Command::Jump(_) => self.show(Some(self.next_mark())),
            Command::Seek(hundredths) => {
                let time = self.watch.playback.length() * hundredths / 100;
                let distance = |index: &usize| self.marks()[*index].position.1.abs_diff(time);
                self.show((0..self.marks().len()).min_by_key(distance));
            }
            Command::Review => {}
            _ => {
                let (before, next) = (self.here(), self.watch.run(command, shell));
                self.shown = self.shown.filter(|_| self.here() == before && !self.is_moving());
                self.is_untouched = false;
                return next;
            }
        }
        Next::Stay
    }

    fn draw(&self, scene: &mut Scene, shell: &ShellContext) {
        let remark = self.shown.map(|index| &self.marks()[index].remark);
        self.watch.draw_game(scene, 480.0, &self.watch.help("marks"), remark, shell);
        self.draw_sentence(scene, scene.area(40.0, 474.0, 800.0, 70.0));
        self.draw_timeline(scene, scene.area(40.0, 550.0, 800.0, 78.0));
        page::buttons(scene, scene.area(40.0, 634.0, 800.0, 38.0), &self.buttons(shell).all);
    }
}
