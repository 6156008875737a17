//! Sixteen banks in the bytes of one number, with the first bank in the lowest byte.

use common::prelude::*;
use common::search::Cycle;

use crate::{HISTORY_COST, budget};

const BANKS: usize = 16;

/// Official inputs repeat within about this many steps. Making room at once saves growing the map.
const USUAL_STEPS: usize = 14_000;

/// One block in every bank.
const ONES: u128 = u128::from_le_bytes([1; BANKS]);

/// The banks as one number, if there are sixteen and a byte could hold all their blocks.
pub(crate) fn pack(banks: &[u64]) -> Option<u128> {
    let banks: [u64; BANKS] = banks.try_into().ok()?;
    let fits = u8::try_from(banks.iter().sum::<u64>()).is_ok();
    fits.then(|| u128::from_le_bytes(banks.map(|blocks| blocks as u8)))
}

pub(crate) fn find_cycle(mut banks: u128) -> Result<Cycle> {
    let mut budget = budget();
    let mut first_seen = FastMap::default();
    first_seen.reserve(USUAL_STEPS);
    let mut step = 0_u32;
    loop {
        budget.spend(BANKS + HISTORY_COST)?;
        if let Some(start) = first_seen.insert(banks.to_le_bytes(), step) {
            return Ok(Cycle { start: start as usize, length: (step - start) as usize });
        }
        banks = redistributed(banks);
        step += 1;
    }
}

fn redistributed(banks: u128) -> u128 {
    let bytes = banks.to_le_bytes();
    let blocks = bytes.into_iter().fold(0, u8::max);
    let is_fullest = u128::from_le_bytes(bytes.map(|it| u8::from(it == blocks)));
    // The lowest bit of the first bank that has so many blocks.
    let source = is_fullest.trailing_zeros();
    let emptied = banks & !(0xff << source);

    let share = u128::from(blocks / 16);
    let left_over = ONES & ((1 << (8 * (blocks % 16))) - 1);
    emptied + share * ONES + left_over.rotate_left(source + 8)
}
