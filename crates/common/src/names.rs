//! Names turned into numbers.

use crate::FastMap;
use crate::parse::{self, Parsed};

/// Interning: each different name gets the next number from 0, so that a graph can live in vectors.
///
/// ```
/// let mut names = common::Names::default();
/// assert_eq!(["you", "out", "you"].map(|name| names.intern(name)), [0, 1, 0]);
/// assert_eq!((names.find("out"), names.name(0), names.len()), (Some(1), "you", 2));
/// ```
#[derive(Clone, Debug)]
pub struct Names {
    /// The key of each name. Up to seven bytes are their own key, with their length in the last
    /// byte. A longer name's key is [`LONG`] and its place in `long`.
    keys: Vec<[u8; 8]>,
    /// A hash table with linear probing, at most half full: one more than a name's number, or 0.
    slots: Vec<u32>,
    long: Vec<String>,
    long_keys: FastMap<String, u64>,
}

const LONG: u64 = 8 << 56;

impl Default for Names {
    fn default() -> Self {
        Self::with_capacity(8)
    }
}

impl Names {
    /// An empty list with room for this many names.
    pub fn with_capacity(count: usize) -> Self {
        Self {
            keys: Vec::with_capacity(count),
            slots: vec![0; (2 * count).next_power_of_two().max(2)],
            long: Vec::new(),
            long_keys: FastMap::default(),
        }
    }

    /// The name's number, which is new if the name is.
    pub fn intern(&mut self, name: &str) -> usize {
        let key = self.key(name).unwrap_or_else(|| {
            let key = LONG | self.long.len() as u64;
            self.long.push(name.to_owned());
            self.long_keys.insert(name.to_owned(), key);
            key
        });
        self.number(key)
    }

    /// A parser that reads a [`name`](parse::name) and interns it, quicker than the two apart.
    ///
    /// ```
    /// use common::parse::{all, list};
    ///
    /// let mut names = common::Names::default();
    /// let route = all("x00 Rotterdam y1 x00 Rotterdam", list(" ", |input| names.read(input)));
    /// assert_eq!(route, Ok(vec![0, 1, 2, 0, 1]));
    /// assert_eq!((names.name(1), names.find("y1")), ("Rotterdam", Some(2)));
    /// ```
    #[inline(always)]
    pub fn read<'a>(&mut self, input: &'a [u8]) -> Parsed<'a, usize> {
        if let Some(word) = input.first_chunk().copied().map(u64::from_le_bytes)
            && let length @ 1..8 = leading_alphanumerics(word)
        {
            let key = word & ((1 << (8 * length)) - 1) | u64::from(length) << 56;
            return Ok((&input[length as usize..], self.number(key)));
        }
        parse::name(input).map(|(rest, name)| (rest, self.intern(name)))
    }

    /// The name's number, if it has one.
    #[inline]
    pub fn find(&self, name: &str) -> Option<usize> {
        self.probe(self.key(name)?).ok()
    }

    /// The name with this number, which must exist.
    #[inline]
    pub fn name(&self, number: usize) -> &str {
        let key = &self.keys[number];
        match key[..7].get(..usize::from(key[7])) {
            Some(short) => str::from_utf8(short).expect("a short key holds a whole name"),
            None => &self.long[(u64::from_le_bytes(*key) - LONG) as usize],
        }
    }

    /// How many names there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// The name's key, unless it is long and new.
    #[inline]
    fn key(&self, name: &str) -> Option<u64> {
        if name.len() >= 8 {
            return self.long_keys.get(name).copied();
        }
        let bytes = name.bytes().rev().fold(0, |word, byte| word << 8 | u64::from(byte));
        Some(bytes | (name.len() as u64) << 56)
    }

    #[inline(always)]
    fn number(&mut self, key: u64) -> usize {
        self.probe(key).unwrap_or_else(|slot| {
            self.keys.push(key.to_le_bytes());
            self.slots[slot] = u32::try_from(self.len()).expect("names are counted in 32 bits");
            if 2 * self.len() > self.slots.len() {
                self.grow();
            }
            self.len() - 1
        })
    }

    /// The key's number, or else the empty slot for it.
    #[inline(always)]
    fn probe(&self, key: u64) -> Result<usize, usize> {
        // Fibonacci hashing: the top bits of the product depend on the whole key.
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (hash >> (64 - self.slots.len().trailing_zeros())) as usize;
        while let Some(number) = (self.slots[slot] as usize).checked_sub(1) {
            if self.keys[number] == key.to_le_bytes() {
                return Ok(number);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Err(slot)
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; 2 * self.slots.len()];
        for (&key, entry) in self.keys.iter().zip(1..) {
            if let Err(slot) = self.probe(u64::from_le_bytes(key)) {
                self.slots[slot] = entry;
            }
        }
    }
}

/// How many of a word's low bytes are ASCII letters or digits, by SIMD within a register (SWAR).
#[inline(always)]
fn leading_alphanumerics(word: u64) -> u32 {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    // Adding 128 − n to a seven-bit byte sets its top bit exactly when it is at least n.
    let from = |bytes: u64, least: u8| bytes + EACH * u64::from(128 - least);
    let between = |bytes, first, last: u8| from(bytes, first) & !from(bytes, last + 1);
    let low = word & (EACH * 127);
    let passes = between(low, b'0', b'9') | between(low | (EACH * 32), b'a', b'z');
    ((!passes | word) & (EACH * 128)).trailing_zeros() / 8
}
