//! Each rule, as a function that lists what breaks it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::sources::{Names, Sources};

/// The files and folders in one folder, in rows. Each imports only from the rows below its own.
pub type Layers = &'static [&'static [&'static str]];

const MOST_LOOSE_FILES: usize = 12;

/// What only `platform/` may say.
const SYSTEM_WORDS: [&str; 14] = [
    "std::os",
    "rustix",
    "signal_hook",
    "landlock::",
    "unix_stream",
    "(unix)",
    "(windows)",
    "target_os",
    "env::var",
    "XDG_",
    "\"/dev",
    "\"/etc",
    "\"/proc",
    "\"/tmp",
];

fn is_test(module: &Names) -> bool {
    module.iter().any(|name| name == "tests")
}

/// The imports between the entries of `folder`, such as `grading`, that go up or sideways. An
/// entry's own tests count as part of it.
pub fn against_layers(sources: &Sources, folder: &str, layers: Layers) -> Vec<String> {
    let folder = Vec::from_iter(folder.split_terminator('/').map(String::from));
    let entry = |module: &Names| module.strip_prefix(&folder[..])?.first().cloned();
    let row = |entry: &str| layers.iter().position(|row| row.contains(&entry));
    let mut wrong = BTreeSet::new();
    for module in sources.modules.keys() {
        let Some(own) = entry(module).filter(|own| own != "tests") else { continue };
        if row(&own).is_none() {
            wrong.insert(format!("{own} is in no layer"));
            continue;
        }
        for need in sources.needs(module) {
            let is_above = |other: String| other != own && row(&other) <= row(&own);
            if need == folder || entry(&need).is_some_and(is_above) {
                wrong.insert(format!("{} imports /{}", module.join("/"), need.join("/")));
            }
        }
    }
    let listed = layers.concat().into_iter();
    let gone =
        listed.filter(|name| sources.modules.keys().all(|it| entry(it).as_deref() != Some(name)));
    wrong.into_iter().chain(gone.map(|name| format!("{name} is listed, but not there"))).collect()
}

/// The shortest ring of imports through each file that is in one.
pub fn rings(sources: &Sources) -> Vec<String> {
    let modules = sources.modules.keys().filter(|module| !is_test(module));
    let needs: BTreeMap<_, _> = modules.map(|module| (module, sources.needs(module))).collect();
    let ring_through = |start: &Names| {
        let (mut trails, mut seen) = (VecDeque::from([vec![start.clone()]]), BTreeSet::new());
        while let Some(trail) = trails.pop_front() {
            for need in needs.get(trail.last()?).into_iter().flatten() {
                if need == start {
                    return Some(trail);
                } else if seen.insert(need) {
                    trails.push_back([&trail[..], std::slice::from_ref(need)].concat());
                }
            }
        }
        None
    };
    let spell = |mut ring: Vec<Names>| {
        let first = (0..ring.len()).min_by_key(|place| &ring[*place]).unwrap();
        ring.rotate_left(first);
        format!("a ring: {}", Vec::from_iter(ring.iter().map(|it| it.join("/"))).join(" -> "))
    };
    let rings = needs.keys().filter_map(|module| ring_through(module)).map(spell);
    Vec::from_iter(BTreeSet::from_iter(rings))
}

/// The folders with too many loose files, but for those whose files are one family.
pub fn crowded_folders(sources: &Sources, families: &[&str]) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for path in &sources.paths {
        *counts.entry(path.rsplit_once('/').map_or("", |(folder, _)| folder)).or_default() += 1;
    }
    counts.retain(|folder, count| *count > MOST_LOOSE_FILES && !families.contains(folder));
    counts.iter().map(|(folder, count)| format!("/{folder} has {count} loose files")).collect()
}

/// The files outside `platform/` that use a call or a path of one system.
pub fn system_calls(sources: &Sources) -> Vec<String> {
    let is_portable = |module: &Names| module.first().is_none_or(|folder| folder != "platform");
    let portable =
        sources.modules.iter().filter(|(module, _)| !is_test(module) && is_portable(module));
    let said = portable.filter_map(|(module, code)| {
        let word = SYSTEM_WORDS.iter().find(|word| code.contains(*word))?;
        Some(format!("{} has {word}", module.join("/")))
    });
    said.collect()
}

#[test]
fn every_way_to_write_a_wrong_import_is_caught() {
    let lib = ("lib.rs", "pub use top::Top;\npub use bottom::Bottom;");
    let others = [lib, ("top.rs", ""), ("side.rs", ""), ("bottom.rs", "")];
    for (code, wrong) in [
        ("use crate::top::Top;", &["top"][..]),
        ("use crate::{Bottom, Top};", &["top"]),
        ("use crate::side;", &["side"]),
        ("use super::super::top::Top as Other;", &["top"]),
        ("use crate::{\n    bottom::{A, B},\n    top::{self, A},\n};", &["top"]),
        ("use super::{super::side::*, Own};", &["side"]),
        ("fn f() { crate::main() }", &[""]),
        ("#[cfg(test)]\nmod tests {\n    use super::super::Own;\n}", &[]),
        ("/// See [`crate::top`].\nuse crate::Bottom;", &[]),
    ] {
        let sources =
            Sources::new(others.into_iter().chain([("own/mod.rs", ""), ("own/a.rs", code)]));
        let wrong = Vec::from_iter(wrong.iter().map(|path| format!("own/a imports /{path}")));
        let layers: Layers = &[&["top"], &["own", "side"], &["bottom"]];
        assert_eq!(against_layers(&sources, "", layers), wrong, "{code}");
    }
}

#[test]
fn a_ring_is_caught_through_the_exports_of_a_folder_and_of_the_crate() {
    let found = |b| {
        let lib = ("lib.rs", "pub use paint::{A, b};");
        let folder = ("paint/mod.rs", "pub use a::A;");
        rings(&Sources::new([lib, folder, ("paint/a.rs", "use crate::b::B;"), ("paint/b.rs", b)]))
    };
    assert_eq!(found(""), [""; 0]);
    for b in ["use super::A;", "use crate::A;", "fn f() { crate::A::new() }"] {
        assert_eq!(found(b), ["a ring: paint/a -> paint/b"]);
    }
}

#[test]
fn a_crowded_folder_and_a_stray_system_call_are_caught() {
    let paths = Vec::from_iter((0..=MOST_LOOSE_FILES).map(|number| format!("a/{number}.rs")));
    let sources = Sources::new(paths.iter().map(|path| (path.as_str(), "")));
    assert_eq!(crowded_folders(&sources, &[]), ["/a has 13 loose files"]);
    assert_eq!(crowded_folders(&sources, &["a"]), [""; 0]);
    let sources = Sources::new(["a.rs", "platform/a.rs"].map(|path| (path, "use std::os::unix;")));
    assert_eq!(system_calls(&sources), ["a has std::os"]);
}
