//! What can go wrong with the server.

use x11rb::errors::{ConnectionError, ParseError, ReplyError, ReplyOrIdError};

use crate::platform::display_name;

/// Why the display cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Connect(String),
    #[error("DISPLAY {} has fewer than 256 colours; start the X server with more", display_name())]
    NoColour,
    #[error(
        "the X server at {} is out of memory; close other windows, or try --scale 0.5",
        display_name()
    )]
    NoMemory,
    #[error(
        "lost the connection to the X server at {}; start squares again, and press C to go on",
        display_name()
    )]
    Lost(#[from] ConnectionError),
    #[error("the X server at {display} refused a request: {0}", display = display_name())]
    Refused(String),
}

impl From<ReplyOrIdError> for Error {
    fn from(error: ReplyOrIdError) -> Self {
        match error {
            ReplyOrIdError::ConnectionError(error) => error.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}

impl From<ReplyError> for Error {
    fn from(error: ReplyError) -> Self {
        ReplyOrIdError::from(error).into()
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::Refused(error.to_string())
    }
}

pub type Result<T> = std::result::Result<T, Error>;
