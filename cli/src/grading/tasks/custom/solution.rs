//! The marker's solution, which must be sound before anyone is held to it.

use squares_core::text::{TextError, decode};

use super::folder::{Folder, MAX_BYTES};
use super::trier::Trier;
use crate::failure::Failure;
use crate::grading::clipped;
use crate::grading::running::build::Built;
use crate::grading::running::language::Source;
use crate::grading::running::process::{Ending, Run, Runner};
use crate::grading::tasks::common::first_faulty_line;
use crate::grading::tasks::common::words::{first_error, how_it_ended};
use crate::source;

/// Fills in the right output of each case.
pub fn run(
    runner: Runner,
    trier: &Trier,
    solution: &Source,
    folder: &mut Folder,
) -> Result<(), Failure> {
    let path = folder.path.join(&solution.main.name);
    for secret in folder.cases.iter().map(|case| &case.path).chain([&path]) {
        runner.confinement.map_or(Ok(()), |it| it.check_hides(secret, &folder.path))?;
    }
    let file = source::Source(&path);
    let refuse = |cause: String| Err(file.refusal(format!("{cause}. Nothing was marked.")));
    let program = match runner.build(solution, &[])? {
        Built::Program(program) => program,
        Built::Refused(run) => {
            let cause = format!("it does not compile: {}. Nothing was marked.", first_error(&run));
            let line = first_faulty_line(solution, &run.errors);
            return Err(file.failure(TextError { line, ..TextError::whole(cause) }));
        }
        Built::NotMarked(why) => return refuse(why),
    };
    for case in &mut folder.cases {
        let Run { ending, output, errors } = trier.run(runner, &program, case, MAX_BYTES / 2)?;
        case.expected = decode(&output);
        let input = case.path.display();
        if ending != Ending::Exit(0) {
            let said = decode(&errors).lines().last().map(|it| format!(": {}", clipped(it, 200)));
            let (how, said) = (how_it_ended(&ending), said.unwrap_or_default());
            return refuse(format!("on {input} it {how}{said}"));
        } else if !trier.trial(runner, &program, case)?.is_right() {
            // No program could match a solution that does not match itself.
            return refuse(format!("on {input} it prints something else each time"));
        }
    }
    if folder.cases.iter().all(|case| case.expected.trim().is_empty()) {
        let advice = "If it reads a file, name that as input under [task] in rubric.toml";
        return refuse(format!("it prints nothing for any case. {advice}"));
    }
    Ok(())
}
