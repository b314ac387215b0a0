//! Where confinement gets in a right program's way, which must not earn it a 0.

use squares_core::text::decode;

use super::language::Source;
use crate::grading::clipped;

/// What a program is told when the sandbox refuses it something.
const REFUSALS: [&str; 3] = ["Permission denied", "Operation not permitted", "AccessDenied"];
/// Ways to name a file in /tmp. C says nothing when it cannot have one.
const SHARED_TEMP: [&str; 3] = ["\"/tmp/", "P_tmpdir", "tmpnam("];

/// A source that may call C's `tmpfile`, with one that works confined.
pub(super) fn with_own_tmpfile(source: &Source) -> Option<Source> {
    (source.language.is_c_family() && mentions(source, "tmpfile"))
        .then(|| source.linked_with("squares-tmpfile.c", include_str!("tmpfile.c")))
}

/// Why a confined program that earned nothing gets no mark, if confinement may be the cause.
pub fn excuse(source: Option<&Source>, errors: &[u8]) -> Option<String> {
    let errors = decode(errors);
    let refusal = errors.lines().find(|line| REFUSALS.iter().any(|words| line.contains(words)));
    let uses_temp = || SHARED_TEMP.iter().any(|words| source.is_some_and(|it| mentions(it, words)));
    let sign = refusal.or_else(|| uses_temp().then_some("it uses /tmp"))?;
    let sign = clipped(sign.trim(), 120);
    Some(format!("confinement may have stopped it ({sign}), so read it and mark it by hand"))
}

fn mentions(source: &Source, words: &str) -> bool {
    source.files().any(|file| decode(&file.bytes).contains(words))
}
