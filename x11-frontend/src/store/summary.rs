//! A stored record's last line: a comment that sums it up, so that the menus need not replay every
//! game to list them.

use squares_core::{Choice, Merit, Millis, Mode, Playthrough, Seat, Setup, Status};

use super::Mark;
use super::terms::{self, Terms};
use crate::view::{GameEntry, Seating};

/// How a stored game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub mode: String,
    /// 0 if it is not a built-in level.
    pub level: u32,
    /// The value of the mode's main choice; `-` if it has none.
    choice: String,
    /// The name and value of each further choice that is not at its default.
    further: Vec<(String, String)>,
    pub speed: u32,
    pub won: bool,
    pub stars: u8,
    /// Whether it was won without the hints that were on offer.
    pub unaided: bool,
    pub score: u64,
    pub time: Millis,
    /// See [`Mark::pieces`].
    pieces: Option<usize>,
    faults: Option<usize>,
    /// In a level, how much of the score came from earlier ones. None if the line does not say.
    pub(super) carried: Option<u64>,
    pub terms: Terms,
}

impl Summary {
    /// A game that has yet to begin.
    pub fn at_start(setup: &Setup) -> Self {
        let further = further_choices(setup).map(|(name, value)| (name.into(), value.into()));
        Self {
            mode: setup.mode.name.into(),
            level: setup.level.unwrap_or(0),
            choice: main_choice(setup).map_or("-", |(_, value)| value).into(),
            further: further.collect(),
            speed: setup.speed,
            ..Self::default()
        }
    }

    /// How the game stands for the player who has it on these terms.
    pub fn of(played: &Playthrough, terms: Terms) -> Self {
        let Merit { stars, unaided, pieces, faults, clock_start, .. } = played.merit();
        let seat = Seating::new(played.setup(), terms.seat).own;
        Self {
            won: played.status_of(seat) == Status::Won,
            stars: stars.unwrap_or(0),
            unaided,
            score: played.score_of(seat).unwrap_or(0),
            time: played.now().saturating_sub(clock_start),
            pieces,
            faults,
            carried: played.setup().level.map(|_| played.opening_score()),
            terms,
            ..Self::at_start(played.setup())
        }
    }

    /// How its seats are filled, given its mode.
    pub fn seating(&self, mode: &Mode) -> Seating<'static> {
        let chosen = self.further.iter().find(|(name, _)| name == Choice::SEATS.option);
        let count = chosen.and_then(|(_, count)| count.parse().ok());
        let count = count.filter(|count| (1..=Seat::MOST).contains(count));
        Seating::of(mode, count.unwrap_or(mode.seats), self.terms.seat)
    }

    pub fn mark(&self) -> Mark {
        let points = self.score.saturating_sub(self.carried.unwrap_or(0));
        let Self { won, stars, time, pieces, faults, .. } = *self;
        Mark { won, stars, points, time, pieces, faults }
    }

    /// What sets it apart from the games of its mode that it is not ranked with: `level 3, speed 5`.
    pub fn variant(&self, entry: &GameEntry) -> String {
        let own = entry.kind.mode(&self.mode).and_then(Mode::main_choice);
        let parts = ((self.level > 0).then(|| format!("level {}", self.level)).into_iter())
            .chain(own.map(|choice| format!("{} {}", choice.option, self.choice)))
            .chain(self.further.iter().map(|(name, value)| format!("{name} {value}")))
            .chain(entry.has_speed.then(|| format!("speed {}", self.speed)))
            .chain(self.terms.chosen_seed.then(|| "chosen seed".into()));
        Vec::from_iter(parts).join(", ")
    }

    /// Whether this game is better than `other`, or than no game at all.
    pub fn beats(&self, other: Option<&Self>, mode: &Mode) -> bool {
        // With as many stars, a win without hints comes first.
        let rank = |game: &Self| Some((game.stars, game.unaided, game.mark().rank(mode)?));
        (self.won || !mode.is_played_to_win()) && rank(self) > other.and_then(rank)
    }

    pub(super) fn line(&self) -> String {
        let Self { mode, level, choice, speed, won, stars, score, time, terms, .. } = self;
        let setup = format!("mode {mode} level {level} choice {choice} speed {speed}");
        let further: String = (self.further.iter().map(|(name, value)| format!(" {name} {value}")))
            .chain(self.carried.map(|points| format!(" carried {points}")))
            .chain(self.pieces.map(|count| format!(" pieces {count}")))
            .chain(self.faults.map(|count| format!(" faults {count}")))
            .chain(terms.late.then(|| " late true".into()))
            .chain(self.unaided.then(|| " unaided true".into()))
            .chain(terms.unranked.then(|| " unranked true".into()))
            .chain(terms.chosen_seed.then(|| " seed chosen".into()))
            .chain(terms.rival.map(|number| format!(" rival {number}")))
            .chain((terms.seat != Seat::FIRST).then(|| format!(" seat {}", terms.seat.number())))
            .chain(terms.rounds.map(|rounds| format!(" match {}", terms::spell_match(rounds))))
            .collect();
        format!("# {setup} won {won} stars {stars} score {score} time {time}{further}\n")
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        let words: Vec<_> = line.strip_prefix("# ")?.split(' ').collect();
        let (pairs, []) = words.as_chunks() else { return None };
        let (&[["mode", mode], [_, level], [_, choice], [_, speed]], pairs) =
            pairs.split_first_chunk()?
        else {
            return None;
        };
        let (&[[_, won], [_, stars], [_, score], [_, time]], further) =
            pairs.split_first_chunk()?;
        let mut summary = Self {
            mode: mode.into(),
            level: level.parse().ok()?,
            choice: choice.into(),
            speed: speed.parse().ok()?,
            won: won.parse().ok()?,
            stars: stars.parse().ok()?,
            score: score.parse().ok()?,
            time: time.parse().ok()?,
            ..Self::default()
        };
        for &[name, value] in further {
            match name {
                "carried" => summary.carried = Some(value.parse().ok()?),
                "pieces" => summary.pieces = Some(value.parse().ok()?),
                "faults" => summary.faults = Some(value.parse().ok()?),
                "late" => summary.terms.late = value.parse().ok()?,
                "unaided" => summary.unaided = value.parse().ok()?,
                "unranked" => summary.terms.unranked = value.parse().ok()?,
                "seed" => summary.terms.chosen_seed = true,
                "rival" => summary.terms.rival = Some(value.parse().ok()?),
                "seat" => summary.terms.seat = Seat::numbered(value.parse().ok()?)?,
                "match" => summary.terms.rounds = Some(terms::parse_match(value)?),
                _ => summary.further.push((name.into(), value.into())),
            }
        }
        Some(summary)
    }
}

