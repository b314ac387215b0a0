//! The figures over the arena, and the keys under it.

use squares_core::Seat;
use squares_core::games::snake::{Cell, Direction, Goal, Phase, Power, Segment, Snake};

use super::board::skin_of;
use super::figure::Figure;
use super::layout::Layout;
use super::players::player_color;
use super::props::{self, Prop};
use crate::input::HelpRow;
use crate::paint::{Rect, Scene, Text};
use crate::view::Hud;
use crate::widgets::figures::{clock, grouped, ordinal};
use crate::widgets::{self, stat};

/// Between panels, in stage units.
const GAP: f32 = 10.0;

pub fn draw_figures(scene: &mut Scene, mut row: Rect, game: &Snake, hud: &Hud) {
    let (theme, standing) = (scene.theme, game.standings()[0]);
    let (score, best) = (grouped(standing.score), &hud.best);
    match game.goal() {
        Goal::Fill => {
            let [first, second, third, fourth] = split(scene, row, [1; 4]);
            stat(scene, first, "Score", &score, theme.accent);
            stat(scene, second, "Best", best, theme.text);
            stat(scene, third, "Length", &game.snakes()[0].length().to_string(), theme.text);
            if game.has_powers() {
                draw_lives_and_effects(scene, fourth, game, hud);
            } else {
                stat(scene, fourth, "Speed", &hud.setup.speed.to_string(), theme.text);
            }
        }
        Goal::Eat(quota) => {
            let [first, second, third, fourth, fifth] = split(scene, row, [12, 12, 20, 14, 21]);
            let level = hud.setup.level.map_or("Level".into(), |number| format!("Level {number}"));
            let name = if game.name().is_empty() { "Your own" } else { game.name() };
            stat(scene, first, "Score", &score, theme.accent);
            stat(scene, second, "Level best", best, theme.text);
            stat(scene, third, &level, name, theme.text);
            stat(scene, fourth, "Fruit", &format!("{} / {quota}", standing.fruits), theme.text);
            draw_lives_and_effects(scene, fifth, game, hud);
        }
        Goal::Outlive(timer) if hud.seating.count() > 2 => {
            let time = clock(timer.left(hud.now).next_multiple_of(1000));
            let color = game.slow().map_or(theme.text, |_| props::color(theme, Power::Slow));
            stat(scene, row.cut_right(scene.px(92.0)), "Time", &time, color);
            row.cut_right(scene.px(GAP));
            for (card, seat) in
                row.grid(hud.seating.count(), 1, scene.px(6.0)).zip(hud.seating.seats())
            {
                draw_card(scene, card, game, seat, hud);
            }
        }
        Goal::Outlive(timer) => {
            // Each panel is on the side where its snake starts and its keys are.
            let [left, middle, right] = split(scene, row, [5, 2, 5]);
            let time = clock(timer.left(hud.now).next_multiple_of(1000));
            stat(scene, middle, "Time", &time, theme.text);
            for (seat, area) in hud.setup.seats().zip([right, left]) {
                let player = seat.index();
                let (standing, color) = (game.standings()[player], player_color(theme, player));
                let name = hud.with_wins(&hud.seating.name(seat), seat);
                stat(scene, area, &name, &grouped(standing.score), color);
                let mut inside = area.inset(scene.px(16.0), scene.px(9.0));
                let effects = inside.cut_right(scene.px(90.0));
                draw_lives(scene, inside.cut_right(scene.px(90.0)), standing.lives);
                draw_effects(scene, effects, game, hud, player);
            }
        }
    }
}

/// One of many: their name, their snake or their place, their points and their wins.
fn draw_card(scene: &mut Scene, card: Rect, game: &Snake, seat: Seat, hud: &Hud) {
    let (theme, place) = (scene.theme, hud.place(seat));
    match hud.seating.is_person(seat) {
        true => widgets::framed(scene, card, theme.text),
        false => widgets::panel(scene, card),
    }
    let mut inside = card.inset(scene.px(9.0), scene.px(5.0));
    let style = |size| Text::new(size, place.map_or(theme.text, |_| theme.quiet)).bold();
    scene.text(inside.cut_top(scene.px(18.0)), &hud.seating.name(seat), style(Text::LABEL));
    let mut line = inside.cut_bottom(scene.px(18.0));
    hud.rounds.into_iter().for_each(|rounds| widgets::win_marks(scene, &mut line, rounds, seat));
    let score = grouped(game.standings()[seat.index()].score);
    scene.text(line, &score, style(Text::BODY));
    if let Some(place) = place {
        scene.text(
            inside.cut_right(scene.px(28.0)),
            &ordinal(place),
            Text::body(theme.accent).bold().right(),
        );
    }
    let cells = place.map_or(5, |_| 4);
    let room = Rect { width: inside.width.min(cells as i32 * inside.height), ..inside };
    let layout = Layout::fit(room, 1, cells, theme.panel);
    let segment = |column| Segment { cell: Cell { row: 0, column }, entered: Direction::Right };
    let figure = Figure::through(&Vec::from_iter((0..cells).map(segment)), Direction::Right);
    let skin = skin_of(scene, &layout, seat, hud);
    figure.draw_body(scene, &layout, skin, 1);
    figure.draw_head(scene, &layout, skin, false);
}

