//! Which room to join.

use crate::link::Code;
use crate::platform::{self, CODE_VARIABLE};

/// What has been given or typed so far.
#[derive(Default)]
pub struct Invitation {
    /// Empty for this machine.
    pub host: String,
    /// Those of the code.
    pub digits: String,
}

impl Invitation {
    /// To a room on `host`, with the code from the environment if it is there.
    pub fn to(host: String) -> Result<Self, String> {
        // Other users can read a command line, so the habit must not form.
        if !host.is_empty() && host.chars().all(|c| c.is_ascii_digit() || "- ".contains(c)) {
            return Err(format!(
                "--join takes a machine's name; type the code in the window, or set {CODE_VARIABLE}"
            ));
        }
        let code = platform::room_code().map(|code| code.parse::<Code>()).transpose();
        let code = code.map_err(|cause| format!("{CODE_VARIABLE}: {cause}"))?;
        Ok(Self {
            host,
            digits: code.map(|code| code.to_string().replace('-', "")).unwrap_or_default(),
        })
    }
}
