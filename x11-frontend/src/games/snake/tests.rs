//! What is drawn, checked without a server.

use std::collections::HashMap;

use squares_core::games::snake::{KIND, Power, Snake};
use squares_core::{Input, Playthrough, Record, Seat, Setup, Status};

use super::SnakeView;
use super::figure::Figure;
use super::layout::Layout;
use super::players::{self, player_color};
use super::props::Prop;
use crate::paint::{Color, Ink, Item, Rect, Scene, SpriteCache, SpriteId, THEMES, damage};
use crate::view::{Hud, RecentCues, View};

const WINDOW: Rect = Rect::new(0, 0, 880, 680);
/// The time between frames at 30 FPS.
const FRAME: u64 = 33;

/// Keeps the pictures that a server would.
#[derive(Default)]
struct TestCanvas {
    cache: SpriteCache,
    pictures: HashMap<SpriteId, (i32, Vec<(Color, bool)>)>,
}

impl TestCanvas {
    fn frame(&mut self, window: Rect, draw: impl FnOnce(&mut Scene)) -> Vec<Item> {
        let mut scene = Scene::new(window, &THEMES[0], &mut self.cache);
        draw(&mut scene);
        let items = scene.finish();
        for (id, picture) in self.cache.take_fresh() {
            self.pictures.insert(id, (picture.size().0, picture.pixels().collect()));
        }
        items
    }

    fn view(&mut self, window: Rect, played: &Playthrough) -> Vec<Item> {
        let cues = RecentCues::default();
        let hud = Hud { reduced_motion: false, ..Hud::new(played, Seat::FIRST, &cues) };
        self.frame(window, |scene| SnakeView.draw(&hud, scene))
    }

    /// The colour of the topmost sprite that shows at a point.
    fn sprite_at(&self, items: &[Item], (x, y): (i32, i32)) -> Option<Color> {
        items.iter().rev().filter(|item| item.area.contains((x, y))).find_map(|item| {
            let Ink::Sprite { id, origin, .. } = item.ink else { return None };
            let (width, pixels) = &self.pictures[&id];
            let (color, shows) = pixels[((y - origin.1) * width + x - origin.0) as usize];
            shows.then_some(color)
        })
    }

    /// Whether any picture in a frame has the colour of player one.
    fn shows_green_snake(&self, items: &[Item]) -> bool {
        let Color(wanted) = player_color(&THEMES[0], 0);
        let is_near = |Color(seen): Color| seen.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) < 40);
        items.iter().any(|item| match item.ink {
            Ink::Sprite { id, .. } => self.pictures[&id].1.iter().any(|(color, _)| is_near(*color)),
            Ink::Flat(_) | Ink::Tile { .. } => false,
        })
    }

    /// Asserts that player one's spine has no gap, at several moments of the present step.
    fn assert_whole(&mut self, game: &Snake) {
        let arena = game.arena();
        let layout = Layout::fit(WINDOW, arena.rows(), arena.columns(), Color::BLACK);
        for glide in [0.0, 0.2, 0.45, 0.55, 0.8, 1.0] {
            let figure = Figure::of(&game.snakes()[0], glide, false);
            let items = self.frame(WINDOW, |scene| {
                let skin = players::skin(scene.theme, &layout, 0);
                figure.draw_body(scene, &layout, skin, 4);
                figure.draw_head(scene, &layout, skin, false);
            });
            let places = (0..).map(|step| figure.tip + 0.3 + step as f32 * 0.03);
            for place in places.take_while(|place| *place < figure.head) {
                let (cell, course) = figure.trail[place as usize];
                let spine =
                    layout.moved(layout.place(cell), course.point(place.fract() * 0.94 + 0.03));
                let color = self.sprite_at(&items, spine.center());
                assert!(color.is_some(), "a gap in {cell:?} at {glide}:\n{figure:?}");
            }
        }
    }
}

/// Lets the computer steer, and calls `look` at each frame until it says that it has seen enough.
fn watch(setup: Setup, mut look: impl FnMut(&Playthrough, &Snake) -> bool) {
    let mut played = Playthrough::new(setup).unwrap();
    loop {
        let game: &Snake = played.game().unwrap();
        if played.status() != Status::Playing || look(&played, game) {
            return;
        }
        let mut computer = played.setup().computer(Seat::FIRST, 3).unwrap();
        if let Some(turn) = computer.input(played.now(), game) {
            played.input(turn);
        }
        played.advance_to(played.now() + FRAME);
    }
}

