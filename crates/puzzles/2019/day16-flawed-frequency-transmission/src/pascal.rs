//! A digit in the second half of the repeated signal, after any number of phases.

use std::ops::Range;

/// What becomes of the first digit of a `tail`, which is a range of places in the repeated signal.
pub(crate) fn digit(signal: &[u8], tail: Range<usize>, phases: usize) -> u8 {
    let by_two = remainder::<2>(signal, &tail, phases);
    let by_five = remainder::<5>(signal, &tail, phases);
    // The Chinese remainder theorem: 5 leaves 1 by 2 and 0 by 5, and 6 leaves 0 and 1.
    ((5 * by_two + 6 * by_five) % 10) as u8
}

/// That digit's remainder by a prime.
fn remainder<const PRIME: usize>(signal: &[u8], tail: &Range<usize>, phases: usize) -> usize {
    // Lucas's theorem looks only at as many digits as `phases - 1` has, so the weights repeat.
    let mut period = 1;
    while period < phases {
        period *= PRIME;
    }
    let mut sum = 0;
    for distance in 0..period {
        let weight = choose_modulo::<PRIME>(distance + phases - 1, phases - 1);
        if weight > 0 {
            sum += weight * spaced_sum(signal, tail.start + distance..tail.end, period);
            sum %= PRIME;
        }
    }
    sum
}

/// The sum of the digits at some places of the repeated signal, taken `gap` apart.
fn spaced_sum(signal: &[u8], places: Range<usize>, gap: usize) -> usize {
    // After as many gaps as the signal has digits, the same digits come round again.
    let count = places.len().div_ceil(gap);
    let (laps, rest) = (count / signal.len(), count % signal.len());
    let stride = gap % signal.len();
    let mut place = places.start % signal.len();
    let mut sum = 0;
    for index in 0..count.min(signal.len()) {
        let times = laps + usize::from(index < rest);
        sum += times * usize::from(signal[place]);
        place += stride;
        if place >= signal.len() {
            place -= signal.len();
        }
    }
    sum
}

/// "`n` choose `k`" modulo a prime up to 5, by Lucas's theorem: write both numbers in that base,
/// choose digit by digit, and multiply.
fn choose_modulo<const PRIME: usize>(mut n: usize, mut k: usize) -> usize {
    const PASCAL: [[usize; 5]; 5] =
        [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];
    let mut product = 1;
    while k > 0 && product > 0 {
        product = product * PASCAL[n % PRIME][k % PRIME] % PRIME;
        (n, k) = (n / PRIME, k / PRIME);
    }
    product
}
