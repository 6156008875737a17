//! The classic mistakes.

use common::prelude::*;

use crate::Image;

const MOVED: &str = "a galaxy that has already moved is compared with the empty lines' old places";

pub(crate) fn all() -> Vec<Mistake<Image>> {
    vec![
        Mistake::in_one("only the rows expand", |image| total(image, [0, 1], in_place)),
        Mistake::in_one("only the columns expand", |image| total(image, [1, 0], in_place)),
        Mistake::in_one("nothing expands", |image| image.distances(1)),
        Mistake::in_one(MOVED, |image| total(image, [1; 2], after_moving)),
        Mistake::in_one("of several empty lines side by side, only one expands", |image| {
            total(image, [1; 2], |line, empty, extra| {
                let before = &empty[..empty.partition_point(|&it| it < line)];
                line + extra * before.chunk_by(|a, b| a + 1 == *b).count() as u128
            })
        }),
        Mistake::in_two(
            "the new lines are added to an empty one, and do not replace it",
            |image| image.distances(image.expansion + 1),
        ),
        Mistake::in_two(MOVED, |image| total(image, [image.expansion - 1; 2], after_moving)),
        Mistake::in_two(
            "the image still has part one's doubling, and every copy expands",
            |image| image.distances(2 * image.expansion),
        ),
    ]
}

/// Where a line ends up, given the empty lines and the extra width of each.
type Place = fn(u128, &[u128], u128) -> u128;

/// The sum of the distances, with an extra width for empty columns and one for empty rows.
fn total(image: &Image, extras: [u128; 2], place: Place) -> Result<Answer> {
    let mut budget = Budget::new(10_000_000, || anyhow!("the image is too large"));
    let mut total = 0;
    for (counts, extra) in image.counts().into_iter().zip(extras) {
        budget.spend(counts.len().saturating_pow(2))?;
        let lines = || (0..).zip(counts.iter().copied().map(u128::from));
        let empty: Vec<_> = lines().filter(|&(_, count)| count == 0).map(|it| it.0).collect();
        let moved: Vec<_> =
            lines().map(|(line, count)| (place(line, &empty, extra), count)).collect();
        for (index, &(here, count)) in moved.iter().enumerate() {
            let to_others =
                moved[..index].iter().map(|&(there, others)| here.abs_diff(there) * others);
            total += count * to_others.sum::<u128>();
        }
    }
    Ok(total.into())
}

fn in_place(line: u128, empty: &[u128], extra: u128) -> u128 {
    line + extra * empty.partition_point(|&it| it < line) as u128
}

fn after_moving(line: u128, empty: &[u128], extra: u128) -> u128 {
    empty.iter().fold(line, |line, &it| if it < line { line + extra } else { line })
}
