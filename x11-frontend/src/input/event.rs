//! What the display tells the shell, and what the shell asks of it.

use super::Key;

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The physical key, which its release names too even if the layout has changed since.
    pub code: u8,
    pub key: Key,
    /// What it types, in the layout and case in force.
    pub text: Option<char>,
    /// The key that Shift is held with: `1` where it types `!`. None if the layout needs Shift to
    /// reach the key, as AZERTY does for its digits and the keypad for its other half.
    pub with_shift: Option<Key>,
    /// A modifier that is held, and what the key means without any.
    pub chord: Option<(Key, Key)>,
    /// Whether this is the server's auto-repeat of a key that was already down.
    pub repeat: bool,
}

/// What the mouse can do besides a plain click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A click with Shift or Ctrl.
    ShiftClick,
    RightClick,
    /// A move with the left button down.
    Drag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Press),
    Release {
        code: u8,
    },
    Click {
        at: (i32, i32),
    },
    Gesture {
        gesture: Gesture,
        at: (i32, i32),
    },
    /// The pointer has moved to this place, or out of the window.
    Pointer(Option<(i32, i32)>),
    FocusLost,
    Resized,
    /// The clipboard's text, or why there is none.
    Pasted(Result<String, &'static str>),
    /// Why a request cannot be met.
    Refused(&'static str),
    /// The server has drawn the oldest frame that it had not yet answered for.
    FrameShown,
    /// It has done something else that we were waiting for.
    CaughtUp,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    ToggleFullScreen,
    Copy(String),
    Paste,
}
