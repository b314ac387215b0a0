//! Values as bytes. A crate that derives this would add a tenth to the time of a first build.

use std::sync::{Arc, LazyLock};

use crate::seats::{Edge, Input, Seat};

/// A value that can be sent. Reading trusts nothing, and allocates no more than it has read.
pub trait Wire: Sized {
    fn write(&self, out: &mut Vec<u8>);

    /// Takes a value off the front of `bytes`.
    fn read(bytes: &mut &[u8]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.write(&mut out);
        out
    }
}

/// Implements [`Wire`] for a struct as its fields in order, or for an enum as a tag and its fields.
macro_rules! wire {
    (struct $name:ident { $($field:ident),* }) => {
        impl Wire for $name {
            fn write(&self, out: &mut Vec<u8>) {
                $(self.$field.write(out);)*
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Wire::read(bytes)?),* })
            }
        }
    };
    (enum $name:ident { $($tag:literal => $variant:ident { $($field:ident),* },)* }) => {
        impl Wire for $name {
            fn write(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$variant { $($field),* } => {
                        out.push($tag);
                        $($field.write(out);)*
                    })*
                }
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                match bytes.split_off_first()? {
                    $($tag => Some(Self::$variant { $($field: Wire::read(bytes)?),* }),)*
                    _ => None,
                }
            }
        }
    };
}
pub(super) use wire;

/// LEB128 of at most 49 bits, so that no sum of a peer's numbers can overflow.
impl Wire for u64 {
    fn write(&self, out: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let last = bytes.iter().take(7).position(|byte| *byte < 0x80)?;
        let digits = bytes.split_off(..=last)?.iter().rev();
        Some(digits.fold(0, |number, digit| number << 7 | Self::from(digit & 0x7f)))
    }
}

impl Wire for u8 {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        bytes.split_off_first().copied()
    }
}

impl Wire for bool {
    fn write(&self, out: &mut Vec<u8>) {
        out.push((*self).into());
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(u8::read(bytes)? != 0)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        (self.len() as u64).write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        (0..u64::read(bytes)?).map(|_| T::read(bytes)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        self.iter().for_each(|value| value.write(out));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        if bool::read(bytes)? { T::read(bytes).map(Some) } else { Some(None) }
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::read(bytes)?, B::read(bytes)?))
    }
}

impl Wire for String {
    fn write(&self, out: &mut Vec<u8>) {
        self.as_bytes().to_vec().write(out);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Self::from_utf8(Vec::read(bytes)?).ok()
    }
}

/// The commonest actions. They are sent as numbers, and logs share one copy of each.
static WORDS: LazyLock<[Arc<str>; 7]> =
    LazyLock::new(|| ["left", "right", "down", "up", "drop", "ccw", "hold"].map(Arc::from));
const EDGES: [Edge; 3] = [Edge::Tap, Edge::Press, Edge::Release];
/// It also bounds the spellings of `column 1` that a guest can hold down for the server to release.
const MAX_ACTION: usize = 16;

/// One byte for the action, edge and seat; then the action's text, unless it is one of [`WORDS`].
impl Wire for Input {
    fn write(&self, out: &mut Vec<u8>) {
        let word = WORDS.iter().take_while(|word| **word != self.action).count();
        let edge = EDGES.iter().take_while(|edge| **edge != self.edge).count();
        out.push((word << 5 | edge << 3 | self.seat.index()) as u8);
        if word == WORDS.len() {
            self.action.to_string().write(out);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let code = usize::from(u8::read(bytes)?);
        let action = match WORDS.get(code >> 5) {
            Some(word) => word.clone(),
            None => String::read(bytes).filter(|text| text.len() <= MAX_ACTION)?.into(),
        };
        Some(Self {
            seat: Seat::numbered((code & 7) + 1)?,
            edge: *EDGES.get(code >> 3 & 3)?,
            action,
        })
    }
}
