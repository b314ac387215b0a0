//! Sources that do not compile for the way that they were saved.

use squares_core::text::has_bom;

use crate::failure::Failure;
use crate::grading::running::language::{Language, Source};
use crate::grading::running::process::Runner;
use crate::grading::running::program::Program;
use crate::grading::tasks::assessment::Cause;

/// What is wrong with the file of a source that does not compile, and the program without that.
pub fn mend(
    runner: Runner,
    source: &Source,
    languages: &[Language],
) -> Result<Option<(Cause, Option<Program>)>, Failure> {
    let (text, bytes) = (source.text(), &source.main.bytes);
    if text.trim().is_empty() {
        return Ok(Some((Cause::new("the file is empty", "Save it before you hand it in."), None)));
    } else if has_bom(bytes) && bytes[0] >= 0xfe {
        let cause = Cause::new("is saved as UTF-16", "Save the source as UTF-8.");
        return Ok(Some((cause, runner.rebuild(&source.with_text(text), &[])?)));
    } else if text.starts_with("{\\rtf") || text.starts_with("%PDF") || text.starts_with("PK\x03") {
        let advice = "Save the source as plain text, from an editor for programs.";
        return Ok(Some((Cause::new("is a document, not plain text", advice), None)));
    }
    let is_like_cpp =
        ["<iostream>", "<fstream>", "<cstdio>", "std::"].iter().any(|it| text.contains(it));
    let cpp = languages.iter().find(|language| language.name == "cpp");
    let Some(cpp) = cpp.filter(|_| source.language.name == "c" && is_like_cpp) else {
        return Ok(None);
    };
    let as_cpp = Source { language: cpp.clone(), ..source.with_text(text) };
    let cause = Cause::new("is C++ in a .c file", "A .c file is compiled as C.");
    Ok(runner.rebuild(&as_cpp, &[])?.map(|rebuilt| (cause, Some(rebuilt))))
}
