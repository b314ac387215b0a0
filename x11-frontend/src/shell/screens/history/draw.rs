//! How the history looks.

use squares_core::Ranking;
use squares_core::text::printable;

use super::state::{History, List, MOST_BARS, ROWS};
use crate::input::Command;
use crate::paint::{Rect, Scene, Text};
use crate::shell::ui::{page, wording};
use crate::store::{Mark, PastGame};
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
    scene.text(line.cut_left(scene.px(90.0)), heading, Text::heading(scene.theme.text));
    scene.text(line, &printable(remark), Text::label(scene.theme.quiet).right());
    inside
}

fn say(scene: &mut Scene, area: Rect, words: &str) {
    scene.text(area, words, Text::body(scene.theme.quiet).centered());
}

fn result(history: &History, game: &PastGame) -> String {
    match history.mode.ranking {
        Ranking::Time if !game.mark.won => "–".into(),
        Ranking::Unranked => clock(game.mark.time),
        ranking => wording::result(history.entry, game.mark, ranking),
    }
}

/// What stands beside a winning time: `33 pieces`, or in a test of speed `2.31 PPS · 4 faults`.
fn figures(game: &PastGame) -> Option<String> {
    let pieces = game.mark.pieces.filter(|_| game.mark.won)?;
    let Some(faults) = game.mark.faults else { return Some(counted(pieces, "piece")) };
    let pace = 1000.0 * pieces as f64 / game.mark.time.max(1) as f64;
    Some(format!("{pace:.2} PPS · {}", counted(faults, "fault")))
}

/// The day of a game, for a row that has no room for the hour.
fn day(game: &PastGame) -> String {
    date(game.stamp.date()).split(' ').take(1).collect()
}

fn draw_top(history: &History, scene: &mut Scene, area: Rect) {
    let variant = history.variants.get(history.variant).map_or("", String::as_str);
    let (inside, quiet) =
        (section(scene, area, "Top ten", variant), Text::label(scene.theme.quiet));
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
        scene.text(line.cut_left(scene.px(74.0)), &result(history, game), Text::body(color).bold());
        scene.text(line.cut_right(scene.px(76.0)), &day(game), quiet.right());
        scene.text(line, &figures(game).unwrap_or_default(), quiet);
        if game.mark.stars > 0 {
            widgets::stars(scene, line.centered(line.width, scene.px(14.0)), game.mark.stars);
        }
    }
}

fn draw_recent(history: &History, scene: &mut Scene, area: Rect) {
    let (first, count) = (history.first_recent(), history.recent.len());
    let range = if count > ROWS {
        format!("{} to {} of {count}", first + 1, count.min(first + ROWS))
    } else {
        String::new()
    };
    let (inside, quiet) = (section(scene, area, "Recent", &range), Text::label(scene.theme.quiet));
    if count == 0 {
        say(scene, inside, "Every game that you finish is kept here.");
    }
    for (place, (index, row)) in
        inside.grid(1, ROWS, 0).zip(history.recent.iter().enumerate().skip(first))
    {
        let (game, standing) = (&history.games[row.games[0]], row.standing());
        let selected = (history.list, history.row) == (List::Recent, index);
        let click =
            if row.games.len() > 1 { Command::Unfold(index) } else { Command::Pick(row.games[0]) };
        let (mut line, color) = page::list_row(scene, place, selected, click);
        let time = row.games.iter().map(|game| history.games[*game].mark.time).sum();
        let (words, width) = match &standing {
            Some(standing) => (format!("{standing}, {}", clock(time)), 124.0),
            None => (result(history, game), 74.0),
        };
        scene.text(line.cut_left(scene.px(width)), &words, Text::body(color).bold());
        let figures = figures(game);
        let (when, width) = match standing.is_some() || figures.is_some() {
            true => (day(game), 80.0),
            false => (date(game.stamp.date()), 120.0),
        };
        scene.text(line.cut_right(scene.px(width)), &when, quiet.right());
        // Beside figures there is no room for a speed that the top ten has too.
        let shown = history.variants.get(history.variant).filter(|_| figures.is_some());
        let is_implied = |part: &str| {
            part.starts_with("speed") && shown.is_some_and(|it| it.split(", ").any(|it| it == part))
        };
        let setup =
            Vec::from_iter(game.variant.split(", ").filter(|part| !is_implied(part))).join(", ");
        let notes = [
            (game.mark.won && standing.is_none(), figures.as_deref().unwrap_or("won")),
            (game.unranked, "not ranked"),
            (!setup.is_empty(), &setup),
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
    let Some((low, high)) =
        scale(history.bars.iter().map(|index| value(*index)).collect(), is_timed)
    else {
        return say(scene, plot, "Nothing to chart yet.");
    };
    let (theme, mut axis) = (scene.theme, plot.cut_left(scene.px(70.0)));
    let words = |value| {
        let mark = Mark { time: value, points: value, ..history.games[0].mark };
        wording::result(history.entry, mark, history.mode.ranking)
    };
    // A bar at the foot of the scale is still a stump, as high as the middle of its label.
    let (label, stump) = (Text::label(theme.quiet), scene.px(7.0));
    scene.text(axis.cut_top(2 * stump), &words(high), label);
    scene.text(axis.cut_bottom(2 * stump), &words(low), label);
    scene.fill(plot.cut_bottom(1), theme.key);
    let slots = plot.grid(history.bars.len().max(MOST_BARS / 2), 1, scene.px(3.0));
    for (mut slot, &index) in slots.zip(&history.bars) {
        let color = if history.top.first() == Some(&index) { theme.accent } else { theme.key };
        let color = if scene.hover(slot, Command::Pick(index)) { theme.text } else { color };
        let share = (value(index) as f64 - low as f64) / (high - low).max(1) as f64;
        // One that is off the scale shows as that.
        let height = stump + (share * f64::from(slot.height - 2 * stump)).min(1e6) as i32;
        scene.fill(slot.cut_bottom(height.min(slot.height).max(scene.px(2.0))), color);
    }
}

/// The lowest and highest value of the chart. It runs from the best result to the worst, but no
/// further than three times as far as the median, so that one bad game cannot flatten the rest.
fn scale(mut values: Vec<u64>, lower_is_better: bool) -> Option<(u64, u64)> {
    values.sort_unstable();
    let (low, high) = (*values.first()?, *values.last()?);
    let median = values[(values.len() - usize::from(!lower_is_better)) / 2];
    Some(match lower_is_better {
        _ if low == high => (0, high),
        true if median > low => {
            (low, high.min(low.saturating_add((median - low).saturating_mul(3))))
        }
        false if median < high => {
            (low.max(high.saturating_sub((high - median).saturating_mul(3))), high)
        }
        _ => (low, high),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_spans_the_results_but_for_a_game_that_is_far_worse() {
        assert_eq!(scale(vec![6100, 6000, 6200], true), Some((6000, 6200)));
        assert_eq!(scale(vec![6100, 30_000, 6000, 6200, 6050], true), Some((6000, 6300)));
        assert_eq!(scale(vec![9000, 100, 9200, 9100, 9150], false), Some((8900, 9200)));
        assert_eq!(scale(vec![5, 9, 9], false), Some((5, 9)));
        assert_eq!([vec![], vec![7]].map(|values| scale(values, true)), [None, Some((0, 7))]);
    }
}
