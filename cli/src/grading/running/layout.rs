//! A program's files, written where its compiler or interpreter will find them.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use squares_core::text::{decode, has_bom};

use super::language::{Source, SourceFile, is_header, java_package};

/// A file in folders with longer names than these is put at the top.
const MAX_NAME: usize = 255;
const MAX_PATH: usize = 512;

/// The words of a command that stand for something of each program's own.
pub const PLACEHOLDERS: [&str; 5] = ["{sources}", "{source}", "{program}", "{folder}", "{class}"];

/// The paths are from the `top` of the build's folder.
pub struct Layout<'a> {
    pub source: &'a Source,
    top: &'a Path,
    pub main: PathBuf,
    /// The companions that were written, those nearest to the main file first.
    others: Vec<(&'a SourceFile, PathBuf)>,
}

impl<'a> Layout<'a> {
    pub fn write(source: &'a Source, top: &'a Path) -> io::Result<Self> {
        use ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, NotADirectory};

        let main = folder_of(source, &source.main).join(source.file_name());
        // C takes any encoding but UTF-16, which is a mistake that has its own diagnosis.
        let is_c = source.language.is_c_family();
        let bytes =
            if is_c { Cow::from(&source.main.bytes) } else { in_utf8(source, &source.main) };
        create(&top.join(&main), &bytes)?;

        let mut companions: Vec<_> = source.companions.iter().collect();
        companions.sort_by_key(|file| distance(&file.folders, &source.main.folders));
        let mut others = Vec::new();
        for file in companions {
            let path = folder_of(source, file).join(&file.name);
            match create(&top.join(&path), &in_utf8(source, file)).map_err(|it| (it.kind(), it)) {
                Ok(()) => others.push((file, path)),
                // The name is taken, or is none that a file can have here.
                Err((AlreadyExists | NotADirectory | InvalidFilename | InvalidInput, _)) => {}
                Err((_, error)) => return Err(error),
            }
        }
        Ok(Self { source, top, main, others })
    }

    /// Where the compiler runs: beside the main file, or above Java's packages.
    pub fn working_folder(&self) -> &Path {
        self.main.parent().filter(|_| !self.source.language.is_java()).unwrap_or(Path::new(""))
    }

    pub fn path(&self, from_top: &Path) -> PathBuf {
        self.top.join(from_top).components().collect()
    }

    /// A command's words, with its [`PLACEHOLDERS`] filled in.
    pub fn expand(&self, words: &[String], sources: &[OsString], main: &Path) -> Vec<OsString> {
        let folder = self.path(self.working_folder());
        let expand = |word: &String| match word.as_str() {
            "{sources}" => sources.to_vec(),
            "{source}" => vec![main.into()],
            "{program}" => vec![folder.join("squares-program").into()],
            "{folder}" => vec![folder.clone().into()],
            "{class}" => vec![self.source.main_class().into()],
            _ => vec![word.into()],
        };
        words.iter().flat_map(expand).collect()
    }

    /// The lists of sources that may make up the program, the likeliest first: those beside the main
    /// file, those of every folder, and that file alone. The others may be drafts or tests.
    pub fn source_lists(&self) -> Vec<Vec<OsString>> {
        let (mut names, main) = (BTreeSet::new(), &self.source.main);
        let parts = self.others.iter().filter(|(file, _)| self.source.compiles(&file.name));
        let parts: Vec<_> = parts.filter(|(file, _)| names.insert(&file.name)).collect();
        let beside = parts.iter().take_while(|(file, _)| file.folders == main.folders).count();
        let mut counts = vec![beside];
        counts.extend([parts.len(), 0].into_iter().filter(|count| *count != beside));
        let list = |count| {
            let paths = [&self.main].into_iter().chain(parts[..count].iter().map(|(_, path)| path));
            paths.map(|path| self.argument(path)).collect()
        };
        counts.into_iter().map(list).collect()
    }

    /// Options that let C find a header in any folder, as the student's own project did. These come
    /// after the system's, so that none of its headers is replaced.
    pub fn include_options(&self) -> Vec<OsString> {
        let headers = self.others.iter().filter(|(file, _)| is_header(&file.name));
        let (mut seen, is_c) = (BTreeSet::new(), self.source.language.is_c_family());
        let is_spread = self.others.iter().any(|(_, path)| path.parent() != self.main.parent());
        let folders = headers.flat_map(|(_, path)| path.ancestors().skip(1));
        let folders = folders.filter(|folder| is_c && is_spread && seen.insert(*folder));
        folders.flat_map(|folder| ["-idirafter".into(), self.argument(folder)]).collect()
    }

    /// The full name of a Python script that imports by `from .`, and so runs only as a module.
    pub fn python_module(&self) -> Option<String> {
        let is_relative = |line: &str| line.trim_start().starts_with("from .");
        let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
        let path = self.main.with_extension("");
        let names = path.iter().rev().map_while(|name| name.to_str().filter(is_name));
        let mut names: Vec<_> = names.collect();
        names.reverse();
        let is_module = names.len() > 1 && self.source.text().lines().any(is_relative);
        (self.source.language.is_python() && is_module).then(|| names.join("."))
    }

    /// A path as the compiler is given it.
    fn argument(&self, path: &Path) -> OsString {
        let folder = self.working_folder();
        as_argument(&match path.strip_prefix(folder) {
            Ok(inside) => inside.into(),
            Err(_) => folder.iter().map(|_| "..").collect::<PathBuf>().join(path),
        })
    }
}

/// A compiler takes `-o.c` for an option, and `@a.c` for a list of them.
pub fn as_argument(path: &Path) -> OsString {
    match path.as_os_str().as_encoded_bytes() {
        [] | [b'-' | b'@', ..] => Path::new(".").join(path).into(),
        _ => path.into(),
    }
}

/// The folder that the student had a file in. Java looks for a class in that of its package.
fn folder_of(source: &Source, file: &SourceFile) -> PathBuf {
    let package = source.language.is_java().then(|| java_package(&decode(&file.bytes)));
    let names = package.as_ref().unwrap_or(&file.folders);
    let folder: PathBuf = names.iter().collect();
    let fits = |name: &String| name.len() <= MAX_NAME && !name.contains('\0');
    if names.iter().all(fits) && folder.as_os_str().len() <= MAX_PATH { folder } else { "".into() }
}

/// How many steps lead from one folder to another.
fn distance(from: &[String], to: &[String]) -> usize {
    from.len() + to.len() - 2 * from.iter().zip(to).take_while(|(a, b)| a == b).count()
}

/// A file's bytes as its language wants them. Java and Python refuse a whole file for one letter of
/// a comment that is not UTF-8. Read as Windows-1252, every byte is some character.
fn in_utf8<'a>(source: &Source, file: &'a SourceFile) -> Cow<'a, [u8]> {
    let (language, bytes) = (&source.language, &file.bytes[..]);
    let names_encoding = |line: &str| line.contains("coding:") || line.contains("coding=");
    let is_strict = language.is_java()
        || language.is_python() && !decode(bytes).lines().take(2).any(names_encoding);
    let is_known = language.is_java() || language.is_python() || language.is_c_family();
    if is_known && has_bom(bytes) || is_strict && str::from_utf8(bytes).is_err() {
        return encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned().into_bytes().into();
    }
    bytes.into()
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}
