//! A game being played, and how it passes from phase to phase.

use std::path::PathBuf;
use std::time::Instant;

use squares_core::{Edge, Input, LiveGame, Millis, Playthrough, Ranking, Seat, Status};

use super::autosave::Autosave;
use super::count::Count;
use super::opponent;
use super::source::Source;
use super::story::{self, Story};
use crate::input::{HelpRow, Request};
use crate::launch::Rival;
use crate::shell::bindings::{Bindings, Detail};
use crate::shell::context::ShellContext;
use crate::shell::game_clock::GameClock;
use crate::shell::held_keys::HeldKeys;
use crate::shell::screen::Next;
use crate::shell::ui::rounds;
use crate::shell::{audio, fairness};
use crate::sound::Sound;
use crate::store::{Fact, Save, Summary, Terms};
use crate::view::{Context, Effect, GameEntry, Job, RecentCues, Seating, View};

pub(super) const SAVE_EVERY: Millis = 1000;
/// The clock's rate while computers finish a round among themselves.
const FAST_FORWARD: u64 = 8 * GameClock::REAL_TIME;

pub(super) enum Phase {
    Counting(Count),
    Running(GameClock),
    Paused,
    /// Paused, until the player says whether they meant it.
    Asking(Question),
    /// Since this moment.
    Ended(Instant),
    /// Left for another game, with nothing left to store.
    Abandoned,
}

#[derive(Clone, Copy)]
pub(super) enum Question {
    Restart,
    Quit,
}

pub struct Play {
    pub(super) entry: &'static GameEntry,
    pub(super) game: Source,
    /// The seat of the program of `--opponent`, if it has one.
    pub(super) bot: Option<Seat>,
    pub(super) cues: RecentCues,
    pub(super) view: Box<dyn View>,
    pub(super) phase: Phase,
    pub(super) bindings: Bindings,
    pub(super) help: Vec<HelpRow>,
    pub(super) held: HeldKeys,
    pub(super) autosave: Autosave,
    /// The game that is raced against.
    pub(super) rival: Option<Box<Rival>>,
    pub(super) story: Option<Job<Option<Story>>>,
    /// The clock's last reading, which goes on where game time has reached its limit.
    pub(super) reading: Millis,
    /// When the pause key was pressed in a room.
    pub(super) asked_to_leave: Option<Instant>,
}

impl Play {
    /// A new game, or one that is taken over from a replay.
    pub fn start(played: Playthrough, terms: Terms, shell: &mut ShellContext) -> Self {
        Self::begin(None, played, None, terms, shell)
    }

    /// The same, for a game whose start may be in a save already, or that has a rival.
    pub(super) fn begin(
        save: Option<PathBuf>,
        played: Playthrough,
        rival: Option<Box<Rival>>,
        terms: Terms,
        shell: &mut ShellContext,
    ) -> Self {
        shell.selection.follow(played.setup());
        let terms = fairness::terms_of_new(played.setup(), terms, shell);
        let played = fairness::with_owed_hint(played, shell);
        // Before `here`, which may add the releases of held keys.
        let replayed_inputs = played.input_count();
        let mut play = Self::here(played, terms, shell);
        play.autosave.replayed_inputs = replayed_inputs;
        play.meet(rival);
        match save {
            Some(_) => play.autosave.replace(save, play.game.played(), shell),
            None => play.autosave.save(play.game.played(), shell),
        }
        // Making the game took time, which is not the player's.
        shell.now = shell.clock.now();
        if play.played().now() > 0 || play.is_race() {
            play.resume(shell)
        } else {
            play.go(shell.now, shell)
        }
        play.carry_over_keys(shell);
        play
    }

