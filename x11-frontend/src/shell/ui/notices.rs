//! Messages that show for a while along the window's foot, and take no key.

use std::time::{Duration, Instant};

use squares_core::text::printable;

use crate::paint::{Hue, Rect, STAGE, Scene, Text};
use crate::widgets;

const MOST: usize = 3;
const WIDTH: f32 = 840.0;
/// What screens leave free of boards and results at the stage's foot: enough for one line.
const MARGIN: f32 = 24.0;
const PADDING: f32 = 12.0;

struct Notice {
    text: String,
    warning: bool,
    until: Instant,
    /// The screen on which it was first seen.
    screen: Option<[&'static str; 2]>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Shows a remark in place of the last one.
    pub fn say(&mut self, text: &str, now: Instant) {
        self.say_until(text, now + reading_time(text));
    }

    /// The same for a remark that stops being true at some moment.
    pub fn say_until(&mut self, text: &str, until: Instant) {
        self.withdraw_remark();
        self.add(text, false, until);
    }

    /// Shows a remark along with the last one, and for as long.
    pub fn say_too(&mut self, text: &str) {
        if let Some(last) = self.0.last() {
            self.add(text, false, last.until);
        }
    }

    /// Says that what the last remark promised was refused. Any before it still hold.
    pub fn correct(&mut self, text: &str, now: Instant) {
        self.0.pop_if(|last| !last.warning);
        self.add(text, false, now + reading_time(text));
    }

    pub fn withdraw_remark(&mut self) {
        self.0.retain(|notice| notice.warning);
    }

    /// Shows a warning along with the others.
    pub fn warn(&mut self, text: &str, now: Instant) {
        self.add(text, true, now + reading_time(text));
    }

    fn add(&mut self, text: &str, warning: bool, until: Instant) {
        let text = printable(text).chars().take(400).collect();
        self.0.push(Notice { text, warning, until, screen: None });
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    pub fn expire(&mut self, now: Instant) {
        self.0.retain(|notice| notice.until > now);
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.0.iter().map(|notice| notice.until).min()
    }

    /// Drops those that were seen on another screen than this.
    pub fn follow(&mut self, screen: [&'static str; 2]) {
        self.0.retain_mut(|notice| *notice.screen.get_or_insert(screen) == screen);
    }

    /// Draws the screen, and the notices under it. If they need more than its margin, it shrinks.
    pub fn draw_under(&self, scene: &mut Scene, draw_screen: impl FnOnce(&mut Scene)) {
        let (theme, window, width) = (scene.theme, scene.window(), scene.px(WIDTH));
        let style = Text::body(theme.on_accent).centered();
        let gap = (scene.px(MARGIN) - scene.line_height(style)) / 2;
        let height = |it: &Notice| scene.paragraph_height(width, &it.text, style) + 2 * gap;
        let heights = Vec::from_iter(self.0.iter().map(height));
        let (all, foot) = (heights.iter().sum(), scene.area(0.0, STAGE.1 - MARGIN, 0.0, 0.0).y);
        let top = foot.min(window.bottom() - all);
        // By a pixel or two, the margin may be rounded away.
        let taken = if top + gap < foot { all } else { 0 };
        scene.within(Rect { height: window.height - taken, ..window }, draw_screen);

        let mut room = Rect { y: top, height: all, ..window };
        for (notice, height) in self.0.iter().zip(heights) {
            let width = scene.text_width(&notice.text, style).min(width);
            let inside = room.cut_top(height).centered(width, height - 2 * gap);
            let color = if notice.warning { theme.hue(Hue::Red) } else { theme.accent };
            widgets::rounded(scene, inside.inset(-scene.px(PADDING), -gap), 8.0, color);
            scene.paragraph(inside, &notice.text, style);
        }
    }
}

fn reading_time(text: &str) -> Duration {
    Duration::from_millis(1000 + 60 * text.len().min(400) as u64)
}
