//! Working out which pattern is which digit, and proving it.

/// A set of wires or segments: bit 0 is `a`, and bit 6 is `g`.
pub(crate) type Pattern = u8;

/// The segments of each digit, on a display that works.
///
/// ```text
///  aaa
/// b   c
///  ddd
/// e   f
///  ggg
/// ```
pub(crate) const SHAPES: [Pattern; 10] = [
    0b111_0111, 0b010_0100, 0b101_1101, 0b110_1101, 0b010_1110, 0b110_1011, 0b111_1011, 0b010_0101,
    0b111_1111, 0b110_1111,
];

/// The digit that has each [`signature`]. Other signatures give 0, which the checks then expose.
static DIGITS: [u8; 256] = {
    let mut digits = [0; 256];
    let mut digit = 0;
    while digit < SHAPES.len() {
        digits[signature(SHAPES[digit], SHAPES[1], SHAPES[4])] = digit as u8;
        digit += 1;
    }
    digits
};

/// A pattern's size, and how much it shares with the 4 and with the 1, packed in a byte.
#[inline(always)]
const fn signature(pattern: Pattern, one: Pattern, four: Pattern) -> usize {
    let with_four = pattern.count_ones() * 8 + (pattern & four).count_ones();
    (with_four * 4 + (pattern & one).count_ones()) as usize % 256
}

/// The pattern that shows each digit on one display.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wiring(pub [Pattern; 10]);

impl Wiring {
    /// The wiring under which these patterns are the ten digits, if there is one.
    #[inline(always)]
    pub fn deduce(patterns: &[Pattern; 10]) -> Option<Self> {
        let mut by_size = [0; 9];
        for &pattern in patterns {
            by_size[pattern.count_ones() as usize] = pattern;
        }
        let mut wiring = Self([0; 10]);
        for &pattern in patterns {
            let digit = DIGITS[signature(pattern, by_size[2], by_size[4])];
            wiring.0[usize::from(digit)] = pattern;
        }
        wiring.is_real().then_some(wiring)
    }

    /// The digit that a pattern shows, if it is one of the ten.
    #[inline(always)]
    pub fn digit(&self, pattern: Pattern) -> Option<u8> {
        let digit = DIGITS[signature(pattern, self.0[1], self.0[4])];
        (self.0[usize::from(digit)] == pattern).then_some(digit)
    }

    /// The wire that lights each segment, from `a` to `g`.
    #[inline(always)]
    pub fn wires(&self) -> [Pattern; 7] {
        let [zero, one, _, three, four, five, six, seven, eight, nine] = self.0;
        let top = seven ^ one;
        [top, nine ^ three, eight ^ six, eight ^ zero, six ^ five, one & six, nine ^ four ^ top]
    }

    /// Whether every segment has one wire of its own, and together they draw all ten patterns.
    #[inline(always)]
    fn is_real(&self) -> bool {
        let wires = self.wires();
        let mut real = true;
        for wire in wires {
            real &= wire != 0;
        }
        // Seven sets that are not empty and add up without a carry hold one wire each.
        real &= wires.iter().map(|&wire| u32::from(wire)).sum::<u32>() == 127 && self.0[8] == 127;
        for (digit, &shape) in SHAPES.iter().enumerate() {
            real &= draw(shape, wires) == self.0[digit];
        }
        real
    }
}

/// The wires that light up a shape, given the wire of each segment.
#[inline(always)]
pub(crate) fn draw(shape: Pattern, wires: [Pattern; 7]) -> Pattern {
    (0..7).fold(0, |pattern, segment| pattern | (wires[segment] * (shape >> segment & 1)))
}

/// A pattern's letters, in alphabetical order.
pub(crate) fn letters(pattern: Pattern) -> impl Iterator<Item = char> {
    common::bits::ones(pattern.into()).map(|wire| char::from(b'a' + wire as u8))
}
