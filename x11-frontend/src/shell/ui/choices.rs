//! A mode's choices on the splash: each a key, a name and a track of its values.

use squares_core::Choice;

use super::page::step;
use crate::input::{Command, Key};
use crate::paint::{Rect, Scene, Text};
use crate::widgets;
use crate::widgets::figures::capitalized;

/// A choice, and the value that it has.
pub type Chosen<'a> = (&'static Choice, &'a str);

const LINE: f32 = 32.0;
/// The most values in a track. A longer list is shown a page at a time, so that no value moves
/// when it is clicked, with dots at an end that has more beyond it.
const MOST_VALUES: usize = 7;
/// Steps a lone choice the other way.
const BACK: Key = Key::Backspace;

/// A lone choice is stepped by Tab, and each of several by its number.
fn key_of(index: usize, count: usize) -> Key {
    char::from_digit(index as u32 + 1, 36).filter(|_| count > 1).map_or(Key::Tab, Key::Char)
}

fn place_of((choice, value): Chosen) -> usize {
    choice.values.iter().position(|known| *known == value).unwrap_or(0)
}

fn stepped(index: usize, chosen: Chosen, by: i32) -> Command {
    Command::PickChoice { choice: index, value: step(place_of(chosen), by, chosen.0.values.len()) }
}

/// What a key does to the choices.
pub fn pressed(choices: &[Chosen], key: Key) -> Option<Command> {
    if let ([only], BACK) = (choices, key) {
        return Some(stepped(0, *only, -1));
    }
    let is_its_key = |index: &usize| key == key_of(*index, choices.len()) || key == Key::Tab;
    let index = (0..choices.len()).find(is_its_key)?;
    Some(stepped(index, choices[index], 1))
}

/// Draws the choices on lines cut from the top of `room`, as many on each as fit.
pub fn draw(scene: &mut Scene, room: &mut Rect, choices: &[Chosen]) {
    let (count, mut line) = (choices.len(), Rect::default());
    for (index, chosen) in choices.iter().enumerate() {
        let name = scene.text_width(&capitalized(chosen.0.option), name_style(scene));
        let label = name + scene.px(if count == 1 { 54.0 } else { 40.0 });
        let width = label + track_width(scene, chosen.0);
        if width > line.width {
            line = room.cut_top(scene.px(LINE));
        }
        let mut place = line;
        line.cut_left(width + scene.px(16.0));
        let mut start = place.cut_left(label);
        widgets::key_button(scene, &mut start, key_of(index, count), stepped(index, *chosen, 1));
        start.cut_left(scene.px(4.0));
        scene.text(start, &capitalized(chosen.0.option), name_style(scene));
        if count == 1 && track_width(scene, chosen.0) > place.width {
            draw_stepper(scene, place, room.cut_top(scene.px(LINE)), *chosen);
        } else {
            draw_values(scene, place, index, *chosen);
        }
    }
}

fn name_style(scene: &Scene) -> Text {
    Text::body(scene.theme.text)
}

fn value_width(scene: &mut Scene, value: &str) -> i32 {
    let style = Text::label(scene.theme.text).bold();
    scene.px(32.0).max(scene.text_width(value, style) + scene.px(18.0))
}

fn track_width(scene: &mut Scene, choice: &Choice) -> i32 {
    choice.values.iter().take(MOST_VALUES).map(|value| value_width(scene, value)).sum()
}

/// The values lie in one sunken track, so that they are not taken for keys.
fn draw_values(scene: &mut Scene, mut place: Rect, index: usize, (choice, chosen): Chosen) {
    let (theme, width) = (scene.theme, track_width(scene, choice));
    let mut track = place.cut_left(width).inset(0, scene.px(4.0));
    widgets::rounded(scene, track, 13.0, theme.well);
    let place = place_of((choice, chosen));
    let (last, page) = (choice.values.len() - 1, MOST_VALUES - 2);
    let start = place.min(last.saturating_sub(1)).saturating_sub(1) / page * page;
    for (value, &words) in choice.values.iter().enumerate().skip(start).take(MOST_VALUES) {
        let part = track.cut_left(value_width(scene, words));
        let hovered = scene.hover(part, Command::PickChoice { choice: index, value });
        let (fill, ink) = match words == chosen {
            true => (theme.accent, theme.on_accent),
            false => (theme.well, theme.quiet),
        };
        if words == chosen || hovered {
            let pill = part.inset(scene.px(2.0), scene.px(2.0));
            widgets::rounded(scene, pill, 11.0, theme.hovered(fill, hovered));
        }
        let hides_more =
            value == start && start > 0 || value + 1 == start + MOST_VALUES && value < last;
        let words = if hides_more { "…" } else { words };
        scene.text(part, words, Text::label(ink).bold().centered());
    }
}

