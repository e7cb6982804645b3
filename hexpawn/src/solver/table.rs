//! The transposition table. Keys are whole positions, so a collision can only evict.

use alloc::{vec, vec::Vec};

use super::node::Node;
use crate::Size;

const WAYS: usize = 3;
const FIRST_BUCKETS: usize = 256;
const GROWTH: usize = 8;

/// What is known of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// Whether the side to move wins.
    pub(super) wins: bool,
    /// The logarithm of the nodes that it took. Cheap entries are evicted first.
    pub(super) work: u8,
    /// The game lasts at least this many plies.
    pub(super) at_least: u8,
    /// It lasts at most this many, or is not known to end if this is 0.
    pub(super) at_most: u8,
}

/// One cache line. An empty slot's key has no pawns.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    keys: [Node; WAYS],
    entries: [Entry; WAYS],
}

#[derive(Clone)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// The final size. It leaves room for the size before it, which lives on while it is copied.
    max_buckets: usize,
    used: usize,
    size: Size,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let max_buckets = (bytes / size_of::<Bucket>() / (GROWTH + 1) * GROWTH).max(2);
        Self::empty(max_buckets, Size::ORIGINAL)
    }

    fn empty(max_buckets: usize, size: Size) -> Self {
        let mut count = max_buckets;
        while count / GROWTH >= FIRST_BUCKETS {
            count /= GROWTH;
        }
        Self { buckets: vec![Bucket::default(); count], max_buckets, used: 0, size }
    }

    /// The same bits are another position on another board.
    pub(super) fn use_for(&mut self, size: Size) {
        if size != self.size {
            *self = Self::empty(self.max_buckets, size);
        }
    }

    #[inline]
    fn index(&self, key: Node) -> usize {
        let mixed = u128::from(key.mine ^ 0x9e37_79b9_7f4a_7c15)
            * u128::from(key.theirs ^ 0xc8e4_fd15_4ce3_2f6d);
        let hash = (mixed as u64 ^ (mixed >> 64) as u64).wrapping_mul(0xb5ad_4ece_da1c_e2a9);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    /// The key must have a pawn.
    #[inline]
    pub(super) fn get(&self, key: Node) -> Option<Entry> {
        let bucket = &self.buckets[self.index(key)];
        bucket.keys.iter().position(|&stored| stored == key).map(|slot| bucket.entries[slot])
    }

    #[inline]
    pub(super) fn put(&mut self, key: Node, entry: Entry) {
        if self.used > self.buckets.len() && self.buckets.len() < self.max_buckets {
            self.grow();
        }
        let index = self.index(key);
        let Bucket { keys, entries } = &mut self.buckets[index];
        let worth =
            |slot: usize| (keys[slot] != key, keys[slot] != Node::default(), entries[slot].work);
        let slot = (0..WAYS).min_by_key(|&slot| worth(slot)).unwrap_or(0);
        self.used += usize::from(keys[slot] == Node::default());
        (keys[slot], entries[slot]) = (key, entry);
    }

    #[cold]
    fn grow(&mut self) {
        let mut count = self.max_buckets;
        while count / GROWTH > self.buckets.len() {
            count /= GROWTH;
        }
        let mut larger = Vec::new();
        if larger.try_reserve_exact(count).is_err() {
            self.max_buckets = self.buckets.len();
            return;
        }
        larger.resize(count, Bucket::default());
        self.used = 0;
        for Bucket { keys, entries } in core::mem::replace(&mut self.buckets, larger) {
            let filled = keys.into_iter().zip(entries).filter(|&(key, _)| key != Node::default());
            filled.for_each(|(key, entry)| self.put(key, entry));
        }
    }
}
