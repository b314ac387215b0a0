//! How a finished game compares with the best before it.

use squares_core::Ranking;

use super::state::Play;
use crate::shell::ui::wording;

pub struct Verdict {
    pub words: String,
    pub is_best: bool,
}

pub fn verdict(play: &Play) -> Option<Verdict> {
    let (setup, game) = (play.played().setup(), play.summary());
    let (ranking, old) = (setup.mode.ranking, play.autosave.best.as_ref());
    if ranking == Ranking::Unranked || setup.mode.levels > 0 && setup.level.is_none() {
        return None;
    }
    if play.autosave.terms.unranked {
        return Some(Verdict { words: "Not ranked".into(), is_best: false });
    }
    let is_best = game.beats(old, ranking);
    let Some((mark, best)) = old.map(|best| (game.mark(), best.mark())) else {
        return Some(Verdict {
            words: if is_best { "A new best!" } else { "No best yet" }.into(),
            is_best,
        });
    };
    let (shown, gap) =
        (wording::result(play.entry, best, ranking), wording::gap(play.entry, mark, best, ranking));
    if let Some(best) =
        old.filter(|best| mark.won && best.stars == mark.stars && best.unaided != game.unaided)
    {
        let words = if best.unaided { "The best needed no hints" } else { "A new best!" };
        return Some(Verdict { words: words.into(), is_best });
    }
    let needs_win = ranking == Ranking::Time || setup.level.is_some();
    let is_like = mark.stars == best.stars && (mark.won == best.won || !needs_win);
    let words = match (is_best, gap.filter(|_| is_like)) {
        (true, Some(gap)) => format!("A new best, by {gap}!"),
        (true, None) => "A new best!".into(),
        (false, _) if needs_win && !best.won => "No win yet".into(),
        (false, Some(gap)) => format!("{gap} behind the best, {shown}"),
        (false, None) if is_like => "Equal to the best".into(),
        (false, None) if mark.won => format!("The best, {shown}, has more stars"),
        (false, None) if ranking == Ranking::Time => format!("The best is a win in {shown}"),
        (false, None) => format!("The best is a win with {shown}"),
    };
    Some(Verdict { words, is_best })
}
