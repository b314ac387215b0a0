//! What keeps a source that may be right from compiling here: Windows' own C, and characters that
//! came with pasted text. Each is named only where the compiler complained of it.

use squares_core::text::decode;

use crate::grading::running::language::{Source, SourceFile};
use crate::grading::running::process::Run;
use crate::grading::tasks::assessment::Cause;

const WINDOWS_HEADERS: &str = "conio.h windows.h io.h direct.h dos.h process.h tchar.h crtdbg.h \
    stdafx.h pch.h";
/// Windows' own names, each with a macro that does the same, if there is one. Nobody watches the
/// screen, so what only waits or draws does nothing.
#[rustfmt::skip]
pub const WINDOWS_NAMES: &[(&str, &str)] = &[
    ("fopen_s", "(file, name, mode) (!(*(file) = fopen(name, mode)))"),
    ("freopen_s", "(file, name, mode, old) (!(*(file) = freopen(name, mode, old)))"),
    ("scanf_s", " scanf"), ("fscanf_s", " fscanf"), ("sscanf_s", " sscanf"),
    ("printf_s", " printf"), ("fprintf_s", " fprintf"), ("sprintf_s", " snprintf"),
    ("gets_s", r#"(s, size) (fgets(s, size, stdin) ? ((s)[strcspn(s, "\n")] = 0, s) : NULL)"#),
    ("strcpy_s", "(to, size, from) (!strcpy(to, from))"),
    ("strcat_s", "(to, size, from) (!strcat(to, from))"),
    ("memcpy_s", "(to, size, from, count) (!memcpy(to, from, count))"),
    ("strtok_s", " strtok_r"), ("stricmp", " strcasecmp"), ("_stricmp", " strcasecmp"),
    ("getch", " getchar"), ("_getch", " getchar"), ("getche", " getchar"), ("_getche", " getchar"),
    ("kbhit", "() 1"), ("_kbhit", "() 1"), ("clrscr", "() (void)0"), ("Sleep", "(time) (void)(time)"),
    ("SetConsoleOutputCP", "(page) 1"), ("SetConsoleTextAttribute", "(screen, colour) 1"),
    ("GetStdHandle", "(which) 0"), ("HANDLE", " void *"), ("STD_OUTPUT_HANDLE", " 0"),
    ("SetConsoleCP", "(page) 1"), ("CP_UTF8", " 65001"),
    ("errno_t", " int"), ("__int64", " long long"), ("_tmain", " main"), ("_TCHAR", " char"),
    ("_countof", "(array) (sizeof(array) / sizeof *(array))"),
    ("strncpy_s", ""), ("itoa", ""), ("_itoa", ""),
];

/// Characters that look like a plain one, or like nothing.
pub const PASTED: [(&str, &str, &str); 5] = [
    ("\u{201c}\u{201d}\u{201e}", "\"", "a curly quote"),
    ("\u{2018}\u{2019}\u{201a}", "'", "a curly quote"),
    ("\u{a0}\u{2002}\u{2003}\u{2007}\u{2009}\u{202f}\u{3000}", " ", "a no-break or wide space"),
    ("\u{2010}\u{2011}\u{2013}\u{2014}\u{2212}", "-", "a dash in place of a minus"),
    ("\u{ad}\u{200b}\u{200c}\u{200d}\u{2060}\u{feff}", "", "an invisible character"),
];

/// What the compiler stopped at in this run, if it is one of those.
pub fn obstacle(source: &Source, compiler: &Run) -> Option<Cause> {
    let said = decode(&compiler.errors);
    let found = if source.language.is_c_family() { windows_only(&said) } else { Vec::new() };
    if found.is_empty() {
        return pasted(source, &said);
    }
    let advice = "Keep to standard C, such as stdio.h with fopen, fscanf and getchar.";
    Some(Cause::new("uses what only Windows has", advice).with(found.join(", ")))
}

/// The compiler also quotes lines of the source, each after its number and a bar.
fn complaints(said: &str) -> impl Iterator<Item = &str> {
    said.lines().filter(|line| {
        (line.to_lowercase().contains("error") || line.contains("undefined reference"))
            && !line.contains(" | ")
    })
}

/// The headers and names of Windows that the compiler said it does not know.
pub fn windows_only(said: &str) -> Vec<&str> {
    const UNKNOWN: [&str; 8] = [
        "No such file",
        "not found",
        "undefined reference",
        "undeclared",
        "not declared",
        "implicit declaration",
        "unknown type",
        "not name a type",
    ];
    // After a semicolon comes what the compiler suggests instead.
    let complaints = complaints(said).filter_map(|line| line.split(';').next());
    let unknown = complaints.filter(|line| UNKNOWN.iter().any(|words| line.contains(words)));
    let words =
        unknown.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)));
    let is_header = |word: &str| WINDOWS_HEADERS.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let is_function = |word: &str| WINDOWS_NAMES.iter().any(|(it, _)| *it == word);
    let mut found: Vec<_> = words.filter(|word| is_header(word) || is_function(word)).collect();
    found.sort_unstable();
    found.dedup();
    found
}

fn pasted(source: &Source, said: &str) -> Option<Cause> {
    // In a comment or a string they do no harm, and then no compiler speaks of a character.
    complaints(said).find(|line| line.contains("stray") || line.contains("character"))?;
    let in_file = |file: &SourceFile, name: &str| {
        decode(&file.bytes).lines().zip(1..).find_map(|(line, number)| {
            let (.., kind) =
                line.chars().find_map(|c| PASTED.iter().find(|it| it.0.contains(c)))?;
            let places = [format!("{name}:{number}:"), format!("{name}\", line {number}\n")];
            places.iter().any(|it| said.contains(it)).then(|| format!("line {number}: {kind}"))
        })
    };
    let in_companion =
        |file: &SourceFile| Some(format!("{}, {}", file.name, in_file(file, &file.name)?));
    let in_main = [source.file_name(), source.main.name.clone()];
    let detail = in_main.iter().find_map(|name| in_file(&source.main, name));
    let detail = detail.or_else(|| source.companions.iter().find_map(in_companion))?;
    let advice = "Word processors and web pages change quotes, spaces and minus signs. Type them \
                  again in an editor for programs.";
    Some(Cause::new("has characters pasted from a document", advice).with(detail))
}
