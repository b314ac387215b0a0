//! The files of a download, read into memory within limits. Nothing is unpacked to disk, so no
//! name in an archive is ever used as a path.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;
use std::time::UNIX_EPOCH;

use flate2::read::MultiGzDecoder;
use squares_core::text::cause_of;
use tar::EntryType;
use zip::ZipArchive;

use super::naming::Label;
use crate::failure::Failure;
use crate::grading::running::language::{Language, is_header};
use crate::source::Source;

/// Limits on the whole download.
const MAX_ENTRIES: usize = 100_000;
const MAX_TOTAL: usize = 256 << 20;
/// Limits on what one student hands in. To break one costs only that student.
const MAX_SOURCE: usize = 1 << 20;
const MAX_INNER_ARCHIVE: usize = 64 << 20;
const MAX_INNER_ENTRIES: usize = 5_000;
const MAX_INNER_TOTAL: usize = 8 << 20;
const MAX_DEPTH: usize = 3;
/// A tar has no index, so all of it is inflated: up to this many times the limit on its size.
const MAX_INFLATION: usize = 8;

/// What tools leave, in which no student's program is.
const LITTER: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "node_modules",
    "site-packages",
    "venv",
    "Thumbs.db",
    "desktop.ini",
];

#[derive(Clone, Copy)]
enum Format {
    Zip,
    Tar,
    TarGz,
    /// Known to be an archive, and not opened.
    Closed,
}

impl Format {
    fn of(name: &str) -> Option<Self> {
        // The last extension alone, for Canvas calls a second exam.tar.gz exam.tar-1.gz.
        match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "zip" => Some(Self::Zip),
            "tar" => Some(Self::Tar),
            "gz" | "tgz" => Some(Self::TarGz),
            "7z" | "rar" | "xz" | "txz" | "bz2" | "tbz" | "tbz2" | "zst" | "lz" | "lzma"
            | "zipx" => Some(Self::Closed),
            _ => None,
        }
    }
}

pub struct Entry {
    /// The folders and archives that it is in, and its name.
    pub path: Vec<String>,
    pub content: Content,
    /// Comparable between the entries of one folder or archive.
    pub modified: u64,
}

pub enum Content {
    /// Or an archive that could be opened.
    Folder,
    Source(Vec<u8>),
    Other,
    /// It may be or hold a source, but was not read, for this reason.
    Unread(String),
}

/// The name of an archive without its extensions, if it is one.
pub fn stem(name: &str) -> Option<&str> {
    let (stem, _) = Format::of(name).and(name.rsplit_once('.'))?;
    Some(stem.strip_suffix(".tar").unwrap_or(stem))
}

/// All that is in a folder or an archive, but for the folder `skipped`.
pub fn read(
    path: &Path,
    languages: &[Language],
    skipped: Option<&Path>,
) -> Result<Vec<Entry>, Failure> {
    let mut listing = Listing::new(languages, MAX_ENTRIES, MAX_TOTAL, 0);
    let result = match Format::of(&path.to_string_lossy()).filter(|_| !path.is_dir()) {
        Some(format) => File::open(path)
            .and_then(|it| listing.add_archive(format, BufReader::new(it), u64::MAX)),
        None => listing.add_folder(path, skipped.and_then(|it| it.canonicalize().ok()).as_deref()),
    };
    result.map_err(|error| Source(path).failure(error))?;
    Ok(listing.entries)
}

struct Listing<'a> {
    languages: &'a [Language],
    entries: Vec<Entry>,
    max_entries: usize,
    /// The bytes of all sources.
    total: usize,
    max_total: usize,
    /// How many archives within the download it is in.
    depth: usize,
}

impl<'a> Listing<'a> {
    fn new(languages: &'a [Language], max_entries: usize, max_total: usize, depth: usize) -> Self {
        Self { languages, entries: Vec::new(), max_entries, total: 0, max_total, depth }
    }

