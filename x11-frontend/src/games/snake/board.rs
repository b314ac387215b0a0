//! The arena and all that is in it.

use squares_core::Seat;
use squares_core::games::snake::{Cue, Goal, Meal, Phase, Power, Roll, Snake, Timer};

use super::figure::Figure;
use super::layout::{Layout, along};
use super::players::{player_color, skin};
use super::props::{self, Prop};
use super::scenery;
use super::skin::Skin;
use crate::paint::{Color, Rect, Scene, Text};
use crate::view::{self, Hud};
use crate::widgets::figures::ordinal;
use crate::widgets::{badge, share};

/// For how long a power-up is named where it was eaten, in ms.
const NAMED_FOR: u64 = 900;
/// For how long the place is marked where a snake left a round.
const MOURNED_FOR: u64 = 1500;

pub fn draw(scene: &mut Scene, room: Rect, game: &Snake, hud: &Hud) {
    let layout = draw_arena(scene, room, game, hud);
    if let Phase::Countdown(timer) = game.phase() {
        draw_countdown(scene, &layout, game, hud, timer);
    }
}

/// All but the countdown.
pub fn draw_arena(scene: &mut Scene, room: Rect, game: &Snake, hud: &Hud) -> Layout {
    let layout = scenery::draw(scene, room, game.arena());
    let glide = share(game.glide(hud.now));
    // In a room a crash may be a wrong guess, so the snake lies still until it is confirmed.
    let confirmed: &Snake = view::game(hud.confirmed);
    let figure = |seat: Seat| {
        let (body, crashed) =
            (&game.snakes()[seat.index()], confirmed.standings()[seat.index()].crashed);
        (seat, Figure::of(body, if game.is_present(seat) { glide } else { 1.0 }, crashed))
    };
    let figures =
        Vec::from_iter(hud.setup.seats().filter(|seat| confirmed.is_present(*seat)).map(figure));
    scene.clipped(layout.inside, |scene| {
        draw_food(scene, &layout, game, hud, glide);
        draw_snakes(scene, &layout, hud, &figures);
        draw_hazards(scene, &layout, game, glide);
        scenery::draw_portals(scene, &layout, game.arena());
    });
    draw_mishaps_and_meals(scene, &layout, confirmed, hud);
    layout
}

/// How a seat's snake looks. A person's is outlined when it is one of many.
pub fn skin_of(scene: &Scene, layout: &Layout, seat: Seat, hud: &Hud) -> Skin {
    let stands_out = hud.seating.is_person(seat)
        && !hud.seating.has_one_computer()
        && hud.seating.count() > hud.seating.people().count();
    Skin { rim: stands_out.then_some(scene.theme.text), ..skin(scene.theme, layout, seat.index()) }
}

/// What has been eaten lately in this life.
fn meals(hud: &Hud) -> impl Iterator<Item = Meal> {
    let cues = hud.cues.latest::<Snake>().map(|cued| cued.cue);
    cues.take_while(|cue| *cue != Cue::Crashed)
        .filter_map(|cue| if let Cue::Ate(meal) = cue { Some(meal) } else { None })
}

fn draw_food(scene: &mut Scene, layout: &Layout, game: &Snake, hud: &Hud, glide: f32) {
    // The rules take a meal as the step begins, but the mouth gets there later.
    let meals = meals(hud).filter(|meal| meal.time == game.last_step() && glide < 0.8);
    let lying = game.fruits().iter().map(|cell| (*cell, None));
    let pickup = game.pickup().map(|pickup| (pickup.cell, Some(pickup.power)));
    for (cell, power) in lying.chain(pickup).chain(meals.map(|m| (m.cell, m.power))) {
        let grow = -layout.px(if power.is_some() { 0.1 } else { 0.0 });
        let prop = power.map_or(Prop::Fruit, Prop::Token);
        prop.draw(scene, layout.place(cell).inset(grow, grow), layout.backdrop);
    }
    if let Some(pickup) = game.pickup() {
        let last_row = pickup.cell.row + 1 == game.arena().rows();
        let place =
            layout.moved(layout.place(pickup.cell), (0.0, if last_row { -0.75 } else { 0.75 }));
        let bar = place.centered(layout.px(1.2), layout.px(0.16).max(1));
        props::time_left(scene, bar, pickup.power, pickup.timer.progress(hud.now));
    }
}

