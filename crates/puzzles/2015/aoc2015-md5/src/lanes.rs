//! MD5's compression function, on many messages at once.
//!
//! Each message has a lane. A vector instruction does the same to 4, 8 or 16 lanes, which is called
//! [SIMD]. An instruction's result takes a cycle or two to arrive, and the next one needs it. So
//! several vectors take turns, and the processor always has something to do.
//!
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

use common::simd::prelude::*;
use common::simd::{dispatch, level};

/// How many vectors take turns. Their states fill 28 of the 32 registers that AVX-512 has.
const WAYS: usize = 7;

/// How many messages are hashed at once.
pub const LANES: usize = 16 * WAYS;

/// A word for each message. It starts on a cache line, so that no vector has to be read from two.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Lanes(pub [u32; LANES]);

impl Lanes {
    /// The same word in every lane.
    #[inline]
    pub const fn splat(word: u32) -> Self {
        Self([word; LANES])
    }
}

/// The four words that become the hash, for each message.
pub type State = [Lanes; 4];

/// The state before the first block.
pub static START: State = [
    Lanes::splat(0x6745_2301),
    Lanes::splat(0xefcd_ab89),
    Lanes::splat(0x98ba_dcfe),
    Lanes::splat(0x1032_5476),
];

/// One of the 16 words of a block.
#[derive(Clone, Copy, Debug)]
pub enum Word<'a> {
    /// All messages have the same, which saves an addition in every lane.
    Same(u32),
    /// Each message has its own.
    Each(&'a Lanes),
}

/// How much of the next state is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The first word, which is ready three steps before the end. The others are left unfinished.
    FirstWord,
    /// All four words.
    All,
}

/// The constant of each step: the fraction of the sine of 1 to 64, as RFC 1321 has it.
#[rustfmt::skip]
const SINES: [u32; 64] = [
    0xd76a_a478, 0xe8c7_b756, 0x2420_70db, 0xc1bd_ceee,
    0xf57c_0faf, 0x4787_c62a, 0xa830_4613, 0xfd46_9501,
    0x6980_98d8, 0x8b44_f7af, 0xffff_5bb1, 0x895c_d7be,
    0x6b90_1122, 0xfd98_7193, 0xa679_438e, 0x49b4_0821,
    0xf61e_2562, 0xc040_b340, 0x265e_5a51, 0xe9b6_c7aa,
    0xd62f_105d, 0x0244_1453, 0xd8a1_e681, 0xe7d3_fbc8,
    0x21e1_cde6, 0xc337_07d6, 0xf4d5_0d87, 0x455a_14ed,
    0xa9e3_e905, 0xfcef_a3f8, 0x676f_02d9, 0x8d2a_4c8a,
    0xfffa_3942, 0x8771_f681, 0x6d9d_6122, 0xfde5_380c,
    0xa4be_ea44, 0x4bde_cfa9, 0xf6bb_4b60, 0xbebf_bc70,
    0x289b_7ec6, 0xeaa1_27fa, 0xd4ef_3085, 0x0488_1d05,
    0xd9d4_d039, 0xe6db_99e5, 0x1fa2_7cf8, 0xc4ac_5665,
    0xf429_2244, 0x432a_ff97, 0xab94_23a7, 0xfc93_a039,
    0x655b_59c3, 0x8f0c_cc92, 0xffef_f47d, 0x8584_5dd1,
    0x6fa8_7e4f, 0xfe2c_e6e0, 0xa301_4314, 0x4e08_11a1,
    0xf753_7e82, 0xbd3a_f235, 0x2ad7_d2bb, 0xeb86_d391,
];

/// How far the steps of each round rotate, in turn.
const ROTATIONS: [[u32; 4]; 4] =
    [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];

