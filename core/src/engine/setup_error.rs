//! Why no game can be made from a setup.

use crate::text::TextError;

/// Why no game can be made from a [`Setup`](crate::Setup).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// An option is wrong.
    #[error("{cause}")]
    Option {
        /// Its name in a record's header.
        name: &'static str,
        /// What is wrong with it.
        cause: String,
    },
    /// The level or puzzle file is wrong.
    #[error(transparent)]
    Text(#[from] TextError),
}

impl From<SetupError> for TextError {
    /// As a fault of the file that the setup came from.
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Text(error) => error,
            SetupError::Option { cause, .. } => Self::whole(cause),
        }
    }
}

impl SetupError {
    pub(crate) fn in_option(name: &'static str, cause: impl Into<String>) -> Self {
        Self::Option { name, cause: cause.into() }
    }
}
