//! The mode and options with which a game was last started: a line of `NAME VALUE` for each.

use std::fs::File;
use std::path::{Path, PathBuf};

use squares_core::{Kind, Setup, text};

use super::Store;
use super::disk::files;

const MAX_BYTES: usize = 4096;

fn spell(setup: &Setup) -> String {
    let choices = setup.choices().map(|(choice, value)| format!("{} {value}\n", choice.option));
    format!("mode {}\n{}", setup.mode.name, String::from_iter(choices))
}

/// It is only a convenience, so whatever is not on offer is passed over.
fn read(path: &Path, kind: &'static Kind) -> Option<Setup> {
    let text = text::read(File::open(path).ok()?, MAX_BYTES).ok()?;
    let value =
        |name: &str| text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    let mode = kind.mode(value("mode")?).filter(|mode| mode.listed)?;
    let chosen = mode.choices.iter().filter_map(|choice| {
        let value = value(choice.option).filter(|value| choice.values.contains(value))?;
        (value != choice.default).then(|| (choice.option, value.to_owned()))
    });
    Some(Setup { options: chosen.collect(), ..Setup::of(kind, mode) })
}

impl Store {
    /// The mode and options with which a game was last started from the splash.
    pub fn last_choice(&self, kind: &'static Kind) -> Option<Setup> {
        read(&self.choice_path(kind)?, kind)
    }

    pub fn remember_choice(&self, setup: &Setup) {
        let Some(path) = self.choice_path(setup.kind) else { return };
        let text = spell(setup);
        self.writer.send(path, move |path| {
            if !std::fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
                files::write(path, &text)?;
            }
            Ok(None)
        });
    }

    fn choice_path(&self, kind: &Kind) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("choices").join(format!("{}.txt", kind.name)))
    }
}
