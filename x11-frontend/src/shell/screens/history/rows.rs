//! The rows of the list of recent games, in which the rounds of a match are one.

use squares_core::{Match, Mode, Seat};

use crate::store::PastGame;

pub struct Row {
    /// The places of its games in the history, the newest first.
    pub games: Vec<usize>,
    /// If it is a match: how that stood after the newest, and the player's seat.
    pub tally: Option<(Match, Seat)>,
}

impl Row {
    pub fn of(game: usize) -> Self {
        Self { games: vec![game], tally: None }
    }

    /// `lost 0–2`, against the rival with the most wins.
    pub fn standing(&self) -> Option<String> {
        let (tally, own) = self.tally?;
        let rivals = Seat::all(Seat::MOST).filter(|seat| *seat != own);
        let most = rivals.map(|seat| tally.wins(seat)).max()?;
        let word = tally.winner().map_or("at", |winner| if winner == own { "won" } else { "lost" });
        Some(format!("{word} {}–{most}", tally.wins(own)))
    }
}

/// The newest first, as the `games` are. A match that was saved may have others between its rounds,
/// so a round joins the latest match that stood as it must have before that round.
pub fn rows(games: &[PastGame], mode: &Mode) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (index, game) in games.iter().enumerate().rev() {
        let terms = if mode.seats > 1 { game.terms() } else { Default::default() };
        let leads_here = |row: &Row| {
            row.tally.zip(terms.rounds).is_some_and(|((before, seat), after)| {
                (before.winner(), before.wins_needed()) == (None, after.wins_needed())
                    && before.rounds() + 1 == after.rounds()
                    && before.wins(seat) + u32::from(game.mark.won) == after.wins(terms.seat)
                    && games[row.games[0]].variant == game.variant
            })
        };
        let goes_on = terms.rounds.is_some_and(|tally| tally.rounds() > 1);
        let earlier = goes_on.then(|| rows.iter().rposition(leads_here)).flatten();
        let mut row =
            Row { tally: terms.rounds.map(|tally| (tally, terms.seat)), ..Row::of(index) };
        row.games.extend(earlier.map_or(Vec::new(), |place| rows.remove(place).games));
        rows.push(row);
    }
    rows.reverse();
    rows
}