/// Writes the state after one more block into `next`.
pub fn compress(state: &State, block: &[Word<'_>; 16], wanted: Wanted, next: &mut State) {
    dispatch!(level(), simd => compress_with(simd, state, block, wanted, next));
}

/// One word of the state, for the vectors that take turns.
type Group<S> = [<S as Simd>::u32s; WAYS];

/// Narrower vectors need several passes to cover the lanes.
#[inline(always)]
fn compress_with<S: Simd>(
    simd: S,
    state: &State,
    block: &[Word<'_>; 16],
    wanted: Wanted,
    next: &mut State,
) {
    for pass in 0..LANES / (WAYS * S::u32s::LEN) {
        let pass = Pass { simd, block, wanted, first_lane: pass * WAYS * S::u32s::LEN };
        let [a, b, c, d] = state;
        let mut words = [pass.load(a), pass.load(b), pass.load(c), pass.load(d)];
        pass.round::<0>(&mut words);
        pass.round::<1>(&mut words);
        pass.round::<2>(&mut words);
        pass.round::<3>(&mut words);
        for index in 0..4 {
            let sums = Pass::<S>::add(words[index], pass.load(&state[index]));
            pass.store(sums, &mut next[index]);
        }
    }
}

/// The work on as many lanes as a [`Group`] holds.
struct Pass<'a, S> {
    simd: S,
    block: &'a [Word<'a>; 16],
    wanted: Wanted,
    first_lane: usize,
}

impl<S: Simd> Pass<'_, S> {
    /// Sixteen steps, each of which replaces one word of the state.
    #[inline(always)]
    fn round<const ROUND: usize>(&self, [a, b, c, d]: &mut [Group<S>; 4]) {
        let rotations = ROTATIONS[ROUND];
        for quarter in 0..4 {
            let step = 4 * quarter;
            *a = self.step::<ROUND>(step, rotations[0], [*a, *b, *c, *d]);
            if (ROUND, quarter, self.wanted) == (3, 3, Wanted::FirstWord) {
                return;
            }
            *d = self.step::<ROUND>(step + 1, rotations[1], [*d, *a, *b, *c]);
            *c = self.step::<ROUND>(step + 2, rotations[2], [*c, *d, *a, *b]);
            *b = self.step::<ROUND>(step + 3, rotations[3], [*b, *c, *d, *a]);
        }
    }

    /// The new value of `a`. Each round has its own order for the words of the block, and its own
    /// way to mix `b`, `c` and `d`.
    #[inline(always)]
    fn step<const ROUND: usize>(&self, step: usize, bits: u32, words: [Group<S>; 4]) -> Group<S> {
        let [a, b, c, d] = words;
        let sine = SINES[16 * ROUND + step];
        let index = [step, 5 * step + 1, 3 * step + 5, 7 * step][ROUND] % 16;
        let mut a = match self.block[index] {
            Word::Same(word) => Self::add(a, self.splat(word.wrapping_add(sine))),
            Word::Each(lanes) => Self::add(Self::add(a, self.load(lanes)), self.splat(sine)),
        };
        for way in 0..WAYS {
            let (b, c, d) = (b[way], c[way], d[way]);
            let mixed = match ROUND {
                0 => (b & c) | (!b & d),
                1 => (d & b) | (!d & c),
                2 => b ^ c ^ d,
                _ => c ^ (b | !d),
            };
            let sum = a[way] + mixed;
            let rotated = (sum << bits) | (sum >> (32 - bits));
            a[way] = rotated + b;
        }
        a
    }

    #[inline(always)]
    fn add(mut sums: Group<S>, terms: Group<S>) -> Group<S> {
        for way in 0..WAYS {
            sums[way] += terms[way];
        }
        sums
    }

    #[inline(always)]
    fn splat(&self, word: u32) -> Group<S> {
        [S::u32s::splat(self.simd, word); WAYS]
    }

    #[inline(always)]
    fn load(&self, lanes: &Lanes) -> Group<S> {
        let mut group = self.splat(0);
        for (way, vector) in group.iter_mut().enumerate() {
            let lanes = &lanes.0[self.first_lane + way * S::u32s::LEN..];
            *vector = S::u32s::from_slice(self.simd, &lanes[..S::u32s::LEN]);
        }
        group
    }

    #[inline(always)]
    fn store(&self, group: Group<S>, lanes: &mut Lanes) {
        for (way, vector) in group.iter().enumerate() {
            vector
                .store_slice(&mut lanes.0[self.first_lane + way * S::u32s::LEN..][..S::u32s::LEN]);
        }
    }
}
