//! What a sanitizer, Python or Java says of a run that went wrong, and on which line.

use squares_core::text::decode;

use super::mistake::Mistake;
use crate::grading::clipped;
use crate::grading::running::language::Source;

pub const NEWLINE_AS_COLUMN: (&str, &str) =
    ("takes a newline for a column", "Reading by characters gives the line ends too: skip them.");
const OVERFLOW: (&str, &str) = (
    "array overflow",
    "The program reads or writes past an end of an array. Rows go from 0 to 15 and columns from 0 \
     to 9, and a file can have any number of drops: play each as it is read.",
);
const BAD_POINTER: (&str, &str) = (
    "uses a null or invalid pointer",
    "Set each pointer before it is used, and check what fopen and malloc return.",
);
const NO_ADDRESS: (&str, &str) = (
    "gives scanf no address",
    "It needs the place to put the number in: write &column, not column.",
);

/// Words in a report, and what they mean. The first that are found count.
#[rustfmt::skip]
const SIGNS: &[(&[&str], (&str, &str))] = &[
    // -38 is '\n' - '0'.
    (&["index -38 out of bounds"], NEWLINE_AS_COLUMN),
    (&["out of bounds", "buffer-overflow", "buffer-underflow", "IndexError", "OutOfBounds",
        "insufficient space"], OVERFLOW),
    (&["stack-overflow", "RecursionError", "StackOverflowError"],
        ("runs out of stack", "A function calls itself without end, or a local array is too big.")),
    (&["use-after", "double-free", "bad-free", "attempting free"],
        ("uses memory that it has given back", "Free or close each thing once, after its last use.")),
    (&["division by zero", "ZeroDivisionError", "/ by zero"],
        ("divides by zero", "Check the divisor first.")),
    (&["null pointer", "SEGV", "NullPointerException"], BAD_POINTER),
    (&["squares: still running"],
        ("a loop never ends", "This line was still being run when the time was up: check what is \
        meant to end the loop around it.")),
    (&["runtime error:"],
        ("undefined behaviour", "C gives this operation no meaning, so anything may follow it.")),
    (&["Traceback (most recent", "Exception in thread"],
        ("stops with an exception", "Run it on the drops shown to see the whole message.")),
];

/// The module that Python says it could not import.
pub fn missing_module(errors: &[u8]) -> Option<String> {
    let errors = decode(errors);
    let name = errors.lines().last()?.strip_prefix("ModuleNotFoundError: No module named ")?;
    Some(clipped(name, 80))
}

/// The fault that a run's standard error reports, if that names a line of the student's own.
pub fn reported(errors: &[u8], source: &Source) -> Option<Mistake> {
    let errors = decode(errors);
    let has = |sign: &&str| errors.contains(sign);
    // A file that did not open crashes scanf too, but in a read.
    let (kind, advice) = match ["SEGV", "WRITE memory access", "scanf"].iter().all(has) {
        true => NO_ADDRESS,
        false => SIGNS.iter().find(|(signs, _)| signs.iter().any(has))?.1,
    };
    let names = [source.file_name(), source.main.name.clone()];
    let number = |line: &str| {
        let rest = names.iter().find_map(|name| Some(line.split_once(name.as_str())?.1))?;
        let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()
    };
    // Python lists the innermost call last, and the others first.
    let is_python = errors.contains("Traceback (most recent");
    let mut numbers = errors.lines().filter_map(number);
    let number = if is_python { numbers.next_back() } else { numbers.next() }?;
    let code = clipped(source.text().lines().nth(number.checked_sub(1)?)?.trim(), 80);

    let said = |line: &str| {
        let after = |start| Some(line.split_once(start)?.1);
        after("runtime error: ").or(after("\"main\" ")).map(String::from)
    };
    let said = if is_python {
        errors.lines().last().map(Into::into)
    } else {
        errors.lines().find_map(said)
    };
    let said = said.map(|said| format!(", {}", clipped(&said, 100))).unwrap_or_default();
    let mistake = Mistake { line: Some(number), ..Mistake::new(kind, advice) };
    Some(mistake.with(format!("line {number}{said}: {code}")))
}
