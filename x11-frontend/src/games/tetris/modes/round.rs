//! The screen of a round: each well with a meter of the lines on their way to it.

use squares_core::games::tetris::{Board, Tetris};
use squares_core::{Cues, Millis, Playthrough, Ranking, Seat, Well};

use crate::games::tetris::well::board;
use crate::games::tetris::{callout, figures, panels, well};
use crate::games::wells::{self, Wells};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::{EndText, Highlights, Hud, View};
use crate::widgets::figures::{clock, counted};
use crate::widgets::{self, Column, WellLayout};

/// How long before overtime the clock starts to count down to it.
const NOTICE: Millis = 10_000;

#[derive(Default)]
pub struct RoundView;

impl View for RoundView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        wells::draw::<Self>(hud, scene);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        wells::draw_all::<Self>(scene, area, hud);
    }

    /// The winner's lines come first, as the winner's name does.
    fn end_text(&self, played: &Playthrough) -> EndText {
        let [lines, others] = wells::first_two(played).map(|seat| board(played, seat).attack());
        EndText::new(format!("{} of attack against {others}", counted(lines, "line")))
    }

    fn progress(&self, played: &Playthrough, seat: Seat) -> (&'static str, u64) {
        ("lines of attack", board(played, seat).attack() as u64)
    }

    fn highlights(&self, played: &Playthrough, cues: &Cues, seat: Seat) -> Highlights {
        let (board, time) = (board(played, seat), time_in(played, seat));
        let figures = vec![
            figures::pace(board.field(), time),
            figures::attack(board),
            figures::attack_a_minute(board, time),
        ];
        Highlights { figures, moments: figures::great_clears(cues, seat) }
    }
}

impl Wells for RoundView {
    const ROWS: usize = 20 + well::ENTRY_ROWS;
    const MARGINS: (f32, f32) = (0.0, 0.0);

    fn state(played: &Playthrough, seat: Seat) -> (Well, usize) {
        let board = board(played, seat);
        (*board.field().stack().well(), board.pending())
    }

    fn well(scene: &mut Scene, room: Rect, seat: Seat, hud: &Hud) {
        well::modern(scene, room, seat, hud);
    }

    fn with_panels(scene: &mut Scene, room: Rect, columns: [Column; 2], seat: Seat, hud: &Hud) {
        let [mut left, mut right] = columns;
        let (board, theme) = (board(hud.played, seat), scene.theme);
        let well = well::modern(scene, room, seat, hud);
        draw_meter(scene, &well, board, hud.now);
        panels::hold(scene, &mut left, board);
        draw_clock(scene, &mut left, hud.now);
        left.stat(scene, "Attack", &board.attack().to_string(), theme.accent);
        callout::beside(scene, left.0, seat, None, hud);

        panels::next(scene, &mut right, board);
        let mut rows =
            vec![figures::pace(board.field(), time_in(hud.played, seat)), figures::attack(board)];
        rows.extend(
            (hud.setup.mode.ranking != Ranking::Unranked).then(|| ("Best", hud.best.clone())),
        );
        if right.is_narrow(scene) {
            rows.iter().for_each(|(label, figure)| right.stat(scene, label, figure, theme.text));
        } else {
            rows.extend([figures::keys(board), figures::faults(board)]);
            panels::details(scene, &mut right, &rows, None);
        }
    }
}

/// For how long a seat has been in the round.
fn time_in(played: &Playthrough, seat: Seat) -> Millis {
    played.survivors().and_then(|round| round.out_since(seat)).unwrap_or(played.now())
}

fn draw_clock(scene: &mut Scene, column: &mut Column, now: Millis) {
    let (text, red) = (scene.theme.text, scene.theme.hue(Hue::Red));
    let (label, time, color) = match Tetris::OVERTIME.saturating_sub(now) {
        0 => ("Overtime", now, red),
        left @ ..=NOTICE => ("Overtime in", left.next_multiple_of(1000), red),
        _ => ("Time", now, text),
    };
    column.stat(scene, label, &clock(time), color);
}

/// A notch for each pending line, level with the row that it would fill. It is red once the line
/// can rise, and yellow while it must still wait.
fn draw_meter(scene: &mut Scene, well: &WellLayout, board: &Board, now: Millis) {
    let (theme, width, rows) = (scene.theme, scene.px(9.0), board.field().rows());
    let (pending, ready, gap) = (board.pending(), board.pending_by(now), scene.px(2.0).max(1));
    let x = well.outside.x - width - scene.px(3.0);
    let notch = |row: usize| {
        let cell = well.place(row as f32, 0);
        Rect::new(x, cell.y + gap, width, cell.height - gap)
    };
    scene.fill(notch(0).union(notch(rows - 1)), theme.panel);
    for row in 0..pending.min(rows) {
        scene.fill(notch(row), theme.hue(if row < ready { Hue::Red } else { Hue::Yellow }));
    }
    if pending > 0 {
        let (_, y) = well.place(rows as f32 + 0.5, 0).center();
        let middle = (well.inside.x + scene.px(22.0), y);
        widgets::badge(scene, middle, &format!("+{pending}"), Text::BODY, theme.hue(Hue::Red));
    }
}
