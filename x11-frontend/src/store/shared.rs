//! Records that the player has asked for, to send to someone.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use squares_core::text::cause_of;

use super::Store;
use super::disk::files;
use crate::platform;

impl Store {
    /// Writes `STEM.rec`, or else `STEM-2.rec` and so on, unless one of them holds this text
    /// already. It is done at once, as nothing is in play and the player is to be told the name.
    pub fn share(&self, stem: &str, text: &str) -> Result<PathBuf, String> {
        let folder = self.data.as_ref().ok_or(platform::NO_FOLDERS)?.join("shared");
        let mut path = folder.join(format!("{stem}.rec"));
        let failure = |error| format!("{}: {}", folder.display(), cause_of(&error));
        files::create_folder_of(&path).map_err(failure)?;
        for number in 2.. {
            match squares_core::files::create(&path, text) {
                Ok(()) => break,
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(failure(error));
                }
                Err(_)
                    if path.is_file()
                        && fs::read(&path).is_ok_and(|old| old == text.as_bytes()) =>
                {
                    break;
                }
                Err(_) => path = folder.join(format!("{stem}-{number}.rec")),
            }
        }
        Ok(path)
    }
}
