//! What a sanitizer, Python or Java says of a run that went wrong, and on which line.

use squares_core::text::decode;

use crate::grading::clipped;
use crate::grading::running::language::Source;

pub const OVERFLOW: (&str, &str) =
    ("array overflow", "The program reads or writes past an end of an array.");
const BAD_POINTER: (&str, &str) = (
    "uses a null or invalid pointer",
    "Set each pointer before it is used, and check what fopen and malloc return.",
);
const NO_ADDRESS: (&str, &str) = (
    "gives scanf no address",
    "It needs the place to put the number in: write &number, not number.",
);

/// Words in a report, and what they mean. The first that are found count.
#[rustfmt::skip]
const SIGNS: &[(&[&str], (&str, &str))] = &[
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
        ("stops with an exception", "Run it on the input shown to see the whole message.")),
];

/// A fault at a line of the main source.
pub struct Trace {
    pub kind: &'static str,
    pub advice: &'static str,
    pub line: usize,
    code: String,
    /// The report's own words, which may quote the input.
    pub said: Option<String>,
}

impl Trace {
    pub fn detail(&self) -> String {
        let said: String = self.said.iter().map(|it| format!(", {}", clipped(it, 100))).collect();
        format!("line {}{said}: {}", self.line, self.code)
    }
}

/// The module that Python says it could not import.
pub fn missing_module(errors: &[u8]) -> Option<String> {
    let errors = decode(errors);
    let name = errors.lines().last()?.strip_prefix("ModuleNotFoundError: No module named ")?;
    Some(clipped(name, 80))
}

/// The fault that a run's standard error reports, if that names a line of the student's own.
pub fn reported(errors: &[u8], source: &Source) -> Option<Trace> {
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
    Some(Trace { kind, advice, line: number, code, said })
}