fn level(number: u32) -> Setup {
    Setup { level: Some(number), ..Setup::new(&KIND).in_mode("levels").unwrap() }
}

#[test]
fn the_body_is_whole_through_bends_gaps_and_portals() {
    let mut canvas = TestCanvas::default();
    for number in [3, 10] {
        watch(Setup { speed: 15, ..level(number) }, |_, game| {
            canvas.assert_whole(game);
            false
        });
    }
}

#[test]
fn a_head_in_the_cell_that_its_tail_is_leaving_is_drawn_whole() {
    let record = "squares-replay 1\ngame snake\n940 up\n940 left\n940 down\n1400 right\n1470 end";
    let played = Playthrough::replay(&Record::parse(record).unwrap()).unwrap();
    let game: &Snake = played.game().unwrap();
    let body = &game.snakes()[0];
    assert_eq!(body.vacated().map(|left| left.cell), Some(body.head().cell));
    TestCanvas::default().assert_whole(game);
}

#[test]
fn a_frame_of_a_long_snake_repaints_no_more_than_one_of_a_short_snake() {
    let repainted = |lengths: std::ops::Range<usize>| {
        let (mut canvas, mut shown, mut costs) = (TestCanvas::default(), Vec::new(), Vec::new());
        watch(Setup::new(&KIND), |played, game| {
            let length = game.snakes()[0].length();
            if lengths.contains(&length) {
                let items = canvas.view(WINDOW, played);
                let areas = damage::between(&std::mem::replace(&mut shown, items), &shown);
                costs.push(areas.iter().map(|area| area.pixels()).sum::<i64>());
            }
            length >= lengths.end
        });
        costs.sort();
        costs[costs.len() / 2]
    };
    let (short, long) = (repainted(10..14), repainted(100..104));
    assert!(long < short * 5 / 4 && long < 6 * 26 * 26, "{short} and {long} pixels");
}

#[test]
fn a_turn_shows_in_the_head_before_the_next_step() {
    for time in [1, 60, 130] {
        let mut played = Playthrough::new(Setup::new(&KIND)).unwrap();
        let mut canvas = TestCanvas::default();
        played.advance_to(time);
        let before = canvas.view(WINDOW, &played);
        played.input(Input::tap("up"));
        assert_ne!(canvas.view(WINDOW, &played), before);
    }
}

#[test]
fn power_ups_differ_in_shape() {
    let (mut canvas, area) = (TestCanvas::default(), Rect::new(0, 0, 30, 30));
    let shapes = Power::ALL.map(|power| {
        let items =
            canvas.frame(WINDOW, |scene| Prop::Token(power).draw(scene, area, Color::BLACK));
        let is_white = |point| canvas.sprite_at(&items, point) == Some(Color::WHITE);
        (0..900).map(|index| is_white((index % 30, index / 30))).collect::<Vec<_>>()
    });
    for (index, one) in shapes.iter().enumerate() {
        for other in &shapes[..index] {
            assert!(one.iter().zip(other).filter(|(a, b)| a != b).count() > 40);
        }
    }
}

#[test]
fn a_tiny_window_still_shows_the_snake() {
    let duel = Setup::new(&KIND).in_mode("computer").unwrap();
    for setup in [Setup::new(&KIND), level(14), duel] {
        let mut canvases = [(1, 1), (9, 300), (130, 90)].map(|size| (size, TestCanvas::default()));
        watch(setup, |played, _| {
            if played.now() % (9 * FRAME) == 0 {
                for ((width, height), canvas) in &mut canvases {
                    let window = Rect::new(0, 0, *width, *height);
                    let items = canvas.view(window, played);
                    // In the two thinnest the stage is a few pixels, and only a panic can be wrong.
                    assert!(
                        *width < 130 || canvas.shows_green_snake(&items),
                        "{}",
                        played.picture()
                    );
                }
            }
            played.now() > 20_000
        });
    }
}
