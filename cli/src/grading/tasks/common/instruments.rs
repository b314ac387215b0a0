//! Other builds of a program, which show more of what it does.

use std::time::Duration;

use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::running::process::Runner;
use crate::grading::running::program::Program;

pub const ZEROED: &str = "-ftrivial-auto-var-init=zero";
const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Leaks do no harm here.
const SANITIZER_OPTIONS: &str = "detect_leaks=0";
/// What a sanitized run gets on top of the timeout. Looking up a line is slow, and a mark can
/// depend on that line, so this is enough on a busy machine too.
const SANITIZER_TIME: Duration = Duration::from_secs(25);

/// What `no_waiting.c` does, as the first line of a Python program.
const NO_WAITING_IN_PYTHON: &str = "import signal, sys, time; \
    sys.stdout.reconfigure(line_buffering=True); time.sleep = lambda _: None; \
    signal.setitimer(signal.ITIMER_PROF, 0.2)\n";

/// A C or C++ program with the sanitizers, and a runner with time for them. If it `hangs`, it
/// reports the line on which it does so.
pub fn sanitized<'a>(
    runner: Runner<'a>,
    source: &Source,
    hangs: bool,
) -> Result<Option<(Runner<'a>, Program)>, Failure> {
    let watched = match hangs {
        true => source.linked_with("squares-watchdog.c", include_str!("watchdog.c")),
        false => source.clone(),
    };
    // Rubbish in a variable would be reported as the overflow that it leads to. Older compilers
    // cannot rule that out.
    let built = match runner.rebuild(&watched, &[&SANITIZERS[..], &[ZEROED]].concat())? {
        None => runner.rebuild(&watched, &SANITIZERS)?,
        built => built,
    };
    let Some(mut program) = built else { return Ok(None) };
    program.environment.push(("ASAN_OPTIONS", SANITIZER_OPTIONS.into()));
    Ok(Some((Runner { timeout: runner.timeout + SANITIZER_TIME, ..runner }, program)))
}

/// The program with no buffer and no sleeping, and a timer that soon ends it.
pub fn without_waiting(runner: Runner, source: &Source) -> Result<Option<Program>, Failure> {
    let changed = if source.language.is_c_family() {
        source.linked_with("squares-no-waiting.c", include_str!("no_waiting.c"))
    } else if source.language.is_python() {
        source.with_text(NO_WAITING_IN_PYTHON.to_string() + &source.text())
    } else {
        return Ok(None);
    };
    runner.rebuild(&changed, &[])
}
