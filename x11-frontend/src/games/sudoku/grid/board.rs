//! The grid, with its highlights, digits and pencil marks.

use squares_core::games::sudoku::picture::Diagram;
use squares_core::games::sudoku::{COLORS, Refusal, Sudoku, symbol};
use squares_core::{Game, Status};

use super::layout::Layout;
use super::marks::{self, Mark};
use super::{diagram, lines, mouse, overlay};
use crate::games::sudoku::hints::lesson::Shown;
use crate::input::Command;
use crate::paint::{Color, Hue, Rect, Scene, Text, Theme};
use crate::widgets;

/// What a player can colour cells with. The cursor has amber, a clash red and equal digits blue.
const HUES: [Hue; COLORS as usize] = [Hue::Green, Hue::Cyan, Hue::Purple, Hue::Pink];

/// The colour of the player's own digits.
pub fn player_color(theme: &Theme) -> Color {
    theme.hue(Hue::Cyan).mix(theme.hue(Hue::Blue), 0.25).mix(theme.text, 0.1)
}

/// The backdrop of a cell that the player has given this colour, unless that is none.
pub fn cell_color(theme: &Theme, color: u8) -> Option<Color> {
    Some(theme.panel.mix(theme.hue(HUES[usize::from(color.checked_sub(1)?)]), 0.3))
}

/// What a board is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Play,
    /// To be looked at: it has no cursor.
    Picture,
    /// The same, with a tint in place of each digit that was put in.
    Rival,
}

/// All that decides how the board looks.
pub struct Look<'a> {
    pub game: &'a Sudoku,
    pub role: Role,
    pub diagram: Diagram,
    pub hint: Shown<'a>,
    /// The digit that stands out wherever it is, as a mark too.
    pub lit: Option<u8>,
    /// While the filter is on, whether it shades each cell.
    pub shaded: Option<Vec<bool>>,
}

impl<'a> Look<'a> {
    /// With no hint and nothing lit.
    pub fn plain(game: &'a Sudoku, role: Role) -> Self {
        let diagram = Diagram::of(game.board());
        Self { game, role, diagram, hint: Shown::default(), lit: None, shaded: None }
    }

    pub fn draw(&self, scene: &mut Scene, area: Rect) {
        let board = self.game.board();
        let room = area.inset(scene.px(5.0), scene.px(5.0));
        let layout = Layout::new(scene, room, board.shape(), &self.diagram);
        widgets::panel(scene, area);
        lines::boxes(scene, &layout);
        let cells = 0..board.shape().cells();
        let backdrops = Vec::from_iter(cells.map(|cell| self.draw_cell(scene, &layout, cell)));
        diagram::around(scene, &layout, &self.diagram, &backdrops);
        lines::regions(scene, &layout, board.geometry());
        overlay::draw_over(scene, &layout, self.hint);
        if self.hint.is_showing() {
            overlay::labels(scene, &layout, area);
        }
        scene.on_gesture(layout.grid, mouse::on_board(layout));
        if self.role == Role::Play {
            self.draw_cursor(scene, &layout);
        }
        diagram::over(scene, &layout, &self.diagram);
    }

    fn draw_cursor(&self, scene: &mut Scene, layout: &Layout) {
        let theme = scene.theme;
        let (selection, shows_pencil) =
            (self.game.selection(), self.game.has_pencil() && !self.hint.is_showing());
        let color = if shows_pencil { theme.hue(Hue::Purple) } else { theme.accent };
        for &cell in selection.iter().filter(|_| selection.len() > 1) {
            let edges = lines::edges(layout, cell, selection, -layout.thin, 2 * layout.thin);
            edges.into_iter().for_each(|edge| scene.fill(edge, color));
        }
        let ring = layout.place(self.game.cursor()).inset(-layout.thick, -layout.thick);
        widgets::outline(scene, ring, layout.thick + layout.spare_edge(), color);
    }

    /// Returns its backdrop.
    fn draw_cell(&self, scene: &mut Scene, layout: &Layout, cell: usize) -> Color {
        let (theme, place) = (scene.theme, layout.place(cell));
        let target =
            Rect { width: place.width + layout.thin, height: place.height + layout.thin, ..place };
        let hovered = scene.hover(target, Command::Pick(cell));
        let backdrop = diagram::shaded(theme, &self.diagram, cell, self.backdrop(theme, cell));
        let backdrop = theme.hovered(backdrop, hovered);
        scene.fill(place, backdrop);
        let spot = layout.shape.position(cell).map(|at| at as i32);
        let has_picture = diagram::under(scene, layout, &self.diagram, spot);
        scene.over_picture(has_picture, |scene| self.write(scene, layout, cell, backdrop));
        backdrop
    }

