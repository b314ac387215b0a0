//! How each phase of play looks.

use super::results::verdict::verdict;
use super::state::{Phase, Play, Question};
use super::{keys, race, results};
use crate::paint::{STAGE, Scene, Text};
use crate::shell::bindings::Detail;
use crate::shell::context::ShellContext;
use crate::shell::ui::{page, rounds, wording};
use crate::view::Hud;
use crate::widgets;

/// How far down the stage a count is shown on a lone board: just under a first piece.
const COUNT_Y: f32 = 190.0;
/// The same in a round, where the top of the stage may be a queue's.
const ROUND_COUNT_Y: f32 = 510.0;
/// The least scale, in percent, at which the keys are shown in play: that of a window of 640 by 480.
const LEGIBLE: i32 = 70;

pub fn play(play: &Play, scene: &mut Scene, shell: &ShellContext) {
    match &play.phase {
        Phase::Paused => paused(play, scene),
        Phase::Asking(question) => {
            let (question, note) = match question {
                Question::Restart if play.is_in_match() => {
                    ("Start a new match?", "This one stays in Saved games.")
                }
                Question::Restart if play.is_first_try() => {
                    ("Restart?", "Only the first try counts, and this ends it.")
                }
                Question::Restart if play.entry.ranks_restarts => {
                    ("Restart?", "This game stays in Saved games.")
                }
                Question::Restart => {
                    ("Restart?", "A second try sets no best. This one stays in Saved games.")
                }
                Question::Quit => {
                    ("Quit in mid-match?", "The match is kept, and Continue opens it.")
                }
            };
            page::question(scene, question, note, &keys::buttons(play));
        }
        Phase::Ended(_) if !play.entry.draws_own_end => results::draw(play, scene, shell),
        Phase::Counting(count) => {
            board(play, scene, shell);
            let y = if play.is_in_match() { ROUND_COUNT_Y } else { COUNT_Y };
            let middle = scene.area(0.0, y, STAGE.0, 0.0).center();
            widgets::badge(scene, middle, &count.left().to_string(), 46.0, scene.theme.accent);
            standing(play, scene);
        }
        Phase::Running(_) if play.view.is_counting(play.played()) => {
            board(play, scene, shell);
            standing(play, scene);
        }
        Phase::Running(_) | Phase::Ended(_) | Phase::Abandoned => board(play, scene, shell),
    }
    scene.fit_stage(scene.window());
}

/// How a match stands, while a round is counted in.
fn standing(play: &Play, scene: &mut Scene) {
    let Some(tally) = play.autosave.terms.rounds else { return };
    let standing = rounds::standing(play.seating(), tally);
    let words = format!("Round {} · {standing}", tally.rounds() + 1);
    let middle = scene.area(0.0, ROUND_COUNT_Y + 60.0, STAGE.0, 0.0).center();
    widgets::badge(scene, middle, &words, Text::BODY, scene.theme.accent);
}

fn board(play: &Play, scene: &mut Scene, shell: &ShellContext) {
    play.rival.iter().for_each(|rival| race::draw(play, rival, scene));
    let outcome = play.played().has_ended().then(|| race::outcome(play, scene.theme)).flatten();
    let verdict = play.played().has_ended().then(|| verdict(play)).flatten();
    let has_legend = shell.store.settings().legend && scene.px(100.0) >= LEGIBLE;
    let help_in_room = play.game.room().map(|_| play.help_in_room());
    let hud = Hud {
        seating: play.seating(),
        confirmed: play.game.confirmed(),
        verdict: outcome.map(|it| it.0).or(verdict.map(|it| it.words)).unwrap_or_default(),
        rounds: play.autosave.terms.rounds,
        bot: play.bot,
        help: if has_legend { help_in_room.as_ref().unwrap_or(&play.help) } else { &[] },
        ..wording::hud(play.played(), play.seating().own, &play.cues, shell)
    };
    play.view.draw(&hud, scene);
}

/// The pause screen, which hides the board.
fn paused(play: &Play, scene: &mut Scene) {
    let (theme, help) = (scene.theme, play.bindings.help(Detail::Full));
    let keys_height = widgets::key_grid_height(&help).min(380.0);
    let top = (STAGE.1 - keys_height - 280.0) / 2.0;
    let heading = Text::new(46.0, theme.text).bold().centered();
    scene.text(scene.area(40.0, top, 800.0, 60.0), "Paused", heading);
    let summary = play.summary();
    let line =
        format!("{} · {}", play.entry.title, wording::unfinished(play.entry, &summary).join(" · "));
    let quiet = Text::body(theme.quiet).centered();
    scene.text(scene.area(40.0, top + 64.0, 800.0, 28.0), &line, quiet);
    let panel = scene.area(130.0, top + 120.0, 620.0, keys_height + 70.0);
    widgets::panel(scene, panel);
    let mut inside = panel.inset(scene.px(30.0), scene.px(18.0));
    scene.text(inside.cut_top(scene.px(34.0)), "Keys in play", Text::heading(theme.text));
    widgets::key_grid(scene, inside, &help);
    let row = scene.area(40.0, top + keys_height + 214.0, 800.0, 50.0);
    page::buttons(scene, row, &keys::buttons(play));
}
