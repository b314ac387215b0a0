//! Keys by what they mean, whatever the keyboard.

use std::fmt;

/// A key. Letters are lower case whatever Shift and Caps Lock say, and Latin on any layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Shift,
    Control,
    Alt,
    Function(u8),
    Char(char),
    Ctrl(char),
    /// Any other key, by its keysym.
    Other(u32),
}

const NAMES: [(Key, &str); 26] = [
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Space, "Space"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Shift, "Shift"),
    (Key::Control, "Ctrl"),
    (Key::Alt, "Alt"),
    (Key::ALT_GR, "AltGr"),
    (Key::SUPER, "Super"),
    (Key::Other(0xffe5), "CapsLock"),
    (Key::Other(0xff7f), "NumLock"),
    (Key::Other(0xff14), "ScrollLock"),
    (Key::Other(0xff50), "Home"),
    (Key::Other(0xff57), "End"),
    (Key::Other(0xff55), "PageUp"),
    (Key::Other(0xff56), "PageDown"),
    (Key::Other(0xff63), "Insert"),
    (Key::Other(0xff67), "Menu"),
    (Key::Other(0xff13), "Pause"),
    (Key::Other(0xff61), "Print"),
];

impl Key {
    /// Unless the player has bound another.
    pub const FULL_SCREEN: Self = Self::Function(11);
    pub const SUPER: Self = Self::Other(0xffeb);
    const ALT_GR: Self = Self::Other(0xfe03);
    /// What a chord with Alt means: it is the desktop's, unless a game has Alt for itself.
    pub const NOTHING: Self = Self::Other(0);

    /// Reads a key as the settings file spells it, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(' ', "");
        let single = |text: &str| text.parse::<char>().ok().filter(|c| !c.is_control());
        if let Some(rest) = text.strip_prefix("ctrl+") {
            return single(rest).map(Self::Ctrl);
        }
        if let Some(digits) = text.strip_prefix("0x") {
            return u32::from_str_radix(digits, 16).ok().map(Self::Other);
        }
        let named = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(&text));
        let function = text.strip_prefix('f').and_then(|number| number.parse().ok());
        let function = function.filter(|number| (1..=35).contains(number)).map(Self::Function);
        named.map(|(key, _)| *key).or(function).or(single(&text).map(Self::Char))
    }

    /// What it does on every screen, if no game can have it.
    pub fn reserved_for(self) -> Option<&'static str> {
        Some(match self {
            Self::Escape => "pausing and going back",
            Self::Function(3) => "the frame rate",
            Self::FULL_SCREEN => "full screen",
            Self::Ctrl('q') => "quitting",
            Self::Ctrl('r') => "restarting",
            Self::SUPER | Self::NOTHING => "the desktop",
            _ => return None,
        })
    }

    /// Whether it may be on its way down to change what another key means.
    pub fn is_modifier(self) -> bool {
        matches!(self, Self::Shift | Self::Control | Self::Alt | Self::ALT_GR)
    }

    /// Whether it can be the key for full screen: menus need the arrows, Enter and their like.
    pub fn can_be_global(self) -> bool {
        let is_plain = matches!(self, Self::Function(_) | Self::Char(_) | Self::Ctrl(_));
        self == Self::FULL_SCREEN || is_plain && self.reserved_for().is_none()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = NAMES.iter().find(|(key, _)| key == self).map(|(_, name)| *name);
        match (self, name) {
            (Self::Function(number), _) => write!(f, "F{number}"),
            (Self::Char(c), _) => write!(f, "{}", c.to_ascii_uppercase()),
            (Self::Ctrl(c), _) => write!(f, "Ctrl+{}", c.to_ascii_uppercase()),
            (Self::Other(keysym), None) => write!(f, "{keysym:#x}"),
            _ => f.write_str(name.unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip() {
        let others = [
            Key::Function(12),
            Key::Char('f'),
            Key::Char('ß'),
            Key::Char('?'),
            Key::Ctrl('v'),
            Key::Other(0xfe51),
        ];
        for key in NAMES.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(Key::parse(&key.to_string()), Some(key));
        }
        assert_eq!(["", "F36", "Ctrl+", "Lft"].map(Key::parse), [None; 4]);
    }
}
