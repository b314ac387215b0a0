//! `--opponent`, with bots that need no process.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;

use squares_core::games::tetris::Bot;
use squares_core::{Link, Millis};

use super::home::{Home, Recorded};
use super::rig::{Rig, launch};

/// Our own bot, which under the name `crashing` ends after its greeting.
struct InProcess {
    bot: Option<Bot>,
    unread: VecDeque<String>,
}

pub fn start(command: &str) -> io::Result<Box<dyn Link>> {
    let bot = (command != "crashing").then(Bot::default);
    Ok(Box::new(InProcess { bot, unread: [Bot::greeting()].into() }))
}

impl Link for InProcess {
    fn send(&mut self, line: String) {
        if let Some(Ok(ControlFlow::Continue(answer))) =
            self.bot.as_mut().map(|bot| bot.hear(&line))
        {
            self.unread.extend(answer);
        }
    }

    fn receive(&mut self, within: Millis) -> Result<Option<String>, String> {
        assert_eq!(within, 0, "the window never waits for a bot");
        let line = self.unread.pop_front();
        if line.is_none() && self.bot.is_none() { Err("it ended".into()) } else { Ok(line) }
    }

    fn sleep(&mut self, _: Millis) {
        panic!("the window never waits for a bot");
    }

    fn end(&mut self) {}
}

#[test]
fn a_bot_takes_the_computers_seat_at_its_pace_and_through_a_pause() {
    let mut rig = Rig::new("--opponent sound-bot --strength 4");
    rig.start()
        .wait(100)
        .is("Tetris")
        .shows("Your opponent is \"Squares\".")
        .shows("Bot Your opponent");
    rig.keys("Space p").wait(60_000).start().wait(1000);
    let Recorded { record, state } = rig.finish();
    assert_eq!(state["opponent"]["placed"], record.end / 600);
    assert!(record.end >= 1100 && !record.to_string().contains("sound-bot"));
}

#[test]
fn the_clock_does_not_race_while_a_bot_is_still_in() {
    let mut rig = Rig::new("--opponent sound-bot --mode computer --seats 3 --strength 1");
    rig.start().keys(&"Space ".repeat(30)).shows("3rd").wait(2000).wait(100).wait(1000);
    assert!(rig.finish().record.end < 3500);
}

#[test]
fn a_forfeit_is_shown_and_printed_and_sets_no_best() {
    let mut rig = Rig::new("--opponent crashing");
    rig.start().wait(1500).shows("The opponent forfeits: it ended").shows("You won");
    let home = rig.home.clone();
    assert_eq!(rig.quit(), "The opponent forfeits: it ended\n");
    assert!(home.stored("bests").is_empty());
}

#[test]
fn a_mode_with_no_seat_for_a_bot_refuses_the_flag() {
    for mode in ["--game snake --mode computer", "--game tetris --mode sprint"] {
        let refusal = launch(&Home::new(), &format!("{mode} --opponent bot")).err().unwrap();
        assert!(refusal.ends_with("cannot be played with --opponent"), "{refusal}");
    }
}
