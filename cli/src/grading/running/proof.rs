//! Trying the confinement with programs of our own, before any student's depends on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use squares_core::text::decode;

use super::build::{Built, no_compiler};
use super::confinement::{Confinement, refusal};
use super::language::{Language, Source, SourceFile};
use super::process::{Ending, Run, Runner};
use super::program::{InputMethod, Program};
use super::tools::WHERE_TO_INSTALL;
use crate::failure::Failure;
use crate::grading::clipped;
use crate::platform::{self, Interrupts};

/// Ours are no test of speed, whatever `--timeout` is.
const TIMEOUT: Duration = Duration::from_secs(60);
/// Each probe does what the exam asks of any program: it reads squares1.txt and prints. It prints
/// what it read.
const DROPS: &[u8] = b"4\n";
const PROBES: [(&str, &str); 4] = [
    ("c", include_str!("probes/probe.c")),
    ("cpp", include_str!("probes/probe.cpp")),
    ("python", include_str!("probes/probe.py")),
    ("java", include_str!("probes/Probe.java")),
];
const WRITES_INSIDE: &str = r#"read drop < squares1.txt && echo "$drop" > own && echo "$drop""#;
const WRITES_OUTSIDE: &str = r#"echo changed > "$0/kept"; echo new > "$0/new""#;

/// A confinement, as [`Confinement::new`] makes it, that was seen to hold, and to let right programs
/// in these `languages` work.
pub fn proven(
    tools: &[PathBuf],
    private: &[&Path],
    for_one: bool,
    mut languages: Vec<&Language>,
    interrupts: &Interrupts,
) -> Result<Confinement, Failure> {
    let mut confinement = Confinement::new(tools, private, for_one)?;
    let runner = Runner { timeout: TIMEOUT, interrupts, confinement: Some(&confinement) };
    runner.prove_walls(&confinement)?;
    languages.sort_by_key(|language| &language.name);
    languages.dedup_by_key(|language| &language.name);
    let mut unusable = Vec::new();
    for language in languages {
        unusable.extend(runner.try_out(language)?.map(|why| (language.name.clone(), why)));
    }
    confinement.unusable = unusable;
    Ok(confinement)
}

impl Runner<'_> {
    fn prove_walls(self, confinement: &Confinement) -> Result<(), Failure> {
        let outside = self.scratch()?;
        let kept = outside.path().join("kept");
        fs::write(&kept, DROPS).map_err(|error| outside.failure(error))?;
        // Where there are file rules it is those that are tried, and not the folder's mode.
        outside.share(confinement.user.filter(|_| confinement.has_file_rules))?;
        let shell = |script: &str| {
            let words = ["/bin/sh".into(), "-c".into(), script.into(), outside.path().into()];
            self.probe(&Program { words: words.into(), ..Program::default() })
        };
        let inside = shell(WRITES_INSIDE)?;
        if !passes(&inside) {
            return Err(refusal(&format!("a right program of ours failed ({})", said(&inside))));
        }
        shell(WRITES_OUTSIDE)?;
        if outside.path().join("new").exists() || !fs::read(kept).is_ok_and(|it| it == DROPS) {
            return Err(refusal("a program of ours could write outside its folder"));
        }
        Ok(())
    }

    /// Why a language's programs get no mark, if a right one of ours does not work. For a rubric's
    /// own language we have none, but an empty one shows whether its commands start.
    fn try_out(self, language: &Language) -> Result<Option<String>, Failure> {
        let text = PROBES.iter().find(|(name, _)| *name == language.name).map(|(_, text)| *text);
        let main = SourceFile::new("squares", text.unwrap_or_default().into());
        let source = Source { language: language.clone(), main, companions: vec![], origin: None };
        let run = match self.build(&source, &[])? {
            Built::NotMarked(why) => return Ok(Some(why)),
            Built::Refused(_) if text.is_none() => return Ok(None),
            Built::Refused(run) => run,
            Built::Program(program) => self.probe(&program)?,
        };
        let works = match run.ending {
            Ending::Exit(code) if text.is_none() => !platform::is_not_found(code),
            _ => passes(&run),
        };
        if works {
            return Ok(None);
        }
        let said = said(&run);
        let cause =
            format!("confined, a right program of ours failed ({said}). {WHERE_TO_INSTALL}");
        no_compiler(language, &cause).map(Some)
    }

    fn probe(self, program: &Program) -> Result<Run, Failure> {
        Ok(self.run_on(program, ("squares1.txt", DROPS.into()), 0, InputMethod::FileOnly)?.0)
    }
}

/// By the rule for students. A warning that a runtime adds to the output would cost them all marks.
fn passes(run: &Run) -> bool {
    let rest = run.output.strip_prefix(DROPS);
    run.ending == Ending::Exit(0) && rest.is_some_and(|rest| rest.iter().all(|it| *it == b'\n'))
}

/// The start of what a run that failed said, or else how it ended.
fn said(run: &Run) -> String {
    let said = if run.errors.is_empty() { &run.output } else { &run.errors };
    let said = decode(said).split_whitespace().collect::<Vec<_>>().join(" ");
    match &run.ending {
        Ending::NotStarted(cause) => {
            format!("{cause}; {} must allow programs", platform::TEMP_VARIABLE)
        }
        Ending::Crash(signal) => signal.clone(),
        _ if said.is_empty() => "it did not say why".into(),
        _ => clipped(&said, 300),
    }
}