/// The panel of a lone snake's lives, and of the power-ups that are at work on it.
fn draw_lives_and_effects(scene: &mut Scene, area: Rect, game: &Snake, hud: &Hud) {
    stat(scene, area, "Lives", "", scene.theme.text);
    let mut inside = area.inset(scene.px(16.0), scene.px(9.0));
    draw_lives(scene, inside.cut_left(scene.px(80.0)), game.standings()[0].lives);
    draw_effects(scene, inside, game, hud, 0);
}

/// Cuts a row into panels whose widths are in these proportions.
fn split<const N: usize>(scene: &Scene, mut row: Rect, parts: [i32; N]) -> [Rect; N] {
    let (gap, mut left) = (scene.px(GAP), parts.iter().sum::<i32>());
    row.width += gap;
    parts.map(|part| {
        let area = row.cut_left(row.width * part / left);
        left -= part;
        Rect { width: area.width - gap, ..area }
    })
}

/// A heart for each life, or one and a number if there are many or none.
fn draw_lives(scene: &mut Scene, mut area: Rect, lives: u32) {
    let (size, theme) = (scene.px(22.0), scene.theme);
    let mut line = area.cut_bottom(scene.px(30.0));
    let one_each = (1..=3).contains(&lives);
    for _ in 0..if one_each { lives } else { 1 } {
        let place = line.cut_left(size + scene.px(2.0)).centered(size, size);
        Prop::Sign(Power::Life).draw(scene, place, theme.panel);
    }
    if !one_each {
        scene.text(line, &format!(" × {lives}"), Text::heading(theme.text));
    }
}

/// The sign of each power-up that is at work on a player, with the time that it has left.
fn draw_effects(scene: &mut Scene, area: Rect, game: &Snake, hud: &Hud, player: usize) {
    let timers = [(Power::Shield, game.standings()[player].shield), (Power::Slow, game.slow())];
    for (mut line, (power, timer)) in area.grid(1, 2, 0).zip(timers) {
        let Some(timer) = timer else { continue };
        let (size, theme) = (scene.px(18.0), scene.theme);
        Prop::Sign(power).draw(scene, line.cut_left(size).centered(size, size), theme.panel);
        let seconds = timer.left(hud.now).div_ceil(1000).to_string();
        let style = Text::label(theme.text).bold().right();
        scene.text(line.cut_right(scene.px(17.0)), &seconds, style);
        let bar = line.centered(line.width - scene.px(8.0), scene.px(6.0));
        props::time_left(scene, bar, power, timer.progress(hud.now));
    }
}

/// The map's hint during a countdown, and otherwise the keys.
pub fn draw_help(scene: &mut Scene, area: Rect, game: &Snake, hud: &Hud) {
    let line = area.inset(scene.px(16.0), 0);
    if matches!(game.phase(), Phase::Countdown(_)) && !game.hint().is_empty() {
        widgets::panel(scene, area);
        scene.text(line, game.hint(), Text::heading(scene.theme.accent).centered());
    } else if !hud.help.is_empty() {
        widgets::panel(scene, area);
        draw_keys(scene, line, hud);
    }
}

/// With two players, each one's keys have the side and the colour of their snake.
fn draw_keys(scene: &mut Scene, area: Rect, hud: &Hud) {
    let mut rows: Vec<&HelpRow> = hud.help.iter().collect();
    rows.sort_by_key(|row| row.player.map_or(1, |player| 2 - 2 * player.index()));
    let places = area.grid(rows.len(), 1, 0);
    for (mut line, row) in places.zip(rows) {
        widgets::keycaps(scene, &mut line, &row.caps);
        line.cut_left(scene.px(6.0));
        let (words, color) = match row.player.map(|player| hud.seating.seat_of(player)) {
            Some(seat) => (hud.seating.name(seat), player_color(scene.theme, seat.index())),
            None => (row.help.into(), scene.theme.quiet),
        };
        scene.text(line, &words, Text::body(color));
    }
}
