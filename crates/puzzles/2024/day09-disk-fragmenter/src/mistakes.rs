//! The classic mistakes.

use common::prelude::*;

use crate::{Disk, Run, plain};

const LAST_DIGIT: &str = "a block holds only the last digit of its file's ID";

pub(crate) fn all() -> Vec<Mistake<Disk>> {
    vec![
        Mistake::in_one(
            "the disk is a string, in which an ID of several digits takes several blocks",
            as_a_string,
        ),
        Mistake::in_one(LAST_DIGIT, |disk| {
            let mut checksum = 0;
            disk.move_blocks(|id, run| checksum += run.checksum(id % 10));
            Ok(checksum.into())
        }),
        Mistake::in_one("the last block in use is left out of the checksum", |disk| {
            Ok(without_last_block(disk))
        }),
        Mistake::in_two("a file may move to a gap on its right", |disk| {
            Ok(move_files(disk, 0, |gap, file| gap.take(file.length)))
        }),
        Mistake::in_two("a gap has to be longer than the file, and not just as long", |disk| {
            Ok(move_files(disk, 1, |gap, file| {
                if gap.start < file.start { gap.take(file.length) } else { file }
            }))
        }),
        Mistake::in_two("a file does not move if it would end just where it now starts", |disk| {
            Ok(move_files(disk, 0, |gap, file| {
                if gap.start + file.length < file.start { gap.take(file.length) } else { file }
            }))
        }),
        Mistake::in_two("a file uses up the whole of a gap that is longer than it", |disk| {
            Ok(move_files(disk, 0, |gap, file| {
                if gap.start < file.start { gap.take(gap.length).take(file.length) } else { file }
            }))
        }),
        Mistake::in_two("the checksum stops at the first free block", |disk| {
            let files = moved_files(disk);
            let mut stretches = files.chunk_by(|(_, a), (_, b)| a.start + a.length == b.start);
            let first = stretches.next().unwrap_or_default();
            Ok(first.iter().map(|&(id, run)| run.checksum(id)).sum::<u128>().into())
        }),
        Mistake::in_two("free blocks do not count as positions in the checksum", |disk| {
            let mut space = Run { start: 0, length: u32::MAX };
            let files = moved_files(disk).into_iter();
            Ok(files.map(|(id, run)| space.take(run.length).checksum(id)).sum::<u128>().into())
        }),
    ]
}

/// The checksum when `place` says where a file goes, given the first gap with `spare` blocks over.
fn move_files(disk: &Disk, spare: u32, place: fn(&mut Run, Run) -> Run) -> Answer {
    let mut gaps = disk.gaps();
    let mut first_fit = [0; 10];
    let mut checksum = 0;
    for (id, file) in disk.files() {
        let next = &mut first_fit[file.length as usize];
        *next += gaps[*next..].iter().take_while(|gap| gap.length < file.length + spare).count();
        checksum += gaps.get_mut(*next).map_or(file, |gap| place(gap, file)).checksum(id);
    }
    checksum.into()
}

/// Each file's ID and its right place, from left to right.
fn moved_files(disk: &Disk) -> Vec<(usize, Run)> {
    let mut files = Vec::new();
    disk.move_files(|id, run| files.push((id, run)));
    files.sort_unstable_by_key(|(_, run)| run.start);
    files
}

fn as_a_string(disk: &Disk) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let mut blocks = Vec::new();
    let mut end = 0;
    let files: Vec<_> = disk.files().collect();
    for (id, file) in files.into_iter().rev() {
        blocks.extend((end..file.start).map(|_| None));
        let digits = id.to_string().repeat(file.length as usize);
        budget.spend(digits.len())?;
        blocks.extend(digits.bytes().map(|digit| Some(digit - b'0')));
        end = file.start + file.length;
    }
    plain::move_blocks(&mut blocks);
    let products =
        (0..).zip(blocks.into_iter().flatten()).map(|(at, digit)| at * u128::from(digit));
    Ok(products.sum::<u128>().into())
}

fn without_last_block(disk: &Disk) -> Answer {
    let mut checksum = 0;
    // The position and the ID of the rightmost block so far.
    let mut last = (0, 0);
    disk.move_blocks(|id, run| {
        checksum += run.checksum(id);
        if run.length > 0 {
            last = last.max((run.start + run.length - 1, id));
        }
    });
    let (start, id) = last;
    (checksum - Run { start, length: 1 }.checksum(id)).into()
}
