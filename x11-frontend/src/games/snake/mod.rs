//! Snake in the window.

mod board;
mod figure;
mod highlights;
mod layout;
mod panels;
mod players;
mod props;
mod scenery;
mod skin;
mod sounds;
#[cfg(test)]
mod tests;

use squares_core::games::snake::{Cell, Direction, Goal, KIND, Phase, Segment, Snake, level_name};
use squares_core::{Cues, Playthrough, Seat, Status};

use super::flags::{SEATS, STRENGTH};
use crate::input::Key;
use crate::paint::{Rect, Scene};
use crate::view::{self, Control, EndText, Flag, GameEntry, Highlights, Hud, ModeEntry, View};
use crate::widgets::figures::counted;
use figure::Figure;
use layout::Layout;
use props::Prop;

pub static ENTRY: GameEntry = GameEntry {
    sounds: |cues| view::sounds::<Snake>(cues, sounds::of),

    level_name: Some(level_name),
    flags: &[STRENGTH, SEATS, MAP],
    carries_over: true,
    // The first snake starts at the right, whoever steers it.
    sides: |_| vec![Seat::SECOND, Seat::FIRST],
    ..GameEntry::new(&KIND, "Snake", MODES, emblem)
};

const MAP: Flag =
    Flag::choice("map", "NAME", "The arena of a Snake round: open, cross, portals or traffic");

const MODES: &[ModeEntry] = &[
    ModeEntry {
        name: "classic",
        title: "Classic",
        note: "moves at once",
        how: "The snake moves at once, so be ready to steer. Each fruit makes it a cell longer and \
              scores 10. Keep clear of the walls and of your own body.",
        controls,
        view: view::boxed::<SnakeView>,
    },
    ModeEntry {
        name: "levels",
        title: "Levels",
        note: "three lives",
        how: "Eat each level's fruit among walls, gaps, portals and hazards. Pick up a heart \
              for a life, a shield to swerve, an hourglass to slow time, scissors to shrink.",
        controls,
        view: view::boxed::<SnakeView>,
    },
    ModeEntry {
        name: "versus",
        title: "Versus",
        note: "two people",
        how: "Two at this keyboard, and computers in any further seats. Outlive the others, or have \
              the most points after three minutes.",
        controls,
        view: view::boxed::<SnakeView>,
    },
    ModeEntry {
        name: "computer",
        title: "Computer",
        note: "three strengths",
        how: "You are the green snake. Outlive up to five others, or have the most points after \
              three minutes. Cut them off, or beat them to the fruit.",
        controls,
        view: view::boxed::<SnakeView>,
    },
];

fn controls() -> Vec<Control> {
    vec![
        Control::new("up", "steer", &[Key::Up]).second(&[Key::Char('w')]),
        Control::new("left", "steer", &[Key::Left]).second(&[Key::Char('a')]),
        Control::new("down", "steer", &[Key::Down]).second(&[Key::Char('s')]),
        Control::new("right", "steer", &[Key::Right]).second(&[Key::Char('d')]),
    ]
}

fn emblem(scene: &mut Scene, area: Rect) {
    use Direction::{Down, Right, Up};
    let layout = Layout::fit(area, 3, 6, scene.backdrop_at(area.center()));
    let path = [
        (2, 0, Right),
        (2, 1, Right),
        (1, 1, Up),
        (0, 1, Up),
        (0, 2, Right),
        (0, 3, Right),
        (1, 3, Down),
        (1, 4, Right),
        (1, 5, Right),
    ];
    let segments =
        path.map(|(row, column, entered)| Segment { cell: Cell { row, column }, entered });
    let figure = Figure { head: 8.3, ..Figure::through(&segments, Right) };
    let skin = players::skin(scene.theme, &layout, 0);
    figure.draw_body(scene, &layout, skin, 1);
    figure.draw_head(scene, &layout, skin, true);
    Prop::Fruit.draw(scene, layout.place(Cell { row: 0, column: 5 }), layout.backdrop);
}

#[derive(Default)]
struct SnakeView;

impl View for SnakeView {
    fn draw(&self, hud: &Hud, scene: &mut Scene) {
        let game = view::game(hud.played);
        panels::draw_figures(scene, scene.area(41.0, 12.0, 798.0, 66.0), game, hud);
        panels::draw_help(scene, scene.area(41.0, 632.0, 798.0, 38.0), game, hud);
        board::draw(scene, scene.area(41.0, 86.0, 798.0, 538.0), game, hud);
    }

    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect) {
        board::draw_arena(scene, area, view::game(hud.played), hud);
    }

    fn is_counting(&self, played: &Playthrough) -> bool {
        matches!(view::game::<Snake>(played).phase(), Phase::Countdown(_))
    }

    fn end_text(&self, played: &Playthrough) -> EndText {
        let game: &Snake = view::game(played);
        let (standings, length) = (game.standings(), game.snakes()[0].length());
        let (headline, detail) = match (game.goal(), played.status()) {
            (Goal::Fill, Status::Won) => (None, "The snake fills the whole arena".into()),
            (Goal::Fill, _) => (None, format!("The snake grew to {}", counted(length, "cell"))),
            (Goal::Eat(_), Status::Won) => {
                let lives = standings[0].lives;
                (
                    Some("Level won"),
                    format!("{lives} {} left", if lives == 1 { "life" } else { "lives" }),
                )
            }
            (Goal::Eat(quota), _) => {
                (None, format!("{} of {quota} fruit eaten", standings[0].fruits))
            }
            (Goal::Outlive(_), _) => (None, how_it_ended(game)),
        };
        EndText { headline: headline.map(String::from), ..EndText::new(detail) }
    }

    fn highlights(&self, played: &Playthrough, cues: &Cues, seat: Seat) -> Highlights {
        highlights::of(played, cues, seat)
    }
}

/// What decided a round.
fn how_it_ended(game: &Snake) -> String {
    let left = game.standings().iter().filter(|standing| standing.lives > 0);
    let mut scores = Vec::from_iter(left.map(|standing| standing.score));
    scores.sort_unstable();
    let crashed = Vec::from_iter(game.standings().iter().map(|standing| standing.crashed));
    match (&scores[..], &crashed[..]) {
        ([.., second, first], _) => format!("On points, {first} to {second}"),
        (_, [true, true]) => "Both snakes crashed".into(),
        (_, [true, false]) => "The green snake crashed".into(),
        (_, [false, true]) => "The violet snake crashed".into(),
        ([], _) => "The last snakes crashed together".into(),
        _ => "No other snake is left".into(),
    }
}
