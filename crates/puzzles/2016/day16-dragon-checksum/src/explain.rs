//! The working: how the data grows, and the chunk behind each digit of the checksum.

use common::prelude::*;
use common::text::join;

use crate::plain::{fill, grow, text};
use crate::{Dragon, checksum_digit, chunk_size};

/// How many of the disk's digits are shown.
const SHOWN: u64 = 80;

impl Explain for Dragon {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| show(self, self.disks[part.index()], out));
        }
    }
}

fn show(dragon: &Dragon, disk: u64, out: &mut Explanation) -> Result<()> {
    let ones = dragon.ones_by_chunk(disk)?;
    let longer = |&length: &u64| (length < disk).then(|| 2 * length + 1);
    let lengths: Vec<_> =
        std::iter::successors(Some(dragon.initial.len() as u64), longer).collect();
    let lengths = match &lengths[..] {
        [first, second, third, _, _, _, .., last] => {
            format!("{first}, {second}, {third}, …, {last}")
        }
        few => join(few, ", "),
    };
    out.line(format_args!(
        "The data's length goes {lengths}, and the first {disk} digits are kept."
    ));
    let start = fill(dragon.initial.clone(), disk.min(SHOWN), grow)?;
    out.line(format_args!("The disk: {}{}", text(&start), if disk > SHOWN { "…" } else { "" }));

    let size = chunk_size(disk);
    out.line(format_args!(
        "Each chunk of {size} digits becomes 1 if it has an even number of ones:"
    ));
    let row = |(chunk, ones): (u64, u64)| {
        let [first, last] = [chunk * size + 1, (chunk + 1) * size].map(|it| it.to_string());
        [first, last, ones.to_string(), checksum_digit(ones).to_string()]
    };
    out.table(["from digit", "to", "ones", "checksum"], (0..).zip(ones).map(row), 17);
    Ok(())
}
