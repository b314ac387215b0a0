//! The loop: take events, move the game on, draw if it is time, and sleep.

mod pacer;

use std::time::{Duration, Instant, SystemTime};

use x11rb::errors::ConnectionError;

use crate::input::Event;
use crate::platform::Sleeper;
use crate::shell::Shell;
use crate::x11::{Display, Drawn, Error};
use pacer::Pacer;

/// Waking this much later than planned means that the process was not running.
const OVERSLEPT: Duration = Duration::from_millis(1500);

/// Runs until the player quits, a signal comes or the server goes.
pub fn run(display: &mut Display, shell: &mut Shell, sleeper: &Sleeper) -> Result<(), Error> {
    let mut pacer = Pacer::new(shell.fps(), display.round_trip(), Instant::now());
    let mut sleep = Sleep::begin(None);
    let mut events = Vec::new();
    // Whether the picture may be out of date, and whether it must not wait for the beat.
    let (mut stale, mut urgent) = (true, true);
    loop {
        let now = Instant::now();
        if sleeper.signals().was_stopped() | sleep.overslept(now) | pacer.is_cut_off(now) {
            shell.interrupt();
        }
        if urgent || pacer.is_awaiting() {
            shell.hold_clock(now);
        }
        stale |= shell.advance(now);
        for event in events {
            urgent |= event == Event::Resized;
            if event == Event::FrameShown {
                pacer.shown(now);
            } else {
                stale |= shell.handle(event);
            }
        }
        if shell.has_quit() || sleeper.signals().told_to_end() {
            return Ok(());
        }
        for request in shell.take_requests() {
            stale |= display.perform(request)?.is_some_and(|refusal| shell.handle(refusal));
        }
        display.set_title(shell.title())?;

        pacer.set_fps(shell.fps());
        shell.set_link_thin(pacer.is_thin() && display.can_preload());
        urgent |= shell.take_new_screen();
        let moving = shell.is_moving() && !pacer.is_awaiting();
        let due = urgent || if moving { now >= pacer.next_beat() } else { stale };
        if due && pacer.has_room(now) {
            let drawn = display.draw(shell.theme(), moving, |scene| shell.draw(scene))?;
            if drawn != Drawn::Nothing {
                pacer.sent(now);
                shell.count_frame();
            }
            if urgent && drawn == Drawn::Much {
                pacer.await_last();
            }
            (stale, urgent) = (false, false);
        }
        let can_preload = !stale && !urgent && pacer.is_slow_and_idle() && shell.can_preload();
        let (theme, in_bulk) = (shell.theme(), shell.waits_for_pictures());
        let preloading =
            can_preload && display.preload(theme, in_bulk, |scene| shell.preload(scene))?;
        // The last frame of the hidden game may start the game.
        let busy = preloading || in_bulk && !shell.waits_for_pictures();

        // With no room on the link, or the clock held, it is the server's receipt that wakes us.
        let running = !urgent && !pacer.is_awaiting();
        let beat = (running && moving && pacer.has_room(now)).then(|| pacer.next_beat());
        let change = shell.deadline().filter(|_| running);
        events = display.events()?;
        let wakings =
            [beat, change, shell.room_deadline(), display.deadline(), busy.then_some(now)];
        sleep = Sleep::begin(wakings.into_iter().flatten().min());
        if events.is_empty() {
            stale |=
                sleeper.sleep(display.stream(), sleep.length()).map_err(ConnectionError::from)?;
            events = display.events()?;
        }
    }
}

/// A sleep, with what is needed to tell afterwards whether the machine slept too.
struct Sleep {
    start: Instant,
    /// Unlike `Instant`, the calendar's clock runs on while the machine is suspended.
    calendar_start: SystemTime,
    end: Option<Instant>,
}

impl Sleep {
    fn begin(end: Option<Instant>) -> Self {
        Self { start: Instant::now(), calendar_start: SystemTime::now(), end }
    }

    fn length(&self) -> Option<Duration> {
        self.end.map(|end| end - self.start)
    }

    fn overslept(&self, now: Instant) -> bool {
        let slept = self.calendar_start.elapsed().unwrap_or_default().max(now - self.start);
        self.length().is_some_and(|planned| slept > planned + OVERSLEPT)
    }
}
