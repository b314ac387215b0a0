//! The screen of a round between wells, for Squares and Tetris alike: a large well with its
//! panels for each person at this keyboard, and a small card for every other seat.

use squares_core::{Playthrough, Seat, Well};

use crate::paint::{Hue, Rect, Scene, Text};
use crate::view::Hud;
use crate::widgets::figures::{clock, ordinal};
use crate::widgets::{self, Column, Pattern, WellLayout};

/// The most of a wide window that is used, in stage units.
const WIDEST: f32 = 1220.0;
const GAP: f32 = 10.0;
/// Between a large well and its panels.
const GUTTER: f32 = 16.0;
/// The height of the line over a large well, and of those over and under a small one.
const HEADING: f32 = 28.0;
const LINE: f32 = 22.0;
/// In a window smaller than this share of the stage, the keys make way for the wells.
const SMALL: f32 = 0.8;

/// What a game draws of a round.
pub trait Wells {
    /// The rows that a well is drawn with.
    const ROWS: usize;
    /// The room that a large well needs over it and under it, in stage units.
    const MARGINS: (f32, f32);

    /// The landed cells of a seat's well, and how much garbage is on its way there.
    fn state(played: &Playthrough, seat: Seat) -> (Well, usize);

    /// Draws a seat's well alone, as large as fits.
    fn well(scene: &mut Scene, room: Rect, seat: Seat, hud: &Hud);

    /// Draws a person's well, and its panels at the left and the right.
    fn with_panels(scene: &mut Scene, room: Rect, columns: [Column; 2], seat: Seat, hud: &Hud);
}

/// The winner of a round, or one of those who drew it, and the best of the others.
pub fn first_two(played: &Playthrough) -> [Seat; 2] {
    let (places, mut seats) = (played.places(), Vec::from_iter(played.setup().seats()));
    seats.sort_by_key(|seat| places.as_ref().map(|places| places.of(*seat)));
    [seats[0], seats[1]]
}

pub fn draw<G: Wells>(hud: &Hud, scene: &mut Scene) {
    let gap = scene.px(GAP);
    let mut room = scene.wide_stage(WIDEST).inset(scene.px(14.0), gap);
    if !hud.help.is_empty() && Scene::scale_in(scene.window()) >= SMALL {
        widgets::key_strip(scene, &mut room, hud.help);
        room.cut_bottom(gap);
    }
    let (people, rivals): (Vec<_>, Vec<_>) =
        hud.seating.sides().into_iter().partition(|seat| hud.seating.is_person(*seat));
    let percent = |share: i32| room.width * share / 100;
    let is_wide = room.width > scene.px(1000.0);
    match (&people[..], rivals.len()) {
        (&[own], 1) => {
            draw_large::<G>(scene, room.cut_left(percent(66)), own, hud);
            room.cut_left(2 * gap);
            // With the same margins, the rival's well is never the larger.
            room.cut_top(scene.px(G::MARGINS.0));
            room.cut_bottom(scene.px(G::MARGINS.1));
            draw_cards::<G>(scene, room, &rivals, 1, hud);
        }
        // The player's well stays in the middle, where it is when they play alone.
        (&[own], count) => {
            let (width, (left, right)) =
                (percent(if is_wide { 22 } else { 16 }), rivals.split_at(count / 2));
            draw_cards::<G>(scene, room.cut_left(width), left, right.len(), hud);
            draw_cards::<G>(scene, room.cut_right(width), right, right.len(), hud);
            draw_large::<G>(scene, room.inset(2 * gap, 0), own, hud);
        }
        (&[left, right], count) => {
            let width = percent(match (count, is_wide) {
                (0, false) => 49,
                (0, true) => 48,
                (_, false) => 42,
                (_, true) => 39,
            });
            draw_large::<G>(scene, room.cut_left(width), left, hud);
            draw_large::<G>(scene, room.cut_right(width), right, hud);
            draw_cards::<G>(scene, room.inset(gap, 0), &rivals, count, hud);
        }
        (_, count) => {
            let style = Text::heading(scene.theme.text).centered();
            scene.text(room.cut_top(scene.px(HEADING)), &clock(hud.now), style);
            draw_cards::<G>(scene, room, &rivals, count, hud);
        }
    }
}

/// Draws every seat's card and nothing else.
pub fn draw_all<G: Wells>(scene: &mut Scene, room: Rect, hud: &Hud) {
    let seats = hud.seating.sides();
    scene.inert(|scene| draw_cards::<G>(scene, room, &seats, seats.len(), hud));
}

/// Whom a seat attacks, while there is a choice.
fn target(seat: Seat, hud: &Hud) -> Option<Seat> {
    let has_choice = hud.seating.count() > 2 && hud.place(seat).is_none();
    hud.confirmed.survivors().filter(|_| has_choice)?.target(seat, hud.now)
}

