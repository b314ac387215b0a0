//! A list that grows for hours and is still cheap to copy.

use std::sync::Arc;

const CHUNK: usize = 256;

/// A list that changes only at its end. Copies share all but their last few hundred items, so a
/// snapshot of a long game costs little more than one of a short game.
#[derive(Clone, Debug)]
pub(crate) struct Log<T> {
    shared: Vec<Arc<[T]>>,
    last: Vec<T>,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { shared: Vec::new(), last: Vec::new() }
    }
}

impl<T: Clone> Log<T> {
    pub fn len(&self) -> usize {
        self.shared.len() * CHUNK + self.last.len()
    }

    pub fn push(&mut self, item: T) {
        // A whole chunk stays unshared, or pushing and popping by turns would copy one each time.
        if self.last.len() == 2 * CHUNK {
            self.shared.push(self.last.drain(..CHUNK).collect());
        }
        self.last.push(item);
    }

    pub fn pop(&mut self) -> Option<T> {
        if self.last.is_empty() {
            self.last = self.shared.pop()?.to_vec();
        }
        self.last.pop()
    }

    /// The items from number `first` on, without a walk through the earlier ones.
    pub fn iter_from(&self, first: usize) -> impl Iterator<Item = &T> {
        let passed = (first / CHUNK).min(self.shared.len());
        let shared = self.shared[passed..].iter().flat_map(|chunk| chunk.iter());
        shared.chain(&self.last).skip(first - passed * CHUNK)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn it_holds_what_a_vec_would_and_copies_do_not_follow_it() {
        let (mut rng, mut log, mut plain) = (Rng::new(0), Log::default(), Vec::new());
        let mut copies = Vec::new();
        for _ in 0..60 {
            for _ in 0..rng.below(4 * CHUNK) {
                let item = rng.bits();
                log.push(item);
                plain.push(item);
            }
            for _ in 0..rng.below(4 * CHUNK) {
                assert_eq!(log.pop(), plain.pop());
            }
            copies.push((log.clone(), plain.clone()));
        }
        for (log, plain) in copies {
            let first = rng.below(plain.len() + 1);
            assert_eq!(log.len(), plain.len());
            assert!(log.iter_from(first).eq(&plain[first..]));
        }
    }
}
