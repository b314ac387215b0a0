//! Messages that show for a while over any screen, and take no key.

use std::time::{Duration, Instant};

use squares_core::text::printable;

use crate::paint::{Hue, Rect, Scene, Text};
use crate::widgets;

const MOST: usize = 3;
const SHORTENED_TIME: Duration = Duration::from_secs(2);

struct Notice {
    text: String,
    warning: bool,
    until: Instant,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Shows a remark in place of the last one.
    pub fn say(&mut self, text: &str, now: Instant) {
        self.withdraw_remark();
        self.add(text, false, now);
    }

    pub fn withdraw_remark(&mut self) {
        self.0.retain(|notice| notice.warning);
    }

    /// Shows a warning along with the others.
    pub fn warn(&mut self, text: &str, now: Instant) {
        self.add(text, true, now);
    }

    fn add(&mut self, text: &str, warning: bool, now: Instant) {
        let text: String = printable(text).chars().take(400).collect();
        let reading_time = Duration::from_millis(1000 + 60 * text.len() as u64);
        self.0.push(Notice { text, warning, until: now + reading_time });
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// Cuts short what is showing, so that it does not lie over a new game for long.
    pub fn shorten(&mut self, now: Instant) {
        self.0.iter_mut().for_each(|notice| notice.until = notice.until.min(now + SHORTENED_TIME));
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

    pub fn draw(&self, scene: &mut Scene) {
        let (theme, margin) = (scene.theme, (scene.px(18.0), scene.px(10.0)));
        let style = Text::new(Text::BODY, theme.text).centered();
        let mut room = scene.area(90.0, 8.0, 700.0, 600.0);
        for notice in &self.0 {
            let width = scene.text_width(&notice.text, style).min(room.width - 2 * margin.0);
            let height = scene.paragraph_height(width, &notice.text, style);
            let inside: Rect =
                room.cut_top(height + 2 * margin.1 + scene.px(6.0)).centered(width, height);
            let border = if notice.warning { theme.hue(Hue::Red) } else { theme.accent };
            widgets::framed(scene, inside.inset(-margin.0, -margin.1), border);
            scene.paragraph(inside, &notice.text, style);
        }
    }
}