    pub fn reopen(played: Playthrough, terms: Terms, save: Save, shell: &mut ShellContext) -> Self {
        // A copy can be played from again and again.
        let unranked = terms.unranked || save.is_copy && played.setup().mode.is_daily;
        let terms = fairness::terms_today(played.setup(), Terms { unranked, ..terms }, shell);
        let mut play = Self::here(fairness::with_owed_hint(played, shell), terms, shell);
        let rival = terms.rival.and_then(|kept| Rival::read(shell.store.open_rival(kept)?).ok());
        play.meet(rival.map(|(rival, _)| rival));
        play.autosave.is_reopened = true;
        play.autosave.replace((!save.is_copy).then_some(save.path), play.game.played(), shell);
        play
    }

    fn here(played: Playthrough, mut terms: Terms, shell: &mut ShellContext) -> Self {
        let seating = Seating::new(played.setup(), terms.seat);
        terms.seat = seating.own;
        let mut controllers = seating.computers(played.setup());
        let bot = opponent::start(played.setup(), &mut controllers, shell);
        // A best is against the computer of a known strength.
        terms.unranked |= bot.is_some();
        if played.setup().is_round() {
            terms.rounds.get_or_insert_with(rounds::new_match);
        }
        let game = Source::Here(LiveGame::new(played.listening(), controllers));
        let mut play = Self { bot, ..Self::paused(game, terms, shell) };
        let setup = play.game.played().setup();
        if play.entry.races_best && setup.mode.ranking == Ranking::Time {
            shell.store.best_game(setup).into_iter().for_each(|best| play.view.race(best));
        }
        // A game from the middle of play can have keys down.
        play.release_all();
        play
    }

    pub(super) fn paused(game: Source, terms: Terms, shell: &ShellContext) -> Self {
        let (played, entry) = (game.played(), shell.games.of(game.played().setup().kind));
        let bindings = match game.room() {
            Some(_) => Bindings::for_one(entry, played.setup(), shell.store.settings()),
            None => Bindings::new(entry, played.setup(), shell.store.settings()),
        };
        Self {
            entry,
            view: shell.view_of(played.setup()),
            phase: Phase::Paused,
            help: bindings.help(Detail::Main),
            bindings,
            held: HeldKeys::default(),
            autosave: Autosave::new(played, terms, shell),
            reading: played.now(),
            bot: None,
            rival: None,
            story: None,
            cues: RecentCues::default(),
            asked_to_leave: None,
            game,
        }
    }

    pub(super) fn played(&self) -> &Playthrough {
        self.game.played()
    }