    /// Writes a cell's digit or its marks.
    fn write(&self, scene: &mut Scene, layout: &Layout, cell: usize, backdrop: Color) {
        let theme = scene.theme;
        match self.digit(theme, cell, layout.digit_pixels()) {
            _ if self.role == Role::Rival && self.game.givens()[cell] == 0 => {}
            Some((digit, style)) => {
                let style = style.centered().on(backdrop);
                scene.text(layout.digit_place(cell), symbol(digit).encode_utf8(&mut [0; 4]), style);
            }
            None if self.game.uses_corners() && !self.hint.has_marks() => {
                let color = player_color(theme);
                let corners =
                    self.game.corner_marks(cell).map(|digit| self.mark(theme, digit, color));
                marks::draw_both(scene, layout, cell, [corners.collect(), self.marks(theme, cell)]);
            }
            None => marks::draw(scene, layout, cell, self.marks(theme, cell)),
        }
    }

    /// A cell's colour, by the most telling thing that is true of it.
    fn backdrop(&self, theme: &Theme, cell: usize) -> Color {
        let (game, cursor) = (self.game, self.game.cursor());
        let tint = |hue, share| theme.panel.mix(theme.hue(hue), share);
        let own = cell_color(theme, game.color(cell));
        let is_entered = game.board()[cell] != game.givens()[cell];
        match (game.refusal(), own) {
            _ if self.role == Role::Rival && is_entered => tint(Hue::Cyan, 0.55),
            _ if self.role != Role::Play => theme.panel,
            (Some(Refusal::Clash { cells, .. }), _) if cells.contains(&cell) => {
                tint(Hue::Red, 0.45)
            }
            (Some(_), _) if cell == cursor => tint(Hue::Red, 0.25),
            _ if self.is_in_typed_clash(cell) => tint(Hue::Red, 0.3),
            _ if self.hint.is_showing() => {
                overlay::backdrop(theme, game, self.hint, cell).unwrap_or(theme.panel)
            }
            _ if game.status() == Status::Won => tint(Hue::Green, 0.14),
            (_, Some(own)) => own,
            _ if self.shaded.as_ref().is_some_and(|shaded| shaded[cell]) => tint(Hue::Yellow, 0.25),
            _ if self.shaded.is_some() && !self.is_lit(game.board()[cell]) => theme.panel,
            _ if cell == cursor => theme.panel.mix(theme.accent, 0.3),
            _ if game.selection().contains(&cell) => theme.panel.mix(theme.accent, 0.14),
            _ if game.selection().len() > 1 => theme.panel,
            _ if self.is_lit(game.board()[cell]) => tint(Hue::Blue, 0.32),
            _ if game.board().geometry().sees(cell, cursor) => theme.raised,
            _ => theme.panel,
        }
    }

    /// Whether this digit stands out wherever it is.
    fn is_lit(&self, digit: u8) -> bool {
        self.lit == Some(digit) && !self.hint.is_showing()
    }

    fn is_in_typed_clash(&self, cell: usize) -> bool {
        self.game.clashes().iter().any(|typed| {
            let mut holders = self.game.board().holders(typed.cell, typed.digit);
            typed.cell == cell || holders.any(|(_, at)| at == cell)
        })
    }

    /// The large digit in a cell, if there is one: its own, or one that was refused or is offered.
    fn digit(&self, theme: &Theme, cell: usize, pixels: i32) -> Option<(u8, Text)> {
        let (game, style) = (self.game, |color| Text::in_pixels(pixels, color));
        match (game.board()[cell], game.refusal()) {
            (0, Some(Refusal::Clash { digit, .. })) if cell == game.cursor() => {
                Some((*digit, style(theme.hue(Hue::Red))))
            }
            (0, _) => {
                let typed = game.clashes().iter().find(|typed| typed.cell == cell);
                let typed = typed.map(|typed| (typed.digit, theme.hue(Hue::Red)));
                let (digit, color) = typed.or(overlay::digit(theme, self.hint, cell))?;
                Some((digit, style(color)))
            }
            (digit, _) if game.givens()[cell] != 0 || game.is_typing() => {
                Some((digit, style(theme.text).bold()))
            }
            (digit, _) => Some((digit, style(player_color(theme)))),
        }
    }

    /// The candidates that a hint is about, then the player's own marks. Those give way to a hint
    /// that shows every candidate, which one too many would contradict.
    fn marks(&self, theme: &Theme, cell: usize) -> Vec<Mark> {
        let mut marks = overlay::marks(theme, self.hint, cell);
        // Grey marks would be lost on a setter's grey lines.
        let (has_clues, bright) =
            (self.game.board().shape().has_clues(), theme.quiet.mix(theme.text, 0.6));
        marks
            .iter_mut()
            .filter(|it| has_clues && it.color == theme.quiet)
            .for_each(|it| it.color = bright);
        if !self.hint.candidates.is_empty() {
            return marks;
        }
        let is_shaded = self.shaded.as_ref().is_some_and(|shaded| shaded[cell]);
        let is_tinted = cell == self.game.cursor() || self.game.color(cell) != 0 || is_shaded;
        let plain = if is_tinted || has_clues { bright } else { theme.quiet };
        marks.extend(self.game.marks(cell).map(|digit| self.mark(theme, digit, plain)));
        marks
    }

    fn mark(&self, theme: &Theme, digit: u8, plain: Color) -> Mark {
        let (lit, bold) = (theme.hue(Hue::Blue).mix(theme.text, 0.35), self.is_lit(digit));
        Mark { digit, color: if bold { lit } else { plain }, bold, struck: false }
    }
}
