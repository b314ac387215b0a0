//! What keeps a source that may be right from compiling here: Windows' own C, and characters that
//! came with pasted text. Each is named only where the compiler complained of it.

use squares_core::text::decode;

use super::language::{Source, SourceFile};
use super::process::Run;

const WINDOWS_HEADERS: &str = "conio.h windows.h io.h direct.h dos.h process.h tchar.h crtdbg.h \
    stdafx.h pch.h";
const WINDOWS_FUNCTIONS: &str = "fopen_s freopen_s scanf_s fscanf_s sscanf_s printf_s fprintf_s \
    sprintf_s gets_s strcpy_s strncpy_s strcat_s strtok_s memcpy_s errno_t getch _getch getche \
    _getche kbhit _kbhit clrscr Sleep itoa _itoa _countof _tmain";

/// Characters that look like plain ones, or like nothing.
const PASTED: [(&str, &str); 4] = [
    ("\u{2018}\u{2019}\u{201a}\u{201c}\u{201d}\u{201e}", "a curly quote"),
    ("\u{a0}\u{2002}\u{2003}\u{2007}\u{2009}\u{202f}\u{3000}", "a no-break or wide space"),
    ("\u{2010}\u{2011}\u{2013}\u{2014}\u{2212}", "a dash in place of a minus"),
    ("\u{ad}\u{200b}\u{200c}\u{200d}\u{2060}\u{feff}", "an invisible character"),
];

pub struct Obstacle {
    pub name: &'static str,
    pub advice: &'static str,
    pub detail: String,
}

/// What the compiler stopped at in this run, if it is one of those.
pub fn obstacle(source: &Source, compiler: &Run) -> Option<Obstacle> {
    let said = decode(&compiler.errors);
    // The compiler also quotes lines of the source, each after its number and a bar.
    let is_complaint = |line: &&str| {
        (line.to_lowercase().contains("error") || line.contains("undefined reference"))
            && !line.contains(" | ")
    };
    let complaints: Vec<_> = said.lines().filter(is_complaint).collect();
    let windows = source.language.is_c_family().then(|| windows_only(&complaints)).flatten();
    windows.or_else(|| pasted(source, &said, &complaints))
}

fn windows_only(complaints: &[&str]) -> Option<Obstacle> {
    const UNKNOWN: [&str; 7] = [
        "No such file",
        "not found",
        "undefined reference",
        "undeclared",
        "not declared",
        "implicit declaration",
        "unknown type",
    ];
    // After a semicolon comes what the compiler suggests instead.
    let complaints = complaints.iter().filter_map(|line| line.split(';').next());
    let unknown = complaints.filter(|line| UNKNOWN.iter().any(|words| line.contains(words)));
    let words =
        unknown.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)));
    let is_header = |word: &str| WINDOWS_HEADERS.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let is_function = |word: &str| WINDOWS_FUNCTIONS.split(' ').any(|it| it == word);
    let mut found: Vec<_> = words.filter(|word| is_header(word) || is_function(word)).collect();
    found.sort_unstable();
    found.dedup();
    (!found.is_empty()).then(|| Obstacle {
        name: "uses what only Windows has",
        advice: "Keep to standard C, such as stdio.h with fopen, fscanf and getchar.",
        detail: found.join(", "),
    })
}

fn pasted(source: &Source, said: &str, complaints: &[&str]) -> Option<Obstacle> {
    // In a comment or a string they do no harm, and then no compiler speaks of a character.
    complaints.iter().find(|line| line.contains("stray") || line.contains("character"))?;
    let in_file = |file: &SourceFile, name: &str| {
        decode(&file.bytes).lines().zip(1..).find_map(|(line, number)| {
            let (_, kind) = line.chars().find_map(|c| PASTED.iter().find(|it| it.0.contains(c)))?;
            let places = [format!("{name}:{number}:"), format!("{name}\", line {number}\n")];
            places.iter().any(|it| said.contains(it)).then(|| format!("line {number}: {kind}"))
        })
    };
    let in_companion =
        |file: &SourceFile| Some(format!("{}, {}", file.name, in_file(file, &file.name)?));
    let in_main = [source.file_name(), source.main.name.clone()];
    let detail = in_main.iter().find_map(|name| in_file(&source.main, name));
    Some(Obstacle {
        name: "has characters pasted from a document",
        advice: "Word processors and web pages change quotes, spaces and minus signs. Type them \
                 again in an editor for programs.",
        detail: detail.or_else(|| source.companions.iter().find_map(in_companion))?,
    })
}
