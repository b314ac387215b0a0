//! The results: the final board, a timeline, and a panel of figures and buttons.

mod medal;
pub mod verdict;

use squares_core::{Ranking, Status};

use super::state::Play;
use super::story::Story;
use super::{keys, race};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::ui::{rounds, thumbnail, wording};
use crate::widgets::figures::{clock, grouped};
use crate::widgets::timeline::Timeline;
use crate::widgets::{self, Button};
use verdict::{Verdict, verdict};

pub fn draw(play: &Play, scene: &mut Scene, shell: &ShellContext) {
    let room = scene.area(20.0, 20.0, 484.0, 488.0);
    thumbnail::draw(scene, room, &*play.view, play.played(), play.seating());
    // Until the job is done, the story is empty.
    let told = play.story.as_ref().and_then(|job| job.result()?.as_ref());
    let empty = Story::default();
    let story @ Story { heading, length, curve, rival, moments, .. } = told.unwrap_or(&empty);
    let length = play.played().now().max(*length);
    Timeline { heading, length, curve, rival, moments, cursor: None }
        .draw(scene, scene.area(20.0, 520.0, 484.0, 136.0));
    draw_panel(play, story, scene, scene.area(520.0, 20.0, 340.0, 636.0), shell);
}

/// Cuts the buttons from the bottom of `room`: the first across it, and the rest in two columns.
fn draw_buttons(scene: &mut Scene, room: &mut Rect, buttons: &[Button]) {
    let (step, gap) = (scene.px(42.0), scene.px(6.0));
    let Some((first, rest)) = buttons.split_first() else { return };
    let rows = rest.len().div_ceil(2);
    let mut all = room.cut_bottom(step * (1 + rows as i32) - gap);
    widgets::button(scene, all.cut_top(step - gap), first);
    for (mut place, column) in all.grid(2, 1, gap).zip(rest.chunks(rows.max(1))) {
        for button in column {
            widgets::button(scene, place.cut_top(step).cut_bottom(step - gap), button);
        }
    }
    room.cut_bottom(gap);
}

fn draw_panel(play: &Play, story: &Story, scene: &mut Scene, area: Rect, shell: &ShellContext) {
    let (theme, played) = (scene.theme, play.played());
    let won = play.status() == Status::Won && play.seating().people().count() > 0;
    let end_text = play.view.end_text(played);
    widgets::framed(scene, area, if won { theme.hue(Hue::Green) } else { theme.accent });
    let mut inside = area.inset(scene.px(18.0), scene.px(16.0));
    draw_buttons(scene, &mut inside, &keys::buttons(play));
    if play.game.room().is_some_and(|room| !room.is_host) {
        let style = Text::body(theme.accent).centered();
        scene.text(inside.cut_bottom(scene.px(36.0)), "Waiting for the host", style);
    }

    let headline = Text::figure(theme.text).centered();
    scene.text(
        inside.cut_top(scene.px(46.0)),
        &wording::headline(played, play.seating(), &end_text),
        headline,
    );
    if let Some((places, tally)) = played.places().zip(play.autosave.terms.rounds) {
        let line = inside.cut_top(scene.px(34.0));
        rounds::draw_what_was_won(
            scene,
            Rect { y: line.y - scene.px(8.0), ..line },
            &places,
            tally,
        );
    }
    let quiet = Text::body(theme.quiet);
    let height = scene.paragraph(inside, &end_text.detail, quiet.centered());
    inside.cut_top(height + scene.px(4.0));
    if let Some(earned) = played.merit().stars.filter(|_| won) {
        widgets::stars(scene, inside.cut_top(scene.px(42.0)).inset(0, scene.px(4.0)), earned);
    }
    match play.autosave.terms.rounds {
        Some(tally) => {
            let sides = (play.entry.sides)(play.seating());
            rounds::draw_tally(scene, &mut inside, &sides, play.seating(), played.places(), tally);
        }
        None => {
            let figure = Text::new(46.0, theme.accent).bold().centered();
            scene.text(inside.cut_top(scene.px(64.0)), &result(play), figure);
        }
    }
    if let Some((words, color)) = race::outcome(play, theme) {
        scene.text(inside.cut_top(scene.px(28.0)), &words, Text::heading(color).centered());
    }
    if let Some(Verdict { words, is_best }) = verdict(play) {
        let color = if is_best { theme.hue(Hue::Green) } else { theme.text };
        scene.text(inside.cut_top(scene.px(28.0)), &words, Text::body(color).centered());
    }
    if let Some(words) = wording::milestone(played, shell) {
        let style = Text::body(theme.accent).bold().centered();
        scene.text(inside.cut_top(scene.px(28.0)), &words, style);
    }
    if let Some(computer) = story.computer {
        let place = inside.cut_top(scene.px(74.0)).inset(0, scene.px(8.0));
        medal::draw(scene, place, play.summary().score, computer);
    }
    let shows_time = won && played.setup().mode.ranking == Ranking::Time;
    let time = (!shows_time).then(|| ("Time", clock(played.now())));
    let rows = Vec::from_iter(time.iter().chain(&story.figures));
    let table = inside.centered(
        inside.width - scene.px(12.0),
        inside.height.min(scene.px(26.0) * rows.len() as i32),
    );
    for (line, (name, figure)) in table.grid(1, rows.len(), 0).zip(rows) {
        scene.text(line, name, quiet);
        scene.text(line, figure, Text::body(theme.text).bold().right());
    }
}

/// The score or the time. A time means something only if the goal was reached.
fn result(play: &Play) -> String {
    match play.played().setup().mode.ranking {
        Ranking::Time if play.status() != Status::Won => "–".into(),
        Ranking::Time => wording::result(play.entry, play.summary().mark(), Ranking::Time),
        Ranking::Score | Ranking::Unranked => grouped(play.summary().score),
    }
}
