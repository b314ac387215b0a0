//! A small chart over the time of a game.

use squares_core::Millis;

use super::figures::clock;
use super::panel;
use crate::paint::{Rect, Scene, Text};
use crate::view::Moment;

/// A figure that changes in steps, such as a score: each value holds from its time on.
pub type Curve = Vec<(Millis, u64)>;

#[derive(Default)]
pub struct Timeline<'a> {
    /// What the chart shows.
    pub heading: &'a str,
    /// The time at its right edge.
    pub length: Millis,
    /// Drawn as a filled shape.
    pub curve: &'a [(Millis, u64)],
    /// Another game's, drawn as a line on the same scale.
    pub rival: &'a [(Millis, u64)],
    /// Where two would overlap, the first in this list shows.
    pub moments: &'a [Moment],
    pub cursor: Option<Millis>,
}

impl Timeline<'_> {
    /// Draws it on a panel, and returns the strip that runs from time 0 to `length`, for clicks.
    /// It looks best from 80 units high.
    pub fn draw(&self, scene: &mut Scene, area: Rect) -> Rect {
        panel(scene, area);
        let (theme, line) = (scene.theme, scene.px(2.0).max(1));
        let mut plot = area.inset(scene.px(16.0), scene.px(10.0));
        let (head, small) = (plot.cut_top(scene.px(18.0)), Text::label(theme.quiet));
        scene.text(head, &self.heading.to_uppercase(), small.bold());
        scene.text(head, &clock(self.length), small.right());
        let labels = plot.cut_top(scene.px(18.0));

        for step in self.steps(self.curve, plot) {
            scene.fill(step, theme.key);
        }
        scene.fill(Rect { y: plot.bottom(), height: line, ..plot }, theme.key);
        for (curve, color) in [(self.rival, theme.quiet), (self.curve, theme.accent)] {
            let mut level = plot.bottom();
            for step in self.steps(curve, plot) {
                let rise =
                    Rect::new(step.x, step.y.min(level), line, (step.y - level).abs() + line);
                scene.fill(rise, color);
                scene.fill(Rect { height: line, ..step }, color);
                level = step.y;
            }
        }
        let pin = |time| Rect { x: self.x(time, plot) - line / 2, width: line, ..plot };
        for Moment { time, hue, .. } in self.moments.iter().rev() {
            scene.fill(pin(*time), theme.hue(*hue));
        }
        let mut taken = Vec::new();
        for Moment { time, hue, label } in self.moments {
            let style = Text::label(theme.hue(*hue)).bold().centered();
            let width = scene.text_width(label, style) + 2 * line;
            let place = Rect { x: pin(*time).center().0 - width / 2, width, ..labels };
            if !taken.iter().any(|other| place.overlaps(*other)) {
                scene.text(place, label, style);
                taken.push(place);
            }
        }
        if let Some(time) = self.cursor {
            scene.fill(pin(time).inset(-line / 2, -2 * line), theme.text);
        }
        plot
    }

    fn x(&self, time: Millis, plot: Rect) -> i32 {
        plot.x + (time.min(self.length) * plot.width.max(0) as u64 / self.length.max(1)) as i32
    }

    /// The rectangle under each step of a curve that is at least a pixel wide.
    fn steps(&self, curve: &[(Millis, u64)], plot: Rect) -> Vec<Rect> {
        let all = self.curve.iter().chain(self.rival);
        let most = all.map(|(_, value)| *value).max().unwrap_or(0).max(1);
        let ends = curve.iter().skip(1).map(|(time, _)| *time).chain([self.length]);
        let step = |(&(start, value), end)| {
            let (x, height) =
                (self.x(start, plot), value as f64 / most as f64 * plot.height as f64);
            Rect::new(x, plot.bottom() - height as i32, self.x(end, plot) - x, height as i32)
        };
        curve.iter().zip(ends).map(step).filter(|step| step.width > 0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{Hue, Ink, SpriteCache, THEMES};

    #[test]
    fn steps_and_moments_stand_at_their_times_and_labels_never_overlap() {
        let (mut cache, theme) = (SpriteCache::default(), &THEMES[0]);
        let mut scene = Scene::new(Rect::new(0, 0, 880, 680), theme, &mut cache);
        let color = theme.hue(Hue::Red);
        let moments = [(250, "a"), (251, "b"), (750, "c")].map(|(time, label)| Moment {
            time,
            hue: Hue::Red,
            label: label.into(),
        });
        let (curve, rival) = (&[(0, 0), (500, 10)], &[(0, 20)]);
        let timeline =
            Timeline { length: 1000, curve, rival, moments: &moments, ..Timeline::default() };
        let plot = timeline.draw(&mut scene, Rect::new(0, 0, 432, 156));
        assert_eq!((plot.width, plot.height), (400, 100));
        assert_eq!(timeline.steps(curve, plot)[1], Rect::new(plot.x + 200, plot.y + 50, 200, 50));
        let labels = scene.labels.iter().filter(|(.., ink)| *ink == color);
        assert_eq!(String::from_iter(labels.map(|(text, ..)| text.as_str())), "ac");
        let pins = scene.finish().into_iter().filter(|item| item.ink == Ink::Flat(color));
        assert_eq!(Vec::from_iter(pins.map(|pin| pin.area.center().0 - plot.x)), [300, 100, 100]);
    }
}
