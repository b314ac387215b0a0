//! Reads what a crate's files import, from their text as rustfmt lays it out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A path from the crate's root, as its names.
pub type Names = Vec<String>;

pub struct Sources {
    /// Each module's text without comments.
    pub modules: BTreeMap<Names, String>,
    /// Each file's path under `src`.
    pub paths: Vec<String>,
    /// Every path of this crate that each module names.
    imports: BTreeMap<Names, Vec<Names>>,
}

/// Whatever its `cfg` says.
const INLINE_TESTS: &str = "]\nmod tests {";

fn names(path: &str) -> Names {
    path.split('/').filter(|name| !["", "lib", "mod"].contains(name)).map(String::from).collect()
}

impl Sources {
    /// From each file's path under `src`, and its text.
    pub fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let (mut modules, mut paths) = (BTreeMap::<Names, String>::new(), Vec::new());
        for (path, text) in files {
            paths.push(path.into());
            let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let (code, module) = (Vec::from_iter(lines).join("\n"), path.trim_end_matches(".rs"));
            if let Some((_, tests)) = code.split_once(INLINE_TESTS) {
                modules.insert(names(&format!("{module}/tests")), tests.into());
            }
            modules.insert(names(module), code.split(INLINE_TESTS).next().unwrap().into());
        }
        // A module whose file is chosen by `#[path]` has no file of its own name.
        for (module, code) in modules.clone() {
            for name in code.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
            {
                modules.entry([&module[..], &[name.into()]].concat()).or_default();
            }
        }
        let imports = modules.keys().map(|module| (module.clone(), imports(&modules, module)));
        Self { imports: imports.collect(), modules, paths }
    }

    /// Those of the crate in this folder of the project.
    pub fn of_crate(folder: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join("src");
        let (mut waiting, mut files) = (vec![root.clone()], Vec::new());
        while let Some(path) = waiting.pop() {
            if path.is_dir() {
                waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension() == Some("rs".as_ref()) {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                files.push((name, fs::read_to_string(path).unwrap()));
            }
        }
        Self::new(files.iter().map(|(name, text)| (name.as_str(), text.as_str())))
    }

    /// The other modules that define what a module names.
    pub fn needs(&self, module: &Names) -> BTreeSet<Names> {
        let homes = self.imports[module].iter().map(|path| self.home(path));
        homes.filter(|home| home != module).collect()
    }

    /// The module that defines what `path` names, however often that is imported on the way.
    fn home(&self, path: &[String]) -> Names {
        let depth =
            (0..=path.len()).rfind(|depth| self.modules.contains_key(&path[..*depth])).unwrap();
        let module = path[..depth].to_vec();
        let is_source =
            |import: &&Names| import.last() == path.get(depth) && **import != path[..=depth];
        let source = self.imports[&module].iter().find(is_source);
        source.map_or(module, |source| self.home(&[source, &path[depth + 1..]].concat()))
    }
}

/// Every path that a module names through `crate`, `super`, `self` or a child of its own.
fn imports(modules: &BTreeMap<Names, String>, module: &Names) -> Vec<Names> {
    let code = modules[module].replace("::", " :: ");
    let code = code.replace(|c: char| !c.is_alphanumeric() && !"_:{},*".contains(c), " ");
    let code = code.replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let mut words = &Vec::from_iter(code.split_whitespace())[..];
    let mut found = Vec::new();
    while let [first, rest @ ..] = words {
        let is_child = || modules.contains_key(&[&module[..], &[first.to_string()]].concat());
        let is_ours = ["crate", "super", "self"].contains(first) || is_child();
        words = match (*first, rest) {
            (_, ["::", ..]) if is_ours => read_tree(words, module.clone(), &mut found),
            // The middle of another crate's path.
            ("::", [_, rest @ ..]) => rest,
            _ => rest,
        };
    }
    found
}

/// Reads one path or group of paths that goes on from `path`, and returns the words after it.
fn read_tree<'a>(words: &'a [&'a str], mut path: Names, found: &mut Vec<Names>) -> &'a [&'a str] {
    let [first, rest @ ..] = words else { return words };
    let mut rest = rest;
    match *first {
        "{" => loop {
            rest = match rest {
                [] => return rest,
                ["}", rest @ ..] => return rest,
                [",", rest @ ..] | ["as", _, rest @ ..] => rest,
                _ => read_tree(rest, path.clone(), found),
            };
        },
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.into()),
    }
    if let ["::", rest @ ..] = rest {
        return read_tree(rest, path, found);
    }
    found.push(path);
    rest
}
