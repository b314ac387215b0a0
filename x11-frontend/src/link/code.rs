//! The code that lets someone into a room.

use std::fmt;
use std::str::FromStr;

/// Three groups of five digits, which can be read aloud in any language: the port, and then a
/// secret of 33 bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code {
    pub port: u16,
    secret: u64,
}

const GROUP: usize = 5;

impl Code {
    pub const DIGITS: usize = 3 * GROUP;

    pub fn new(port: u16) -> Self {
        Self { port, secret: u64::from_le_bytes(random()) % 10_u64.pow(2 * GROUP as u32) }
    }

    /// Puts dashes between the groups of a code's first digits.
    pub fn grouped(digits: &str) -> String {
        let groups = digits.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
        Vec::from_iter(groups).join("-")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::grouped(&format!("{:05}{:010}", self.port, self.secret)))
    }
}

/// Takes any spaces or dashes between the digits. The error never repeats what may be a secret.
impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.replace(|c: char| c.is_whitespace() || "-–".contains(c), "");
        if digits.len() != Self::DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err("a code is 15 digits, such as 40123-58210-93746");
        }
        let (port, secret) = digits.split_at(GROUP);
        match (port.parse(), secret.parse()) {
            (Ok(port @ 1..), Ok(secret)) => Ok(Self { port, secret }),
            _ => Err("the first five digits of a code are a port, from 00001 to 65535"),
        }
    }
}

/// Bytes from the system's own source of secrets.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every supported system has random numbers");
    bytes
}