    fn add_folder(&mut self, root: &Path, skipped: Option<&Path>) -> io::Result<()> {
        let mut pending = vec![(root.canonicalize()?, Vec::new())];
        while let Some((folder, above)) = pending.pop() {
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                let (at, metadata) = (entry.path(), entry.metadata()?);
                let name = entry.file_name().to_string_lossy().into_owned();
                if is_litter(&name) || Some(at.as_path()) == skipped {
                    continue;
                }
                let path = [&above[..], &[name]].concat();
                let age = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
                if metadata.is_file() {
                    self.add_file(path, age.as_secs(), File::open(at))?;
                } else if metadata.is_dir() {
                    pending.push((at, path.clone()));
                    self.push(Entry { path, content: Content::Folder, modified: 0 })?;
                } else {
                    self.add_link(path)?;
                }
            }
        }
        Ok(())
    }

    fn add_archive(
        &mut self,
        format: Format,
        archive: impl Read + Seek,
        max_inflated: u64,
    ) -> io::Result<()> {
        match format {
            Format::Zip => self.add_zip(archive),
            Format::Tar => self.add_tar(archive, max_inflated),
            Format::TarGz => self.add_tar(MultiGzDecoder::new(archive), max_inflated),
            Format::Closed => {
                Err(io::Error::other("only zip, tar and tar.gz are opened; unpack it"))
            }
        }
    }

    fn add_zip(&mut self, zip: impl Read + Seek) -> io::Result<()> {
        let unreadable = |error| io::Error::other(format!("cannot be read as a zip: {error}"));
        let mut zip = ZipArchive::new(zip).map_err(unreadable)?;
        for index in 0..zip.len() {
            let about = zip.by_index_raw(index).map_err(unreadable)?;
            // Many tools write UTF-8 without saying so.
            let name = str::from_utf8(about.name_raw()).unwrap_or(about.name());
            let Some(path) = path_of(name) else { continue };
            let time = about.last_modified().unwrap_or_default();
            let modified = u64::from(time.datepart()) << 16 | u64::from(time.timepart());
            let (is_folder, is_link) = (about.is_dir(), about.is_symlink());
            drop(about);
            if is_folder {
                self.push(Entry { path, content: Content::Folder, modified })?;
            } else if is_link {
                self.add_link(path)?;
            } else {
                self.add_file(path, modified, zip.by_index(index).map_err(io::Error::other))?;
            }
        }
        Ok(())
    }

    fn add_tar(&mut self, tar: impl Read, max_inflated: u64) -> io::Result<()> {
        // The crate's messages quote the bytes that they could not read.
        let unreadable = |_| io::Error::other("cannot be read as a tar");
        let mut tar = tar::Archive::new(tar.take(max_inflated));
        let added = tar.entries()?.try_for_each(|file| {
            let file = file.map_err(unreadable)?;
            let Some(path) = path_of(&String::from_utf8_lossy(&file.path_bytes())) else {
                return Ok(());
            };
            let modified = file.header().mtime().unwrap_or_default();
            match file.header().entry_type() {
                EntryType::Directory => {
                    self.push(Entry { path, content: Content::Folder, modified })
                }
                EntryType::Symlink | EntryType::Link => self.add_link(path),
                EntryType::XGlobalHeader => Ok(()),
                _ => self.add_file(path, modified, Ok(file)),
            }
        });
        // Reading to the end checks gzip's sum, and so finds an upload that was cut short.
        let mut rest = tar.into_inner();
        let added = added.and_then(|()| io::copy(&mut rest, &mut io::sink()).map_err(unreadable));
        if rest.limit() == 0 { Err(too_large(max_inflated as usize)) } else { added.map(drop) }
    }

    fn add_file(
        &mut self,
        path: Vec<String>,
        modified: u64,
        file: io::Result<impl Read>,
    ) -> io::Result<()> {
        let name = path.last().expect("a path has a name");
        let content = if let Some(format) = Format::of(name) {
            self.open_inner(format, file).map(|inner| (Content::Folder, inner))
        } else if self.is_source(name) {
            bytes(file, MAX_SOURCE).map(|bytes| (Content::Source(bytes), Vec::new()))
        } else {
            Ok((Content::Other, Vec::new()))
        };
        let (content, inner) =
            content.unwrap_or_else(|error| (Content::Unread(cause_of(&error)), Vec::new()));
        for entry in inner {
            self.push(Entry { path: [&path[..], &entry.path].concat(), ..entry })?;
        }
        self.push(Entry { path, content, modified })
    }

    /// A link could lead to any of the marker's files.
    fn add_link(&mut self, path: Vec<String>) -> io::Result<()> {
        let name = path.last().expect("a path has a name");
        let may_be_work = self.is_source(name) || Format::of(name).is_some() || path.len() == 1;
        let content = if may_be_work {
            Content::Unread("links are not followed".into())
        } else {
            Content::Other
        };
        self.push(Entry { path, content, modified: 0 })
    }

    fn is_source(&self, name: &str) -> bool {
        is_header(name) || Language::of(self.languages, name).is_some()
    }

    fn open_inner(&self, format: Format, file: io::Result<impl Read>) -> io::Result<Vec<Entry>> {
        if self.depth == MAX_DEPTH {
            return Err(io::Error::other(format!("archives are nested over {MAX_DEPTH} deep")));
        }
        let limit = MAX_INNER_ARCHIVE >> (3 * self.depth);
        let mut inner =
            Self::new(self.languages, MAX_INNER_ENTRIES, MAX_INNER_TOTAL, self.depth + 1);
        inner.add_archive(
            format,
            Cursor::new(bytes(file, limit)?),
            (limit * MAX_INFLATION) as u64,
        )?;
        Ok(inner.entries)
    }

    fn push(&mut self, entry: Entry) -> io::Result<()> {
        if let Content::Source(bytes) = &entry.content {
            self.total += bytes.len();
        }
        if self.entries.len() == self.max_entries {
            let limit = self.max_entries;
            return Err(io::Error::other(format!("more than the limit of {limit} files")));
        } else if self.total > self.max_total {
            let limit = self.max_total >> 20;
            return Err(io::Error::other(format!("more than the limit of {limit} MiB of sources")));
        }
        self.entries.push(entry);
        Ok(())
    }
}

/// The parts of a name in an archive, unless it is litter.
fn path_of(name: &str) -> Option<Vec<String>> {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let path: Vec<_> = parts.map(String::from).collect();
    (!path.is_empty() && !path.iter().any(|part| is_litter(part))).then_some(path)
}

fn is_litter(name: &str) -> bool {
    // A student with one name may be enrolled with a full stop for the other.
    let is_student = || !name.starts_with("._") && Label::of_system(name).is_some();
    name.starts_with('.') && !is_student() || LITTER.contains(&name)
}

/// Counts what is read, since an archive can claim any size.
pub fn bytes(file: io::Result<impl Read>, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file?.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        return Err(too_large(limit));
    }
    Ok(bytes)
}

fn too_large(limit: usize) -> io::Error {
    io::Error::other(format!("larger than the limit of {} MiB", limit >> 20))
}
