//! A limit on work, for searches that could otherwise run for ever.

use anyhow::{Error, Result};

/// The steps that a search has left. Counting steps, unlike watching a clock, refuses the same
/// inputs on every machine.
///
/// ```
/// use common::prelude::*;
///
/// let mut budget = Budget::new(10, || anyhow!("the maze is too large"));
/// assert!(budget.spend(7).is_ok());
/// assert!(budget.spend(3).is_ok());
/// assert_eq!(budget.spend(1).unwrap_err().to_string(), "the maze is too large");
/// ```
#[derive(Debug)]
pub struct Budget {
    left: usize,
    refusal: fn() -> Error,
}

impl Budget {
    /// Allows this many steps in all. `refusal` makes the error for going past them.
    pub fn new(steps: usize, refusal: fn() -> Error) -> Self {
        Self { left: steps, refusal }
    }

    /// Takes some steps, or fails if fewer are left.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.left = self.left.checked_sub(steps).ok_or_else(self.refusal)?;
        Ok(())
    }
}
