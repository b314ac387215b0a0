//! The screen of a round: two wells, each with a meter of the lines on their way to it.

use squares_core::games::tetris::{Board, Modern, Tetris};
use squares_core::{Millis, Playthrough, Seat};

use crate::games::tetris::{callout, figures, panels, well};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::{self, EndText, Hud, View};
use crate::widgets::figures::{clock, counted};
use crate::widgets::{self, Column, WellLayout};

/// The left edge of each side, and their width.
const SIDES: [f32; 2] = [12.0, 526.0];
const WIDTH: f32 = 342.0;
/// The height of the panels along the top.
const HEAD: f32 = 80.0;
/// The size of a cell in the hold and the queue.
const CELL: f32 = 15.0;
/// How long before overtime the clock starts to count down to it.
const NOTICE: Millis = 10_000;

#[derive(Default)]
pub struct RoundView;

impl View for RoundView {
    fn draw(&self, played: &Playthrough, hud: &Hud, scene: &mut Scene) {
        for (seat, x) in hud.seating.sides().into_iter().zip(SIDES) {
            draw_side(scene, board(played, seat), seat, x, hud);
        }
        let mut middle = Column(scene.area(364.0, 24.0, 152.0, 632.0));
        draw_clock(scene, &mut middle, hud.now);
        if !hud.seating.is_alone() {
            return widgets::key_panels_of_two(scene, middle.0, hud.help);
        }
        let own = board(played, hud.seating.own);
        let rows =
            [("Best", hud.best.clone()), figures::keys(own), ("Faults", figures::faults(own).1)];
        panels::details(scene, &mut middle, &rows, None);
        panels::keys_or_clears(scene, middle, own, hud);
    }

    /// The winner's lines come first, as the winner's name does. The figures are in the order of
    /// the wells.
    fn end_text(&self, played: &Playthrough, hud: &Hud) -> EndText {
        let first = played.places().and_then(|places| places.winner()).unwrap_or_default();
        let [lines, others] = [first, first.next(2)].map(|seat| board(played, seat).attack());
        let detail = format!("{} of attack against {others}", counted(lines, "line"));
        let [left, right] = [0, 1].map(|side| {
            let board = board(played, hud.seating.sides()[side]);
            [
                figures::pace(board.field(), hud.now),
                figures::attack(board),
                figures::attack_a_minute(board, hud.now),
            ]
        });
        let both = |((label, left), (_, right))| (label, format!("{left} : {right}"));
        let statistics = left.into_iter().zip(right).map(both).collect();
        EndText { headline: None, detail, statistics }
    }
}

fn board(played: &Playthrough, seat: Seat) -> &Board {
    view::game::<Tetris>(played).board(seat).expect("this view is for the modes with two wells")
}

fn draw_clock(scene: &mut Scene, column: &mut Column, now: Millis) {
    let (text, red) = (scene.theme.text, scene.theme.hue(Hue::Red));
    let (label, time, color) = match Modern::OVERTIME.saturating_sub(now) {
        0 => ("Overtime", now, red),
        left @ ..=NOTICE => ("Overtime in", left.next_multiple_of(1000), red),
        _ => ("Time", now, text),
    };
    let place = column.take(scene, HEAD);
    match now {
        // The count stands here until the round begins.
        0 => widgets::panel(scene, place),
        _ => widgets::stat(scene, place, label, &clock(time), color),
    }
}

fn draw_side(scene: &mut Scene, board: &Board, seat: Seat, x: f32, hud: &Hud) {
    let theme = scene.theme;
    let well = well::modern(scene, scene.area(x + 12.0, 112.0, 256.0, 544.0), board, seat, hud);
    draw_meter(scene, &well, board, hud.now);
    let mut column = Column(scene.area(x + 272.0, 112.0, WIDTH - 272.0, 544.0));
    panels::hold(scene, &mut column, board, CELL);
    panels::next(scene, &mut column, board, CELL);
    let ((_, pace), (_, attack)) = (figures::pace(board.field(), hud.now), figures::attack(board));
    for (label, figure) in [(["Pieces", "a second"], pace), (["Attack", "a piece"], attack)] {
        let mut area = column.take(scene, 70.0);
        widgets::panel(scene, area);
        area = area.inset(0, scene.px(8.0));
        let quiet = Text::new(Text::LABEL, theme.quiet).centered();
        for words in label {
            scene.text(area.cut_top(scene.px(16.0)), words, quiet);
        }
        scene.text(area, &figure, Text::new(Text::BODY, theme.text).bold().centered());
    }

    let head = scene.area(x, 24.0, WIDTH, HEAD);
    let attack = format!("Attack {}", board.attack());
    widgets::stat(scene, head, &hud.with_wins(&hud.full_name(seat), seat), &attack, theme.accent);
    let corner = head.inset(scene.px(16.0), scene.px(8.0)).cut_right(scene.px(140.0));
    callout::within(scene, corner, board, seat, hud);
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
