//! How the history looks.

use squares_core::Ranking;
use squares_core::text::printable;

use super::state::{History, List, MOST_BARS, ROWS};
use crate::input::Command;
use crate::paint::{Rect, Scene, Text};
use crate::shell::ui::{page, wording};
use crate::store::PastGame;
use crate::widgets;
use crate::widgets::figures::{clock, counted, date};

pub fn history(history: &History, scene: &mut Scene, mut room: Rect) {
    let gap = scene.px(12.0);
    let chart = room.cut_bottom(scene.px(146.0));
    room.cut_bottom(gap);
    let top = room.cut_left(scene.px(340.0));
    room.cut_left(gap);
    draw_top(history, scene, top);
    draw_recent(history, scene, room);
    draw_chart(history, scene, chart);
}

/// Draws a panel with a heading and a remark, and returns the room under them.
fn section(scene: &mut Scene, area: Rect, heading: &str, remark: &str) -> Rect {
    widgets::panel(scene, area);
    let mut inside = area.inset(scene.px(8.0), scene.px(8.0));
    let mut line = inside.cut_top(scene.px(34.0)).inset(scene.px(14.0), 0);
    scene.text(
        line.cut_left(scene.px(90.0)),
        heading,
        Text::new(Text::HEADING, scene.theme.text).bold(),
    );
    scene.text(line, &printable(remark), Text::new(Text::LABEL, scene.theme.quiet).right());
    inside
}

fn say(scene: &mut Scene, area: Rect, words: &str) {
    scene.text(area, words, Text::new(Text::BODY, scene.theme.quiet).centered());
}

fn result(history: &History, game: &PastGame) -> String {
    match history.mode.ranking {
        Ranking::Time if !game.mark.won => "–".into(),
        Ranking::Unranked => clock(game.mark.time),
        ranking => wording::result(history.entry, game.mark, ranking),
    }
}

/// What stands beside a winning time: `33 pieces`.
fn pieces(game: &PastGame) -> Option<String> {
    game.mark.pieces.filter(|_| game.mark.won).map(|count| counted(count, "piece"))
}

fn draw_top(history: &History, scene: &mut Scene, area: Rect) {
    let variant = history.variants.get(history.variant).map_or("", String::as_str);
    let (inside, quiet) =
        (section(scene, area, "Top ten", variant), Text::new(Text::LABEL, scene.theme.quiet));
    match history.mode.ranking {
        Ranking::Unranked => say(scene, inside, "This mode is not ranked."),
        _ if history.top.is_empty() => say(scene, inside, "No ranked game yet."),
        _ => {}
    }
    for (row, (place, &index)) in inside.grid(1, ROWS, 0).zip(&history.top).enumerate() {
        let (game, selected) =
            (&history.games[index], (history.list, history.row) == (List::Top, row));
        let (mut line, color) = page::list_row(scene, place, selected, Command::Pick(index));
        scene.text(line.cut_left(scene.px(26.0)), &(row + 1).to_string(), quiet);
        scene.text(
            line.cut_left(scene.px(90.0)),
            &result(history, game),
            Text::new(Text::BODY, color).bold(),
        );
        scene.text(line.cut_right(scene.px(116.0)), &date(game.stamp.date()), quiet.right());
        scene.text(line, &pieces(game).unwrap_or_default(), quiet);
        if game.mark.stars > 0 {
            widgets::stars(scene, line.centered(line.width, scene.px(14.0)), game.mark.stars);
        }
    }
}

fn draw_recent(history: &History, scene: &mut Scene, area: Rect) {
    let (first, count) = (history.first_recent(), history.games.len());
    let range = if count > ROWS {
        format!("{} to {} of {count}", first + 1, count.min(first + ROWS))
    } else {
        String::new()
    };
    let (inside, quiet) =
        (section(scene, area, "Recent", &range), Text::new(Text::LABEL, scene.theme.quiet));
    if count == 0 {
        say(scene, inside, "Every game that you finish is kept here.");
    }
    for (place, (index, game)) in
        inside.grid(1, ROWS, 0).zip(history.games.iter().enumerate().skip(first))
    {
        let selected = (history.list, history.row) == (List::Recent, index);
        let (mut line, color) = page::list_row(scene, place, selected, Command::Pick(index));
        scene.text(
            line.cut_left(scene.px(80.0)),
            &result(history, game),
            Text::new(Text::BODY, color).bold(),
        );
        scene.text(line.cut_right(scene.px(120.0)), &date(game.stamp.date()), quiet.right());
        let pieces = pieces(game);
        let notes = [
            (game.mark.won, pieces.as_deref().unwrap_or("won")),
            (game.unranked, "not ranked"),
            (!game.variant.is_empty(), &game.variant),
        ];
        let notes =
            Vec::from_iter(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)));
        scene.text(line, &printable(&notes.join(" · ")), quiet);
    }
}

fn draw_chart(history: &History, scene: &mut Scene, area: Rect) {
    let is_timed = history.mode.ranking == Ranking::Time;
    let remark = format!(
        "{}, the oldest first{}",
        match history.games_to_a_bar {
            1 => "A bar for each ranked game".into(),
            games => format!("A bar for the best of every {games} games"),
        },
        if is_timed { " · lower is better" } else { "" }
    );
    let mut plot = section(scene, area, "Progress", &remark).inset(scene.px(14.0), scene.px(5.0));
    let value = |index: usize| {
        let mark = history.games[index].mark;
        if is_timed { mark.time } else { mark.points }
    };
    let Some(tallest) = history.bars.iter().copied().max_by_key(|index| value(*index)) else {
        return say(scene, plot, "Nothing to chart yet.");
    };
    let (theme, mut axis) = (scene.theme, plot.cut_left(scene.px(70.0)));
    let label = Text::new(Text::LABEL, theme.quiet);
    scene.text(axis.cut_top(scene.px(14.0)), &result(history, &history.games[tallest]), label);
    scene.text(axis.cut_bottom(scene.px(14.0)), "0", label);
    scene.fill(plot.cut_bottom(1), theme.key);
    let slots = plot.grid(history.bars.len().max(MOST_BARS / 2), 1, scene.px(3.0));
    for (mut slot, &index) in slots.zip(&history.bars) {
        let color = if history.top.first() == Some(&index) { theme.accent } else { theme.key };
        let color = if scene.hover(slot, Command::Pick(index)) { theme.text } else { color };
        let share = value(index) as f64 / value(tallest).max(1) as f64;
        let height = ((share * f64::from(slot.height)) as i32).max(scene.px(2.0));
        scene.fill(slot.cut_bottom(height), color);
    }
}
