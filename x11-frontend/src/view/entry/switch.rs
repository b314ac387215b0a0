//! A game's own settings.

/// A setting of one game that is on or off. The file has it in the table of that game's name.
#[derive(Debug, PartialEq)]
pub struct Switch {
    /// Its name in the settings file.
    pub name: &'static str,
    pub label: &'static str,
    /// A sentence on what it does.
    pub advice: &'static str,
    pub default: bool,
}

/// Says whether one of a game's switches is on.
pub type IsOn<'a> = &'a dyn Fn(&Switch) -> bool;
