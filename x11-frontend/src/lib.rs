//! `squares`: the games in an X11 window. ARCHITECTURE.md has the map.

mod event_loop;
mod games;
mod input;
mod launch;
mod link;
mod paint;
mod platform;
mod shell;
mod sound;
mod store;
#[cfg(test)]
mod tests;
mod view;
mod widgets;
mod x11;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use squares_core::Rng;
use squares_core::text::printable;

use launch::{Arguments, Launch};
use paint::{Art, Hue, THEMES};
use platform::Sleeper;
pub use shell::StartBot;
use shell::{Host, Shell, SystemClock};
use sound::SystemSpeaker;
use store::Store;
use view::Threads;
use widgets::Logo;
use x11::Display;

/// The command line's description, for manual pages and shell completions.
pub fn command() -> clap::Command {
    Arguments::command(games::ALL)
}

/// Runs the program. It starts no process but through `start_bot`.
pub fn main(start_bot: StartBot) -> ExitCode {
    let result = match command().try_get_matches() {
        Ok(given) => run(given, start_bot),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let message = error.to_string();
            let cause = message.lines().next().unwrap_or_default().trim_start_matches("error: ");
            Err(format!("{cause}; see --help").into())
        }
    };
    result.map_or_else(
        |error| {
            complain(&error.to_string());
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(given: clap::ArgMatches, start_bot: StartBot) -> Result<(), Box<dyn Error>> {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let arguments = Arguments::new(given, games::ALL)?;
    let scale = arguments.scale;
    let program = program.file_stem().unwrap_or_default().to_string_lossy();
    let launch = Launch::new(arguments, &program, games::ALL)?;
    let icon = Logo { size: 48, color: THEMES[0].hue(Hue::Orange), backdrop: THEMES[0].ground };
    let mut display = Display::open(scale, icon.paint(), complain)?;
    let sleeper = Sleeper::new()?;
    display.stop_waiting_on(sleeper.signals());
    let host = Host {
        games: games::ALL,
        store: Store::open(platform::folders(), games::ALL, sleeper.waker()),
        clock: Box::new(SystemClock),
        seeds: Rng::new(RandomState::new().hash_one(())),
        runner: Box::new(Threads(sleeper.waker())),
        speaker: Box::new(SystemSpeaker::new(sleeper.waker())),
        start_bot,
        waker: Some(sleeper.waker()),
        user: platform::user(),
        print: Box::new(complain),
    };
    let mut shell = Shell::new(launch, host);
    let ended = event_loop::run(&mut display, &mut shell, &sleeper);
    shell.close();
    sleeper.die_of_pending_signal();
    Ok(ended?)
}

/// Writes one line to stderr, which may be gone with the terminal.
fn complain(message: &str) {
    let _ = writeln!(std::io::stderr(), "squares: {}", printable(message));
}
