//! Paints each piece of art once, when it is first needed.

use std::any::TypeId;
use std::hash::{BuildHasher, Hash};

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::text::font::Fonts;
use super::{Color, Picture, Rect};

/// A description of a picture. Equal descriptions are painted and sent to the server only once,
/// so anything that changes smoothly should be rounded to a few steps first.
pub trait Art: Hash + 'static {
    fn paint(&self) -> Picture;
}

/// Names a painted picture: a hash of its description, too wide to collide in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpriteId(u64);

impl SpriteId {
    pub(super) fn of<T: Hash + 'static>(description: &T) -> Self {
        // Every picture is looked up on every frame, so the standard hasher would be much of its cost.
        Self(FixedState::default().hash_one((TypeId::of::<T>(), description)))
    }
}

/// What stays in the client once a picture has gone to the server.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    /// The part of it that was sent.
    pub part: Rect,
    pub backdrop: Color,
    pub cutout: bool,
}

/// Every picture painted since it was last emptied.
#[derive(Default)]
pub struct SpriteCache {
    pub(super) fonts: Fonts,
    sprites: HashMap<SpriteId, Sprite>,
    fresh: Vec<(SpriteId, Picture)>,
    pixels: i64,
}

impl SpriteCache {
    pub(super) fn sprite(&mut self, id: SpriteId, paint: impl FnOnce(&Fonts) -> Picture) -> Sprite {
        *self.sprites.entry(id).or_insert_with(|| {
            let (picture, part) = paint(&self.fonts).trimmed();
            let sprite = Sprite { part, backdrop: picture.backdrop(), cutout: picture.is_cutout() };
            self.pixels += part.pixels();
            self.fresh.push((id, picture));
            sprite
        })
    }

    /// Hands over the pictures that the server does not have yet.
    pub fn take_fresh(&mut self) -> Vec<(SpriteId, Picture)> {
        std::mem::take(&mut self.fresh)
    }

    /// The size of all the pictures together.
    pub fn pixels(&self) -> i64 {
        self.pixels
    }
}
