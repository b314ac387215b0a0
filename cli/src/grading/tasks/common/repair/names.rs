//! Names that the compiler does not know: Windows' own, and those whose header is not included.

use super::draft::Draft;
use super::scanf;
use crate::grading::tasks::common::portability::{WINDOWS_NAMES, windows_only};

/// The modules that a Python program may have forgotten to import.
const MODULES: &str =
    "bisect collections copy functools heapq itertools math os re string sys time";
/// How the names of C's own types start, and their headers.
const TYPES: [(&str, &str); 4] =
    [("bool'", "stdbool.h"), ("FILE'", "stdio.h"), ("size_t'", "stddef.h"), ("uint", "stdint.h")];

/// Takes out Windows' headers, and defines its names in standard C.
pub fn leave_windows(draft: &mut Draft) {
    let unknown = if draft.language.is_c_family() { windows_only(draft.said) } else { Vec::new() };
    for name in unknown {
        let definition = WINDOWS_NAMES.iter().find(|(it, _)| *it == name).map(|(_, it)| *it);
        if let Some(rest) = definition.filter(|it| !it.is_empty() && draft.has_word(name)) {
            draft.add_line(&format!("#define {name}{rest}"));
            scanf::drop_sizes(draft, name);
        }
        for (at, _) in draft.text.match_indices(name).filter(|_| definition.is_none()) {
            let (start, end) = (draft.line_before(at), at + name.len());
            let words: String = start.split_whitespace().collect();
            if ["#include<", "#include\""].contains(&&*words) {
                let closer = usize::from(draft.text[end..].starts_with(['>', '"']));
                draft.replace(at - start.len()..end + closer, "");
            }
        }
    }
}

/// Adds the `#include` that the compiler suggests, or the like of it in Java and Python.
pub fn include(draft: &mut Draft) {
    let has = |words: &str| draft.complaints.iter().any(|it| it.words.contains(words));
    if draft.language.is_python() {
        for name in MODULES.split(' ') {
            let is_missed = draft.said.contains(&format!("name '{name}' is not defined"));
            if is_missed
                && draft.tokens.windows(2).any(|it| [it[0].text, it[1].text] == [name, "."])
            {
                draft.add_line(&format!("import {name}"));
            }
        }
    } else if draft.language.is_java() && has("cannot find symbol") {
        // They must follow the name of the package.
        let end = draft.tokens.iter().find(|it| it.text == ";" && draft.has_word("package"));
        let imports =
            "import java.io.*; import java.math.*; import java.nio.file.*; import java.util.*;";
        match end {
            Some(end) if !draft.text.contains(imports) => {
                draft.insert(end.end(), &format!(" {imports}"))
            }
            Some(_) => {}
            None => draft.add_line(imports),
        }
    } else if draft.language.is_c_family() && !draft.complaints.is_empty() {
        let notes =
            draft.said.lines().filter(|it| it.contains(" note: ") && it.contains("include"));
        let headers = notes.filter_map(|note| Some(note.rsplit_once('<')?.1.split_once('>')?.0));
        let mut headers: Vec<_> = headers.collect();
        // g++ knows the header of only some names, but has one that includes all the others.
        let is_unknown =
            ["not declared", "not a member of 'std'", "incomplete type"].into_iter().any(has);
        if headers.is_empty() && is_unknown && draft.language.name == "cpp" {
            headers.push("bits/stdc++.h");
        }
        // Nor does gcc name the header of a type in every place.
        let unknown = TYPES.iter().filter(|(name, _)| has(&format!("unknown type name '{name}")));
        headers.extend(unknown.map(|(_, header)| *header));
        headers.iter().for_each(|header| draft.add_line(&format!("#include <{header}>")));
    }
}

/// Only Windows' C++ lets `main` be void.
pub fn int_main(draft: &mut Draft) {
    let is_refused = draft.complaints.iter().any(|it| it.words.contains("main' must return 'int'"));
    let pair = draft.tokens.windows(2).find(|it| [it[0].text, it[1].text] == ["void", "main"]);
    if let Some(void) = pair.filter(|_| is_refused).map(|it| it[0]) {
        draft.replace(void.at..void.end(), "int");
    }
}
