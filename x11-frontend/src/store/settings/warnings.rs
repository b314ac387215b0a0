//! Likely slips in a settings file: an unknown name, or a key with two jobs.

use std::collections::HashMap;
use std::ops::Range;

use squares_core::text::quoted;
use toml_edit::{Document, Item};

use super::schema::{HANDLING, PLAIN, entries, keys};
use crate::input::KeySet;
use crate::view::Games;

/// Where in the text, and what.
pub type Warning = (Option<Range<usize>>, String);

pub fn about(document: &Document<String>, games: Games) -> impl Iterator<Item = Warning> {
    let under = |table: &[&str]| -> Vec<_> {
        let paths = PLAIN.iter().map(|it| it.0).chain(HANDLING.map(|it| it.0));
        let paths = paths.filter(|path| path.starts_with(table));
        let mut names: Vec<_> = paths.map(|path| path[table.len()]).collect();
        names.dedup();
        names
    };
    let with_switches = || games.iter().filter(|entry| !entry.switches.is_empty());
    let mut top = [&["version"], &under(&[])[..], &["keys", "handling"]].concat();
    top.extend(with_switches().map(|entry| entry.kind.name));
    let mut warnings = unknown(document.as_item(), &top);
    for entry in with_switches() {
        let names = Vec::from_iter(entry.switches.iter().map(|switch| switch.name));
        warnings.extend(
            document.get(entry.kind.name).into_iter().flat_map(|table| unknown(table, &names)),
        );
    }
    warnings.extend(
        document.get("repeat").into_iter().flat_map(|item| unknown(item, &under(&["repeat"]))),
    );
    let names = Vec::from_iter(games.iter().map(|entry| entry.kind.name));
    for tables in ["keys", "handling"].into_iter().filter_map(|name| document.get(name)) {
        warnings.extend(unknown(tables, &names));
        entries(tables).for_each(|(_, sets)| warnings.extend(unknown(sets, &KeySet::NAMES)));
    }
    let of_games = |name| document.get(name).into_iter().flat_map(entries).map(|(_, sets)| sets);
    warnings.extend(of_games("keys").flat_map(bound_twice));
    for (_, table) in of_games("handling").flat_map(entries) {
        warnings.extend(unknown(table, &HANDLING.map(|(path, ..)| path[path.len() - 1])));
    }
    warnings.into_iter()
}

fn unknown(item: &Item, known: &[&str]) -> Vec<Warning> {
    let Some(table) = item.as_table_like() else {
        return vec![(item.span(), format!("this must be a table of {}", known.join(", ")))];
    };
    let warning = |(name, _): (&str, _)| {
        let cause = format!("{} means nothing here; use {}", quoted(name), known.join(", "));
        (table.key(name).and_then(toml_edit::Key::span), cause)
    };
    table.iter().filter(|(name, _)| !known.contains(name)).map(warning).collect()
}

/// Among those of one game's tables that are in play together.
fn bound_twice(players: &Item) -> Vec<Warning> {
    let (mut seen, mut warnings) = (HashMap::new(), Vec::new());
    for (player, table) in entries(players) {
        for (action, item) in entries(table) {
            for key in keys(item).unwrap_or_default() {
                let (owner, first) =
                    *seen.entry((key, player == KeySet::Solo.name())).or_insert((player, action));
                if (owner, first) != (player, action) {
                    let cause = format!("{key} is bound to {first} of {owner} already");
                    warnings.push((item.span(), cause));
                }
            }
        }
    }
    warnings
}
