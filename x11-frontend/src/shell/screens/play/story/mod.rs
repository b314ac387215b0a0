//! The story of a finished game, which is worked out on a job while its results show.

mod retrace;

use std::time::Duration;

use squares_core::Playthrough;

use crate::launch::Rival;
use crate::shell::context::ShellContext;
use crate::view::{Job, Seating};
use retrace::Side;
pub use retrace::Story;

#[derive(Default)]
pub struct Teller {
    job: Option<Job<Option<Story>>>,
    story: Story,
}

impl Teller {
    pub fn start(
        played: &Playthrough,
        seating: Seating,
        raced: Option<&Rival>,
        shell: &ShellContext,
    ) -> Self {
        let (own, entry) = (seating.own, shell.games.of(played.setup().kind));
        // The figures are in the order of the tally, and of more than two only the people's.
        let mut listed =
            if seating.count() == 2 { (entry.sides)(seating) } else { seating.sides() };
        listed.retain(|seat| seating.count() <= 2 || seating.is_person(*seat));
        let raced =
            raced.map(|it| Side { name: it.name.clone(), played: it.finished.clone(), seat: own });
        let rival = raced.or_else(|| {
            let places = played.places()?;
            let seat = seating.seats().skip(1).min_by_key(|seat| places.of(*seat))?;
            Some(Side { name: seating.name(seat), played: played.clone(), seat })
        });
        let new_view = entry.mode(played.setup().mode).view;
        let played = played.clone();
        let job = Job::start(&*shell.runner, Duration::ZERO, move |should_stop| {
            Story::of(&*new_view(), &played, (own, &listed), rival, should_stop)
        });
        Self { job: Some(job), ..Self::default() }
    }

    pub fn update(&mut self) {
        if let Some(story) = self.job.as_ref().and_then(Job::take).flatten() {
            self.story = story;
        }
    }

    /// It is empty until the job is done.
    pub fn story(&self) -> &Story {
        &self.story
    }
}
