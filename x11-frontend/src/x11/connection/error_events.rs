//! What to do about an error, which comes long after the request that caused it.

use x11rb::protocol::{ErrorKind, xproto};
use x11rb::x11_utils::X11Error;

use crate::x11::{Error, Result};

/// The requests that an untrusted client is refused and can do without, or that are about a window
/// which may have gone or be hidden.
const DISPENSABLE: [u8; 6] = [
    xproto::CHANGE_PROPERTY_REQUEST,
    xproto::CONVERT_SELECTION_REQUEST,
    xproto::GET_PROPERTY_REQUEST,
    xproto::INSTALL_COLORMAP_REQUEST,
    xproto::SEND_EVENT_REQUEST,
    xproto::SET_INPUT_FOCUS_REQUEST,
];

/// How things stand with the server's memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    Enough,
    /// It ran out, and our pictures are being freed. Errors until then follow from the first.
    Freeing,
    /// They are freed, and no frame has been shown since.
    Freed,
}

impl Memory {
    /// Takes an error, and says whether to free all pictures and draw again.
    pub fn take(&mut self, error: &X11Error) -> Result<bool> {
        match (*self, error.error_kind) {
            _ if DISPENSABLE.contains(&error.major_opcode) => Ok(false),
            // Our window was destroyed under us, and the event that says so ends the program.
            (_, ErrorKind::Window | ErrorKind::Drawable) | (Self::Freeing, _) => Ok(false),
            (Self::Enough, ErrorKind::Alloc) => {
                *self = Self::Freeing;
                Ok(true)
            }
            (Self::Freed, ErrorKind::Alloc) => Err(Error::NoMemory),
            (_, kind) => {
                Err(Error::Refused(format!("Bad{kind:?} for request {}", error.major_opcode)))
            }
        }
    }
}