fn draw_snakes(scene: &mut Scene, layout: &Layout, hud: &Hud, figures: &[(Seat, Figure)]) {
    let game: &Snake = view::game(hud.played);
    // About one picture to a frame: a slow snake needs more of them, and has time to send them.
    let phases = (15 / hud.setup.speed).clamp(2, 12);
    for (seat, figure) in figures {
        figure.draw_body(scene, layout, skin_of(scene, layout, *seat, hud), phases);
    }
    for (seat, figure) in figures {
        let (player, standing) = (seat.index(), game.standings()[seat.index()]);
        let tongue_out =
            !hud.reduced_motion && !figure.crashed && (hud.now + 700 * player as u64) % 1700 > 1450;
        figure.draw_head(scene, layout, skin_of(scene, layout, *seat, hud), tongue_out);
        // The bubble blinks as it runs out.
        let shows = |left: u64| hud.reduced_motion || left > 2000 || left % 400 < 250;
        if standing.shield.is_some_and(|shield| shows(shield.left(hud.now))) {
            for place in figure.head_places(layout) {
                let grow = -layout.px(0.25);
                Prop::Halo.draw(scene, place.inset(grow, grow), layout.backdrop);
            }
        }
    }
}

fn draw_hazards(scene: &mut Scene, layout: &Layout, game: &Snake, glide: f32) {
    for hazard in game.hazards() {
        let to_go = match hazard.roll {
            Roll::Rest => 0.0,
            Roll::Leave(_) => 1.0 - glide / 2.0,
            Roll::Arrive => 0.5 - glide / 2.0,
        };
        let place = layout.moved(layout.place(hazard.cell), along(hazard.way, -to_go));
        Prop::Hazard.draw(scene, place, layout.backdrop);
    }
}

fn draw_mishaps_and_meals(scene: &mut Scene, layout: &Layout, game: &Snake, hud: &Hud) {
    for ((seat, body), standing) in hud.setup.seats().zip(game.snakes()).zip(game.standings()) {
        let out_since = hud.confirmed.survivors().and_then(|round| round.out_since(seat));
        let has_just_left = !game.is_present(seat)
            && out_since.is_some_and(|time| hud.confirmed.now() < time + MOURNED_FOR);
        let place = layout.moved(layout.place(body.head().cell), along(body.facing(), 0.85));
        if standing.crashed && (game.is_present(seat) || has_just_left) {
            Prop::Burst.draw(scene, place, layout.backdrop);
        }
        if let Some(rank) = hud.place(seat).filter(|_| has_just_left) {
            let words = format!("{} · {}", hud.seating.name(seat), ordinal(rank));
            tag(scene, layout, place, &words, player_color(scene.theme, seat.index()));
        }
    }
    for meal in meals(hud).take_while(|meal| hud.now < meal.time + NAMED_FOR) {
        if let Meal { power: Some(power), cell, .. } = meal {
            let name = match power {
                Power::Life => "Extra life",
                Power::Shield => "Shield",
                Power::Slow => "Slow time",
                Power::Shrink => "Shrink",
            };
            tag(scene, layout, layout.place(cell), name, props::color(scene.theme, power));
        }
    }
}

fn draw_countdown(scene: &mut Scene, layout: &Layout, game: &Snake, hud: &Hud, timer: Timer) {
    // The number goes in the middle, unless it would hide a head or the fruit there.
    let ((x, y), aside) = (layout.inside.center(), layout.inside.height / 4);
    let hides = |y: i32| {
        let area = Rect::new(x, y, 0, 0).centered(scene.px(80.0), scene.px(70.0));
        let mut wanted = game.snakes().iter().map(|body| body.head().cell).chain(game.fruit());
        wanted.any(|cell| layout.place(cell).overlaps(area))
    };
    let y = [y, y - aside, y + aside].into_iter().find(|y| !hides(*y)).unwrap_or(y);
    let seconds = timer.left(hud.now).div_ceil(1000).to_string();
    badge(scene, (x, y), &seconds, 40.0, scene.theme.accent);
    if let Goal::Outlive(_) = game.goal() {
        for (seat, body) in hud.setup.seats().zip(game.snakes()) {
            let (name, color) = (hud.seating.name(seat), player_color(scene.theme, seat.index()));
            tag(scene, layout, layout.place(body.head().cell), &name, color);
        }
    }
}

/// Words over a cell, or under it where there is no room.
fn tag(scene: &mut Scene, layout: &Layout, place: Rect, words: &str, color: Color) {
    let (gap, (x, _)) = (scene.px(22.0), place.center());
    let y = if place.y - 2 * gap < layout.inside.y { place.bottom() + gap } else { place.y - gap };
    let half = (scene.text_width(words, Text::new(13.0, color).bold()) + gap) / 2;
    let x = x.min(layout.inside.right() - half).max(layout.inside.x + half);
    badge(scene, (x, y), words, 13.0, color);
}
