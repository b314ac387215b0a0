//! A column of panels beside a well.

use super::{key_panel, panel, stat};
use crate::input::HelpRow;
use crate::paint::{Color, Rect, Scene, Text};

const GAP: f32 = 14.0;

/// The room that is left in a column, which is filled from the top.
pub struct Column(pub Rect);

impl Column {
    /// A column's width, in stage units.
    pub const WIDTH: f32 = 180.0;
    /// The height of a panel with one figure.
    pub const STAT: f32 = 84.0;

    /// The place of the next panel.
    pub fn take(&mut self, scene: &Scene, height: f32) -> Rect {
        let place = self.0.cut_top(scene.px(height));
        self.0.cut_top(scene.px(GAP));
        place
    }

    /// Adds a panel with one figure, which is smaller in a narrow column.
    pub fn stat(&mut self, scene: &mut Scene, label: &str, figure: &str, color: Color) {
        if !self.is_narrow(scene) {
            let place = self.take(scene, Self::STAT);
            return stat(scene, place, label, figure, color);
        }
        let place = self.take(scene, 56.0);
        panel(scene, place);
        let mut inside = place.inset(scene.px(4.0), scene.px(6.0));
        let style = Text::label(scene.theme.quiet).centered();
        scene.text(inside.cut_top(scene.px(18.0)), label, style);
        scene.text(inside, figure, Text::new(20.0, color).bold().centered());
    }

    /// Whether it is too narrow for the panels of a game for one.
    pub fn is_narrow(&self, scene: &Scene) -> bool {
        self.0.width < scene.px(150.0)
    }

    /// Ends the column with the keys.
    pub fn keys(self, scene: &mut Scene, help: &[HelpRow]) {
        key_panel(scene, self.0, help);
    }
}
