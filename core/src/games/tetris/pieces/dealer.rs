//! The order in which pieces come.

use super::shape::Shape;
use crate::basics::Rng;
use crate::engine::{Setup, SetupError};
use crate::text::quoted;

/// An endless supply of shapes.
#[derive(Clone, Debug)]
pub(crate) enum Dealer {
    /// Each is drawn by itself.
    Uniform(Rng),
    /// All seven come in a random order before any comes again.
    Bag { rng: Rng, left: Vec<Shape> },
    /// A record's own order, over and over.
    Fixed { order: Vec<Shape>, next: usize },
    /// Some given shapes, the last of the list first, and then another dealer's.
    Opening { left: Vec<Shape>, then: Box<Self> },
}

impl Dealer {
    /// The header line of a record that fixes the order.
    pub const OPTION: &str = "pieces";

    pub fn uniform(seed: u64) -> Self {
        Self::Uniform(Rng::new(seed))
    }

    pub fn bag(seed: u64) -> Self {
        Self::Bag { rng: Rng::new(seed), left: Vec::new() }
    }

    /// The order that the setup fixes, if it does.
    pub fn fixed(setup: &Setup) -> Result<Option<Self>, SetupError> {
        let Some(text) = setup.option(Self::OPTION) else { return Ok(None) };
        let refusal = |found: &str| {
            let cause = format!("pieces must be letters out of IJLOSTZ, not {}", quoted(found));
            SetupError::in_option(Self::OPTION, cause)
        };
        let order = text
            .chars()
            .filter(|letter| !letter.is_whitespace() && *letter != ',')
            .map(|letter| Shape::from_letter(letter).ok_or_else(|| refusal(&letter.to_string())))
            .collect::<Result<Vec<_>, _>>()?;
        if order.is_empty() {
            return Err(refusal(text));
        }
        Ok(Some(Self::Fixed { order, next: 0 }))
    }

    /// The same dealer, which first deals these.
    pub fn after(self, opening: &[Shape]) -> Self {
        match opening {
            [] => self,
            _ => Self::Opening { left: opening.iter().rev().copied().collect(), then: self.into() },
        }
    }

    /// Whether a shape has yet to come out of the present bag. At a bag's end, all have.
    pub fn has_in_bag(&self, shape: Shape) -> bool {
        matches!(self, Self::Bag { left, .. } if left.is_empty() || left.contains(&shape))
    }

    pub fn deal(&mut self) -> Shape {
        match self {
            Self::Uniform(rng) => Shape::ALL[rng.below(Shape::ALL.len())],
            Self::Bag { rng, left } => {
                if left.is_empty() {
                    left.extend(Shape::ALL);
                    rng.shuffle(left);
                }
                left.remove(0)
            }
            Self::Fixed { order, next } => {
                let shape = order[*next];
                *next = (*next + 1) % order.len();
                shape
            }
            Self::Opening { left, then } => left.pop().unwrap_or_else(|| then.deal()),
        }
    }
}
