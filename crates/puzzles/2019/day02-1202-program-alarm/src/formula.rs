//! Running the program once for all nouns and verbs.

use intcode::{Op, Program};

use crate::{Arguments, MAX_ARGUMENT};

/// `constant + per_noun × noun + per_verb × verb`. None of the three is negative.
#[derive(Clone, Copy)]
pub(crate) struct Formula {
    constant: i64,
    per_noun: i64,
    per_verb: i64,
}

/// What is known about a word of memory. It is never negative.
#[derive(Clone, Copy)]
struct Word {
    /// `None` if it depends on the noun and the verb in some other way.
    formula: Option<Formula>,
    /// No pair makes the word larger than this. So if this does not overflow, no run does.
    max: i64,
}

impl Formula {
    const ZERO: Self = Self { constant: 0, per_noun: 0, per_verb: 0 };

    /// The program's result. It is `None` unless every pair is sure to halt with this formula's value.
    pub fn of(program: &Program) -> Option<Self> {
        let mut memory =
            program.words().iter().map(|&it| Word::new(it)).collect::<Option<Vec<_>>>()?;
        let argument = |formula| Word { formula: Some(formula), max: MAX_ARGUMENT };
        *memory.get_mut(1)? = argument(Self { per_noun: 1, ..Self::ZERO });
        *memory.get_mut(2)? = argument(Self { per_verb: 1, ..Self::ZERO });
        let mut largest = memory.iter().map(|word| word.max).max()?;

        for pointer in (0..memory.len()).step_by(4) {
            let opcode = memory[pointer].number()?;
            if opcode == Op::Halt as i64 {
                return memory[0].formula;
            }
            let &[a, b, target] = memory[pointer + 1..].first_chunk()?;
            let [a, b] = [read(&memory, a, largest)?, read(&memory, b, largest)?];
            let result = match Op::of(opcode)? {
                Op::Add => a.plus(b)?,
                Op::Multiply => a.times(b)?,
                _ => return None,
            };
            largest = largest.max(result.max);
            *memory.get_mut(usize::try_from(target.number()?).ok()?)? = result;
        }
        None
    }

    /// The pairs for which it has this value.
    pub fn solve(self, value: i64) -> Vec<Arguments> {
        let mut found = Vec::new();
        for noun in 0..=MAX_ARGUMENT {
            let missing = value - (self.constant + self.per_noun * noun);
            if self.per_verb == 0 && missing == 0 {
                found.extend((0..=MAX_ARGUMENT).map(|verb| Arguments { noun, verb }));
            } else if let Some(verb @ 0..=MAX_ARGUMENT) = missing.checked_div(self.per_verb)
                && verb * self.per_verb == missing
            {
                found.push(Arguments { noun, verb });
            }
        }
        found
    }

    fn plus(self, other: Self) -> Self {
        Self {
            constant: self.constant + other.constant,
            per_noun: self.per_noun + other.per_noun,
            per_verb: self.per_verb + other.per_verb,
        }
    }

    fn times(self, factor: i64) -> Self {
        Self {
            constant: self.constant * factor,
            per_noun: self.per_noun * factor,
            per_verb: self.per_verb * factor,
        }
    }
}

/// The word at an address. If that depends on the arguments, it could be any word up to the `largest`.
fn read(memory: &[Word], address: Word, largest: i64) -> Option<Word> {
    match address.number() {
        Some(address) => memory.get(usize::try_from(address).ok()?).copied(),
        None => (address.max <= MAX_ARGUMENT).then_some(Word { formula: None, max: largest }),
    }
}

impl Word {
    fn new(number: i64) -> Option<Self> {
        let formula = Formula { constant: number, ..Formula::ZERO };
        (number >= 0).then_some(Self { formula: Some(formula), max: number })
    }

    /// Its value, if that is the same for every pair.
    fn number(self) -> Option<i64> {
        self.formula.filter(|it| it.per_noun == 0 && it.per_verb == 0).map(|it| it.constant)
    }

    fn plus(self, other: Self) -> Option<Self> {
        let max = self.max.checked_add(other.max)?;
        Some(Self { formula: self.formula.zip(other.formula).map(|(a, b)| a.plus(b)), max })
    }

    fn times(self, other: Self) -> Option<Self> {
        let max = self.max.checked_mul(other.max)?;
        let scaled = |word: Self, factor: Self| Some(word.formula?.times(factor.number()?));
        Some(Self { formula: scaled(self, other).or_else(|| scaled(other, self)), max })
    }
}
