//! The panel beside a finished game.

use squares_core::{Ranking, Status};

use super::keys;
use super::state::Play;
use super::verdict::{Verdict, verdict};
use crate::input::Command;
use crate::paint::{Hue, Rect, Scene, Text};
use crate::shell::context::ShellContext;
use crate::shell::ui::{page, rounds, wording};
use crate::view::{Hud, Statistic};
use crate::widgets;
use crate::widgets::figures::{clock, grouped};

/// What can be said of any game whose view has no figures of its own to put here.
fn statistics(play: &Play) -> Vec<Statistic> {
    let (played, seating) = (play.played(), play.seating());
    let moves_of = |seat| seating.moves(played, 0).filter(|input| input.seat == seat).count();
    if !seating.is_alone() {
        let figures = seating.people().map(|(_, seat)| grouped(moves_of(seat) as u64));
        return ["Player 1's moves", "Player 2's moves"].into_iter().zip(figures).collect();
    }
    let (time, moves) = (played.now(), moves_of(seating.own) as u64);
    let points =
        played.score_of(seating.own).map(|score| score.saturating_sub(played.opening_score()));
    let a_minute = |count: u64| grouped(count.saturating_mul(60_000) / time.max(1000));
    let of_points = points.map(|points| match played.opening_score() {
        0 => ("Points a minute", a_minute(points)),
        _ => ("Points in this level", grouped(points)),
    });
    let rows = [("Moves", grouped(moves)), ("Moves a minute", a_minute(moves))];
    rows.into_iter().chain(of_points).collect()
}

pub fn draw(
    play: &Play,
    scene: &mut Scene,
    area: Rect,
    lit: Option<Command>,
    shell: &ShellContext,
) {
    let (theme, played) = (scene.theme, play.played());
    let won = play.status() == Status::Won && play.seating().people().count() > 0;
    let end_text = play.view.end_text(
        played,
        &Hud { seating: play.seating(), ..Hud::new(played, play.seating().own, &play.cues) },
    );
    widgets::framed(scene, area, if won { theme.hue(Hue::Green) } else { theme.accent });
    let mut inside = area.inset(scene.px(18.0), scene.px(16.0));
    let buttons = keys::buttons(play);
    let column = inside.cut_bottom(scene.px(44.0) * buttons.len() as i32);
    page::column_of_buttons(scene, column, &buttons, lit);
    if play.game.room().is_some_and(|room| !room.is_host) {
        let style = Text::new(Text::BODY, theme.accent).centered();
        scene.text(inside.cut_bottom(scene.px(36.0)), "Waiting for the host", style);
    }

    let headline = Text::new(Text::FIGURE, theme.text).bold().centered();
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
    let quiet = Text::new(Text::BODY, theme.quiet);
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
    if let Some(Verdict { words, is_best }) = verdict(play) {
        let color = if is_best { theme.hue(Hue::Green) } else { theme.text };
        scene.text(inside.cut_top(scene.px(28.0)), &words, Text::new(Text::BODY, color).centered());
    }
    if let Some(words) = wording::milestone(played, shell) {
        let style = Text::new(Text::BODY, theme.accent).bold().centered();
        scene.text(inside.cut_top(scene.px(28.0)), &words, style);
    }
    let own = end_text.statistics;
    let mut rows = if own.is_empty() { statistics(play) } else { own };
    rows.insert(0, ("Time", clock(played.now())));
    let table = inside.centered(
        inside.width - scene.px(12.0),
        inside.height.min(scene.px(26.0) * rows.len() as i32),
    );
    for (line, (name, figure)) in table.grid(1, rows.len(), 0).zip(rows) {
        scene.text(line, name, quiet);
        scene.text(line, &figure, Text::new(Text::BODY, theme.text).bold().right());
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