fn draw_large<G: Wells>(scene: &mut Scene, room: Rect, seat: Seat, hud: &Hud) {
    let (theme, gutter) = (scene.theme, scene.px(GUTTER));
    let (heading, over, under) =
        (scene.px(HEADING), scene.px(G::MARGINS.0), scene.px(G::MARGINS.1));
    let most =
        room.centered(room.width * 66 / 100 - 2 * gutter, room.height - heading - over - under);
    let well = WellLayout::fit(scene, most, G::ROWS).outside;
    let side = scene.px(Column::WIDTH).min((room.width - well.width) / 2 - gutter);
    let mut all =
        room.centered(well.width + 2 * (side + gutter), well.height + heading + over + under);

    let mut line = all.cut_top(heading).inset(scene.px(4.0), 0);
    if let Some(target) = target(seat, hud) {
        let words = format!("Target: {}", hud.full_name(target));
        scene.text(line.cut_right(line.width / 2), &words, Text::body(theme.accent).bold().right());
    }
    let name = hud.with_wins(&hud.full_name(seat), seat).to_uppercase();
    scene.text(line, &name, Text::body(theme.text).bold());

    let columns = [all.cut_left(side), all.cut_right(side)].map(Column);
    let well = Rect { y: all.y + over, ..well };
    G::with_panels(scene, well, columns, seat, hud);
    if let Some(place) = hud.place(seat).filter(|_| hud.seating.count() > 2) {
        widgets::badge(scene, well.center(), &ordinal(place), Text::FIGURE, theme.accent);
    }
}

/// Draws the cards of some seats, in the grid of `slots` places that shows their wells largest.
fn draw_cards<G: Wells>(scene: &mut Scene, room: Rect, seats: &[Seat], slots: usize, hud: &Hud) {
    let (gap, lines) = (scene.px(GAP), 2 * scene.px(LINE - WellLayout::RIM));
    let card_in = |columns: usize| {
        let slot = room.grid(columns, slots.div_ceil(columns), gap).next()?;
        let well = WellLayout::fit(scene, slot.inset(scene.px(3.0), lines / 2), G::ROWS).outside;
        let width = slot.width.min(scene.px(140.0).max(well.width + scene.px(12.0)));
        Some((well.width, columns, width, well.height + lines))
    };
    let grids = (1..=slots).rev().filter_map(card_in);
    let Some((_, columns, width, height)) = grids.max_by_key(|(well, ..)| *well) else { return };
    let rows = seats.chunks(columns);
    let mut all = room.centered(room.width, rows.len() as i32 * (height + gap) - gap);
    for row in rows {
        let line = all.cut_top(height).centered(row.len() as i32 * (width + gap) - gap, height);
        all.cut_top(gap);
        for (card, seat) in line.grid(row.len(), 1, gap).zip(row) {
            draw_card::<G>(scene, card, *seat, hud);
        }
    }
}

/// A rival's name and wins, their well, and under it their target and the garbage that waits.
fn draw_card<G: Wells>(scene: &mut Scene, card: Rect, seat: Seat, hud: &Hud) {
    let (theme, red) = (scene.theme, scene.theme.hue(Hue::Red));
    let ((stack, waiting), place) = (G::state(hud.confirmed, seat), hud.place(seat));
    match hud.seating.people().any(|(_, own)| target(own, hud) == Some(seat)) {
        true => widgets::framed(scene, card, theme.accent),
        false => widgets::panel(scene, card),
    }
    let room = card.inset(scene.px(3.0), scene.px(LINE - WellLayout::RIM));
    match place.filter(|_| !hud.ended) {
        Some(_) => draw_ruin(scene, room, G::ROWS, &stack),
        None => G::well(scene, room, seat, &hud.of_rivals()),
    }
    let mut inside = card.inset(scene.px(9.0), scene.px(2.5));
    let (mut head, mut foot) =
        (inside.cut_top(scene.px(LINE - 2.5)), inside.cut_bottom(scene.px(LINE - 2.5)));
    hud.rounds.into_iter().for_each(|rounds| widgets::win_marks(scene, &mut head, rounds, seat));
    let style = |color| Text::label(color).bold();
    scene.text(head, &hud.full_name(seat), style(theme.text));
    if let Some(place) = place {
        let color = if place == 1 { theme.accent } else { theme.text };
        return widgets::badge(scene, card.center(), &ordinal(place), Text::HEADING, color);
    }
    if waiting > 0 {
        scene.text(foot.cut_right(scene.px(26.0)), &format!("+{waiting}"), style(red).right());
    }
    if let Some(target) = target(seat, hud) {
        let style =
            if hud.seating.is_person(target) { style(red) } else { Text::label(theme.quiet) };
        scene.text(foot, &format!("» {}", hud.full_name(target)), style);
    }
}

/// The well of a seat that is out, in grey so that the eye passes over it.
fn draw_ruin(scene: &mut Scene, room: Rect, rows: usize, stack: &Well) {
    let well = WellLayout::draw(scene, room, rows);
    let cell = well.texture(scene.theme.quiet.mix(scene.theme.well, 0.65), Pattern::Plain);
    for column in 0..Well::COLUMNS {
        stack.column(column).iter().for_each(|row| well.put(scene, row as f32, column, &cell));
    }
}