/// The name and value of the mode's main choice.
pub(super) fn main_choice(setup: &Setup) -> Option<(&str, &str)> {
    let option = setup.mode.main_choice()?.option;
    Some((option, setup.chosen(option)?))
}

/// The other choices that are not at their defaults. So a mode can gain a choice, and its stored
/// games keep their names and summaries. An idle choice may hold any text, even from a room's
/// host, so only known values get as far as a file's name.
pub(super) fn further_choices(setup: &Setup) -> impl Iterator<Item = (&str, &str)> {
    let further = setup.choices().filter(|(choice, _)| Some(*choice) != setup.mode.main_choice());
    further
        .filter(|(choice, value)| *value != choice.default && choice.values.contains(value))
        .map(|(choice, value)| (choice.option, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(stars: u8, time: Millis) -> Summary {
        let (mode, choice) = ("easy".into(), "9".into());
        Summary { mode, choice, speed: 5, won: true, stars, time, ..Summary::default() }
    }

    #[test]
    fn a_summary_reads_back() {
        let (rounds, rival, seat) = (terms::parse_match("5:2:1:4"), Some(7), Seat::SECOND);
        let terms = Terms { unranked: true, chosen_seed: true, late: true, rival, rounds, seat };
        for text in ["5:2:1:4", "3:0:0:0", "3:0:1:0:2:5"] {
            assert_eq!(terms::parse_match(text).map(terms::spell_match).as_deref(), Some(text));
        }
        for summary in [
            won(2, 99),
            Summary {
                carried: Some(50),
                pieces: Some(3),
                faults: Some(2),
                unaided: true,
                terms,
                ..won(1, 7)
            },
        ] {
            assert_eq!(Summary::parse(summary.line().trim_end()), Some(summary));
        }
    }

    #[test]
    fn further_choices_follow_the_released_line_and_are_at_their_defaults_without_it() {
        let entry = GameEntry::new(&squares_core::games::sudoku::KIND, "", &[], |_, _| {});
        let released = "# mode easy level 0 choice 16 speed 5 won true stars 2 score 0 time 99";
        for (more, variant) in
            [("", "size 16, speed 5"), (" regions x", "size 16, regions x, speed 5")]
        {
            let line = format!("{released}{more}");
            let summary = Summary::parse(&line).unwrap();
            assert_eq!(
                (summary.variant(&entry).as_str(), summary.line().trim_end()),
                (variant, &*line)
            );
        }
        assert_eq!(Summary::parse(&format!("{released} regions")), None);
    }

    #[test]
    fn the_text_of_an_idle_choice_is_in_no_files_name() {
        let versus = Setup::new(&squares_core::games::tetris::KIND).in_mode(Mode::VERSUS).unwrap();
        let odd = versus.clone().with(Choice::STRENGTH, "x/../../y");
        assert_eq!(Summary::at_start(&odd), Summary::at_start(&versus));
    }

    #[test]
    fn more_stars_beat_a_quicker_time() {
        let easy = &squares_core::games::sudoku::KIND.modes[0];
        let beats = |a: Summary, b| a.beats(Some(&b), easy);
        assert!(beats(won(3, 900), won(1, 5)) && !beats(won(1, 5), won(3, 900)));
        assert!(beats(won(3, 899), won(3, 900)) && !beats(won(3, 900), won(3, 900)));
    }
}