    pub(super) fn seating(&self) -> Seating<'_> {
        match self.game.room() {
            Some(room) => Seating::in_room(room.seat, &room.names),
            None => Seating::new(self.played().setup(), self.autosave.terms.seat),
        }
    }

    /// How the game stands for the player.
    pub(super) fn status(&self) -> Status {
        self.played().status_of(self.seating().own)
    }

    pub(super) fn summary(&self) -> Summary {
        Summary::of(self.played(), self.autosave.terms)
    }

    pub(super) fn rebind(&mut self, shell: &ShellContext) {
        if self.game.room().is_some() {
            return;
        }
        self.bindings = Bindings::new(self.entry, self.played().setup(), shell.store.settings());
        shell.configure(self.view.as_mut(), self.entry);
        self.help = self.bindings.help(Detail::Main);
    }

    /// Whether the first moment counts, against the clock or another player.
    fn is_race(&self) -> bool {
        let mode = self.played().setup().mode;
        self.is_in_match()
            || self.rival.is_some()
            || mode.ranking == Ranking::Time
            || self.entry.races.contains(&mode.name)
    }

    pub(super) fn is_first_try(&self) -> bool {
        self.autosave.is_first_try(self.played())
    }

    /// Whether this is a round of a match that nobody has won yet.
    pub(super) fn is_in_match(&self) -> bool {
        self.autosave.terms.rounds.is_some_and(|rounds| rounds.winner().is_none())
    }

    /// Plays on, after a count if the game would move before the player has seen it.
    pub(super) fn resume(&mut self, shell: &mut ShellContext) {
        let played = self.played();
        let (at_start, is_timed) = (played.now() == 0, played.next_change().is_some());
        if !is_timed
            || !shell.store.settings().countdown
            || at_start && self.view.is_counting(played)
        {
            return self.go(shell.now, shell);
        }
        let is_alone = self.seating().is_alone();
        self.phase =
            Phase::Counting(Count::new(shell.now, is_alone && !(at_start && self.is_race())));
    }

    /// Lets game time run from `origin`.
    pub(super) fn go(&mut self, origin: Instant, shell: &mut ShellContext) {
        self.reading = self.played().now();
        self.phase = Phase::Running(GameClock::new(origin, self.reading, GameClock::REAL_TIME));
        self.notice_end(shell);
    }

    pub(super) fn catch_up(&mut self, shell: &mut ShellContext) -> Next {
        if let Phase::Counting(count) = &mut self.phase {
            if shell.now < count.end() {
                shell.play(count.advance(shell.now).then_some(Sound::Count));
                return Next::Stay;
            }
            let (end, held) = (count.end(), count.held(self.game.played().setup()));
            self.go(end, shell);
            held.into_iter().for_each(|(code, input)| self.input(input, Some(code)));
        }
        let Phase::Running(clock) = self.phase else { return Next::Stay };
        if self.game.room().is_some() {
            return self.update_view(shell);
        }
        let before = std::mem::replace(&mut self.reading, clock.read(shell.now));
        if self.only_computers_are_left() {
            // A machine that cannot keep up must not fall ever further behind.
            self.reading = self.reading.min(before + SAVE_EVERY);
            self.phase = Phase::Running(GameClock::new(shell.now, self.reading, FAST_FORWARD));
        }
        if let Source::Here(game) = &mut self.game {
            game.advance_to(self.reading);
            opponent::report_events(game, self.bot, shell);
        }
        let is_due = before / SAVE_EVERY != self.reading / SAVE_EVERY;
        if is_due && !self.played().has_ended() && !shell.store.is_busy() {
            self.autosave.save(self.game.played(), shell);
        }
        self.update_view(shell)
    }

    /// Whether the people have been out of the round for long enough to see that they are.
    /// So must a bot be, as it needs its time to think.
    fn only_computers_are_left(&self) -> bool {
        let out_since = |seat| self.played().survivors()?.out_since(seat);
        let has_seen = |time| time + 1500 <= self.played().now();
        let people = self.seating().people().map(|(_, seat)| seat);
        people.chain(self.bot).all(|seat| out_since(seat).is_some_and(has_seen))
    }

    pub(super) fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Counting(_) | Phase::Running(_))
    }

    pub(super) fn halt(&mut self, phase: Phase, shell: &ShellContext) {
        if self.is_under_way() {
            self.release_all();
            self.autosave.save(self.game.played(), shell);
        }
        self.phase = phase;
    }

    fn notice_end(&mut self, shell: &mut ShellContext) {
        if !matches!(self.phase, Phase::Running(_)) || !self.game.confirmed().has_ended() {
            return;
        }
        self.release_all();
        self.phase = Phase::Ended(shell.now);
        if !self.entry.draws_own_end {
            let raced = self.rival.as_deref();
            self.story = Some(story::tell(self.game.confirmed(), self.seating(), raced, shell));
        }
        shell.play(audio::of_end(self.played(), self.seating()));
        if let Some(places) = self.played().places() {
            self.autosave.terms.rounds.get_or_insert_with(rounds::new_match).add(places.winner());
        }
        if self.game.room().is_some() {
            return;
        }
        if let Some(next) = self.played().next_level(shell.seed()) {
            shell.selection.follow(&next);
        }
        let has_next = self.entry.carries_over || self.is_in_match();
        let next_game = has_next.then(|| self.next_game(shell)).flatten();
        self.autosave.end(self.game.played(), next_game, shell);
    }

    /// The next round or level, which is quick to make.
    fn next_game(&self, shell: &ShellContext) -> Option<Playthrough> {
        let (played, seed) = (self.played(), shell.seed());
        let next =
            if self.is_in_match() { Some(played.again(seed)) } else { played.next_level(seed) };
        Playthrough::new(shell.store.settings().with_handling(next?)).ok()
    }

    /// Starts the next round or level.
    pub(super) fn go_on(&mut self, shell: &mut ShellContext) -> Option<Self> {
        let mut terms = Terms { rival: None, ..self.autosave.terms };
        terms.unranked &= self.entry.carries_over;
        let next = self.next_game(shell)?;
        Some(Self::begin(self.autosave.next_save.take(), next, None, terms, shell))
    }

    pub(super) fn restart(&mut self, shell: &mut ShellContext) -> Next {
        let again = self.played().again(shell.seed());
        if !matches!(self.phase, Phase::Ended(_)) {
            self.release_all();
            self.autosave.give_up(self.game.played(), &again, shell);
            if self.autosave.has_moved(self.played())
                && !std::mem::replace(&mut shell.knows_of_saves, true)
            {
                shell.notify("The game before is kept in Saved games.".into());
            }
        } else if self.is_in_match() {
            shell.notify("The match before is kept in Saved games.".into());
        }
        self.phase = Phase::Abandoned;
        let Terms { unranked, chosen_seed, rounds, seat, .. } = self.autosave.terms;
        let (setup, has_carried) = (self.played().setup(), self.played().opening_score() > 0);
        // The clock starts anew on a puzzle that the player has had time to think about.
        let is_same_puzzle = setup.mode.ranking == Ranking::Time && again.text.is_some();
        if is_same_puzzle && !unranked {
            shell.notify("A second try at a puzzle sets no best.".into());
        }
        let is_seen = !self.entry.ranks_restarts || setup.mode.is_daily || is_same_puzzle;
        let (unranked, chosen_seed) =
            (is_seen || unranked && has_carried, chosen_seed && has_carried);
        let rounds = rounds.map(rounds::rematch);
        Next::Start(again, Terms { unranked, chosen_seed, rounds, ..Terms::in_seat(seat) })
    }

    /// Calls the view, and does what it asks for.
    pub(super) fn with_view(
        &mut self,
        shell: &mut ShellContext,
        call: impl FnOnce(&mut dyn View, &Playthrough, &mut Context),
    ) -> Next {
        let mut context = Context::new(&*shell.runner);
        call(self.view.as_mut(), self.game.played(), &mut context);
        let mut next = Next::Stay;
        for effect in context.into_effects() {
            match effect {
                Effect::Act(action) => {
                    self.game.input(Input::new(self.seating().own, Edge::Tap, &action));
                    if self.played().merit().hinted {
                        shell.store.note(Fact::Hinted, self.played().setup());
                    }
                }
                Effect::Notice(text) => shell.notify(text),
                Effect::Copy(text) => shell.requests.push(Request::Copy(text)),
                Effect::Paste => shell.requests.push(Request::Paste),
                Effect::Offer(setup) => shell.offer(setup),
                Effect::Start(setup) => {
                    shell.notices.withdraw_remark();
                    next = Next::Start(setup, Terms::default());
                }
                Effect::StartWith(option, value) => {
                    let setup = self.played().again(shell.seed()).with(option, value);
                    next = Next::Start(setup, Terms::default());
                }
            }
        }
        self.rival.iter_mut().for_each(|rival| rival.keep_up(self.game.played().now()));
        for cues in self.game.exchange(shell.room.as_mut()) {
            shell.play(audio::of_cues(self.entry, self.seating(), &cues));
            self.cues.add(cues, self.game.played().now());
        }
        self.notice_end(shell);
        next
    }

    pub(super) fn update_view(&mut self, shell: &mut ShellContext) -> Next {
        self.with_view(shell, |view, played, context| view.update(played, context))
    }
}
