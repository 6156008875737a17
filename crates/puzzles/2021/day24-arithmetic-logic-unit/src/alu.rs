//! The ALU's instructions, and what they do to numbers and to whole ranges of numbers.

/// `w`, `x`, `y` or `z`, as 0 to 3.
pub(crate) type Register = u8;

/// The register that holds the verdict.
pub(crate) const Z: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    Input(Register),
    Compute(Operation, Register, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Add,
    Mul,
    Div,
    Mod,
    Eql,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operand {
    Register(Register),
    Number(i64),
}

/// Why an operation has no result.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    /// The rules forbid it.
    Crash,
    /// The result does not fit 128 bits.
    TooLarge,
}

/// Bounds on a value that is not known exactly. Both are included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) low: i128,
    pub(crate) high: i128,
}

impl From<i128> for Bounds {
    fn from(value: i128) -> Self {
        Self { low: value, high: value }
    }
}

impl Operand {
    pub(crate) fn value<T: Copy + From<i128>>(self, registers: &[T; 4]) -> T {
        match self {
            Self::Register(register) => registers[usize::from(register)],
            Self::Number(number) => i128::from(number).into(),
        }
    }
}

impl Operation {
    pub(crate) fn apply(self, a: i128, b: i128) -> Result<i128, Fault> {
        match self {
            Self::Div if b == 0 => Err(Fault::Crash),
            Self::Mod if a < 0 || b <= 0 => Err(Fault::Crash),
            Self::Add => a.checked_add(b).ok_or(Fault::TooLarge),
            Self::Mul => a.checked_mul(b).ok_or(Fault::TooLarge),
            Self::Div => a.checked_div(b).ok_or(Fault::TooLarge),
            Self::Mod => Ok(a % b),
            Self::Eql => Ok((a == b).into()),
        }
    }

    /// Bounds on every result that does not crash, or `None` if none can be worked out.
    pub(crate) fn bound(self, a: Bounds, b: Bounds) -> Option<Bounds> {
        if a.low == a.high && b.low == b.high {
            return self.apply(a.low, b.low).ok().map(Bounds::from);
        }
        let (low, high) = match self {
            Self::Add => (a.low.checked_add(b.low)?, a.high.checked_add(b.high)?),
            // Dividing never moves a number away from zero.
            Self::Div if b.low <= 0 && b.high >= 0 => {
                let size = a.low.checked_abs()?.max(a.high.checked_abs()?);
                (-size, size)
            }
            // With either operand fixed these only rise or only fall, so the extremes are corners.
            Self::Mul | Self::Div => {
                let corner = |a, b| self.apply(a, b).ok();
                let corners = [
                    corner(a.low, b.low)?,
                    corner(a.low, b.high)?,
                    corner(a.high, b.low)?,
                    corner(a.high, b.high)?,
                ];
                (corners.into_iter().min()?, corners.into_iter().max()?)
            }
            Self::Mod if a.low >= 0 && a.high < b.low => (a.low, a.high),
            Self::Mod => (0, b.high.max(1) - 1),
            Self::Eql => (0, (a.low <= b.high && b.low <= a.high).into()),
        };
        Some(Bounds { low, high })
    }
}
