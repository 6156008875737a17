//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;

use aoc2016_day16::Dragon;

fn checksum(input: &str, disk: i64) -> Result<String> {
    let settings = Settings::of(Dragon::SETTINGS, &[("disk", disk)])?;
    Ok(Dragon::parse_with(input, &settings)?.part_one()?.to_string())
}

/// Chunks of two digits show a miscount at nearly any place.
#[test]
fn inputs_and_disks_of_any_length() {
    for disks in [[2, 6], [20, 64], [254, 768]] {
        let settings = [("disk", disks[0]), ("disk2", disks[1])];
        testkit::agrees_with_plain_under::<Dragon>(&settings, 50, |rng| {
            join((0..rng.range(1..=30)).map(|_| rng.below(2)), "")
        });
    }
}

/// The input `1` grows to 2⁶⁰ − 1 digits, of which 2⁵⁹ − 1 are ones. A joining 0 comes next.
#[test]
fn the_largest_disk() -> Result<()> {
    assert_eq!(checksum("1", 1 << 60)?, "0");
    Ok(())
}

#[test]
fn a_checksum_of_over_a_million_digits_is_refused() {
    let error = checksum("1", 2_000_002).unwrap_err();
    assert_eq!(error.to_string(), "the checksum would have more than a million digits");
}
