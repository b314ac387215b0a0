//! A race: an earlier game of the same deal, played back beside the player's.

use std::cmp::Ordering;

use squares_core::{Playthrough, Ranking, Seat, Status};

use super::state::Play;
use crate::launch::Rival;
use crate::paint::{Color, Hue, STAGE, Scene, Text, Theme};
use crate::shell::context::ShellContext;
use crate::shell::ui::wording;
use crate::store::{Summary, Terms};
use crate::view::{Hud, Motion, RecentCues};
use crate::widgets;
use crate::widgets::figures::{capitalized, grouped};

/// The least width of the rival's panel, in stage units.
const PANEL: f32 = 196.0;
/// The most of a wide window that a race uses.
const WIDEST: f32 = 1180.0;

impl Play {
    /// A new game of a rival's setup and seed.
    pub fn against(rival: Box<Rival>, terms: Terms, shell: &mut ShellContext) -> Self {
        let setup = shell.store.settings().with_handling(rival.setup());
        let played = Playthrough::new(setup).expect("the rival has played this setup");
        let kept = shell.store.keep_rival(Rival::signed(&rival.finished, &rival.name, "this deal"));
        let terms = Terms { chosen_seed: true, rival: Some(kept), ..terms };
        Self::begin(None, played, Some(rival), terms, shell)
    }

    /// Sets a rival beside the game, at the game's time.
    pub(super) fn meet(&mut self, rival: Option<Box<Rival>>) {
        self.rival = rival;
        if let Some(rival) = &mut self.rival {
            rival.keep_up(self.game.played().now());
            self.view.race(&rival.finished);
        }
    }

    pub(super) fn is_rival_moving(&self) -> bool {
        let playing = self.rival.as_ref().filter(|rival| rival.next_change().is_some());
        playing.is_some_and(|it| {
            self.view.motion(it.played(), &RecentCues::default()) == Motion::Always
        })
    }
}

/// Draws the rival at the right, and fits the stage into the room that is left.
pub fn draw(play: &Play, rival: &Rival, scene: &mut Scene) {
    let (theme, mut room) = (scene.theme, scene.wide_stage(WIDEST));
    let spare = room.width - scene.px(STAGE.0);
    let panel = room.cut_right(spare.max(scene.px(PANEL))).inset(scene.px(8.0), 0);
    let height = (STAGE.1 * Scene::scale_in(room)) as i32 - scene.px(32.0);
    let panel = panel.centered(panel.width, height).shifted(-scene.px(4.0), 0);
    widgets::panel(scene, panel);

    let (unit, own) = play.view.progress(play.played(), Seat::FIRST);
    let theirs = play.view.progress(rival.played(), Seat::FIRST).1;
    let order = own.cmp(&theirs);
    let sign = if order.is_lt() {
        "-"
    } else if order.is_gt() {
        "+"
    } else {
        ""
    };
    let standing = match (rival.next_change(), rival.finished.status()) {
        (None, Status::Won) if wording::yardstick(&rival.finished) == Ranking::Time => {
            let mark = Summary::of(&rival.finished, Terms::default()).mark();
            format!("Finished in {}", wording::result(play.entry, mark, Ranking::Time))
        }
        (None, _) => format!("Ended on {}", grouped(theirs)),
        (Some(_), _) => format!("{} {}", capitalized(unit), grouped(theirs)),
    };
    let mut inside = panel.inset(scene.px(8.0), scene.px(14.0));
    let quiet = Text::body(theme.quiet).centered();
    let gap = Text::figure(color(theme, order)).centered();
    scene.text(
        inside.cut_top(scene.px(44.0)),
        &format!("{sign}{}", grouped(own.abs_diff(theirs))),
        gap,
    );
    scene.text(inside.cut_top(scene.px(24.0)), &format!("gap in {unit}"), quiet);
    scene.text(inside.cut_bottom(scene.px(24.0)), &standing, quiet);
    let name = Text::heading(theme.text).centered();
    scene.text(inside.cut_bottom(scene.px(28.0)), &capitalized(&rival.name), name);

    // The board would show how the day's game can be played.
    if play.is_first_try() {
        let words = "Its board is hidden, as this is your first try.";
        scene.paragraph(inside.centered(inside.width, scene.px(72.0)), words, quiet);
    } else {
        let cues = RecentCues::default();
        let hud = Hud { is_rival: true, ..Hud::new(rival.played(), Seat::FIRST, &cues) };
        play.view.draw_board(&hud, scene, inside.inset(0, scene.px(6.0)));
    }
    scene.fit_stage(room);
}

/// How the race came out, against the whole of the rival's game.
pub fn outcome(play: &Play, theme: &Theme) -> Option<(String, Color)> {
    let (rival, ranking) = (play.rival.as_ref()?, wording::yardstick(play.played()));
    let (own, theirs) =
        (play.summary().mark(), Summary::of(&rival.finished, Terms::default()).mark());
    let has_goal = ranking == Ranking::Time || play.played().setup().mode.levels > 0;
    let progress = |game| play.view.progress(game, Seat::FIRST).1;
    let gap = || wording::gap(play.entry, own, theirs, ranking);
    let (order, gap) = match (own.won, theirs.won, ranking) {
        _ if has_goal && own.won != theirs.won => (own.won.cmp(&theirs.won), None),
        (true, true, Ranking::Time) => (theirs.time.cmp(&own.time), gap()),
        (.., Ranking::Time) => (progress(play.played()).cmp(&progress(&rival.finished)), None),
        _ => (own.points.cmp(&theirs.points), gap()),
    };
    let place = match order {
        Ordering::Greater => "ahead of",
        Ordering::Equal => "level with",
        Ordering::Less => "behind",
    };
    let gap = gap.map(|gap| gap + " ").unwrap_or_default();
    Some((capitalized(&format!("{gap}{place} {}", rival.name)), color(theme, order)))
}

fn color(theme: &Theme, order: Ordering) -> Color {
    match order {
        Ordering::Greater => theme.hue(Hue::Green),
        Ordering::Equal => theme.text,
        Ordering::Less => theme.hue(Hue::Red),
    }
}