/// For values that are too long for a track: the chosen one alone, and under it a key to go back.
fn draw_stepper(scene: &mut Scene, mut place: Rect, mut under: Rect, chosen: Chosen) {
    let (theme, values) = (scene.theme, chosen.0.values);
    let width = values.iter().map(|value| value_width(scene, value)).max().unwrap_or(0);
    let pill = place.cut_left(width).inset(0, scene.px(6.0));
    let hovered = scene.hover(pill, stepped(0, chosen, 1));
    widgets::rounded(scene, pill, 11.0, theme.hovered(theme.accent, hovered));
    scene.text(pill, chosen.1, Text::label(theme.on_accent).bold().centered());
    let (count, quiet) =
        (format!("{}/{}", place_of(chosen) + 1, values.len()), Text::label(theme.quiet));
    scene.text(place.cut_left(scene.px(60.0)), &count, quiet.centered());
    widgets::key_button(scene, &mut under, BACK, stepped(0, chosen, -1));
    scene.text(under.inset(scene.px(4.0), 0), "The one before", name_style(scene));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{SpriteCache, THEMES};

    const FOUR: [Chosen; 4] = [
        (&Choice::new("arena", &["small", "medium", "large"], ""), "large"),
        (&Choice::new("fruit", &["1", "3", "5"], ""), "1"),
        (&Choice::new("edges", &["walls", "wrap"], ""), "walls"),
        (&Choice::new("powers", &["off", "on"], ""), "on"),
    ];

    #[test]
    fn each_choice_has_a_key_that_steps_it_round() {
        let pick = |choice, value| Some(Command::PickChoice { choice, value });
        assert_eq!(pressed(&FOUR, Key::Char('1')), pick(0, 0));
        let keys = [Key::Tab, Key::Char('2'), Key::Char('4'), Key::Char('5')];
        assert_eq!(keys.map(|key| pressed(&FOUR, key)), [pick(0, 0), pick(1, 1), pick(3, 0), None]);
        assert_eq!(pressed(&[], Key::Tab), None);
        assert_eq!(pressed(&FOUR[1..2], BACK), pick(0, 2));
    }

    #[test]
    fn a_long_last_choice_does_not_part_the_two_before_it() {
        const MAP: Chosen = (&Choice::new("map", &["open", "cross", "portals", "traffic"], ""), "");
        let (mut cache, mut room) = (SpriteCache::default(), Rect::new(0, 0, 460, 200));
        let mut scene = Scene::new(Rect::new(0, 0, 880, 680), &THEMES[0], &mut cache);
        draw(&mut scene, &mut room, &[FOUR[1], FOUR[3], MAP]);
        assert_eq!(room.y, scene.px(2.0 * LINE));
    }

    #[test]
    fn several_choices_share_lines_and_every_value_can_be_clicked() {
        let (mut cache, whole) = (SpriteCache::default(), Rect::new(0, 0, 506, 200));
        let (mut scene, mut room) =
            (Scene::new(Rect::new(0, 0, 880, 680), &THEMES[0], &mut cache), whole);
        draw(&mut scene, &mut room, &FOUR);
        let clickable = Vec::from_iter(scene.take_clicks().targets.iter().map(|hit| hit.area));
        assert!((2 * 32..=3 * 32).contains(&room.y), "{room:?}");
        assert_eq!(clickable.len(), 10 + 4);
        for (index, area) in clickable.iter().enumerate() {
            assert!(whole.covers(*area) && !room.overlaps(*area), "{area:?}");
            assert!(clickable[..index].iter().all(|other| !other.overlaps(*area)));
        }
    }
}
