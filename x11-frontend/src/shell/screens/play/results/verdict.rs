//! How a finished game compares with the best before it.

use squares_core::Ranking;

use crate::shell::screens::play::state::Play;
use crate::shell::ui::wording;
use crate::store::Summary;

pub struct Verdict {
    pub words: String,
    pub is_best: bool,
}

pub fn verdict(play: &Play) -> Option<Verdict> {
    let (setup, game) = (play.played().setup(), play.summary());
    if setup.mode.ranking == Ranking::Unranked || setup.mode.levels > 0 && setup.level.is_none() {
        return None;
    }
    // A daily game has no rival but the part of it that was played before a break.
    let old = play.autosave.best.as_ref().filter(|_| !setup.mode.is_daily);
    let is_best = !game.terms.unranked && game.beats(old, setup.mode);
    let words = match (setup.date(), old) {
        _ if game.terms.unranked => "Not ranked".into(),
        (Some(date), _) if is_best => format!("Your result for {date}"),
        (Some(_), _) => "A restart will not count".into(),
        (None, Some(best)) => comparison(play, &game, best, is_best),
        (None, None) if is_best => "A new best!".into(),
        (None, None) => "No best yet".into(),
    };
    let is_apart = game.terms.chosen_seed && !game.terms.unranked;
    Some(Verdict { words: if is_apart { format!("Chosen seed: {words}") } else { words }, is_best })
}

fn comparison(play: &Play, game: &Summary, old: &Summary, is_best: bool) -> String {
    let (mode, mark, best) = (play.played().setup().mode, game.mark(), old.mark());
    if mark.won && best.stars == mark.stars && old.unaided != game.unaided {
        return if old.unaided { "The best needed no hints" } else { "A new best!" }.into();
    }
    let shown = wording::result(play.entry, best, mode.ranking);
    let gap = wording::gap(play.entry, mark, best, mode.ranking);
    let needs_win = mode.ranking == Ranking::Time || mode.is_played_to_win();
    let is_like = mark.stars == best.stars && (mark.won == best.won || !needs_win);
    match (is_best, gap.filter(|_| is_like)) {
        (true, Some(gap)) => format!("A new best, by {gap}!"),
        (true, None) => "A new best!".into(),
        (false, _) if needs_win && !best.won => "No win yet".into(),
        (false, Some(gap)) => format!("{gap} behind the best, {shown}"),
        (false, None) if is_like => "Equal to the best".into(),
        (false, None) if mark.won => format!("The best, {shown}, has more stars"),
        (false, None) if mode.ranking == Ranking::Time => format!("The best is a win in {shown}"),
        (false, None) => format!("The best is a win with {shown}"),
    }
}
