//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::{Number, Schematic, is_symbol, ratio, sum};

const LOST: &str = "a number that reaches the end of its line is lost";

pub(crate) fn all() -> Vec<Mistake<Schematic>> {
    vec![
        Mistake::in_one(LOST, |schematic| without_line_ends(schematic).part_one()),
        Mistake::in_one("equal part numbers in different places count only once", |schematic| {
            Ok(sum(schematic.part_numbers().map(|it| it.value).collect::<FastSet<_>>()))
        }),
        Mistake::in_one("only the example's `*`, `#`, `+` and `$` count as symbols", |schematic| {
            let map = schematic.map.map(|cell| if b"*#+$".contains(cell) { *cell } else { b'.' });
            Schematic { map, ..schematic.clone() }.part_one()
        }),
        Mistake::in_one("the line break at the end of each line counts as a symbol", |schematic| {
            let inside = schematic.part_numbers().filter(|it| !ends_line(schematic, it));
            let at_ends = schematic.numbers.iter().copied().filter(|it| ends_line(schematic, it));
            Ok(sum(inside.chain(at_ends).map(|it| it.value)))
        }),
        Mistake::in_one("a symbol that touches only a corner of a number is missed", |schematic| {
            let symbols = schematic.map.points_where(|&cell| is_symbol(cell));
            let beside = symbols.flat_map(|symbol| schematic.map.neighbours(symbol, Touch::Sides));
            let labels: FastSet<_> = beside.map(|cell| schematic.labels[cell]).collect();
            let touched =
                schematic.numbers.iter().filter(|it| labels.contains(&schematic.labels[it.end]));
            Ok(sum(touched.map(|it| it.value)))
        }),
        Mistake::in_one("every number counts, as happens if a digit is taken for a symbol", |it| {
            Ok(sum(it.numbers.iter().map(|number| number.value)))
        }),
        Mistake::in_two(LOST, |schematic| without_line_ends(schematic).part_two()),
        Mistake::in_two("two equal numbers beside a `*` are taken for one", |schematic| {
            ratios(schematic, |_, [first, second]| first != second)
        }),
        Mistake::in_two(
            "only one number is found on the line above a `*`, or below it",
            |schematic| {
                ratios(schematic, |gear, _| {
                    let mut lines =
                        schematic.touching(gear).map(|index| schematic.numbers[index].end.y);
                    let first = lines.next();
                    first == Some(gear.y) || first != lines.next()
                })
            },
        ),
    ]
}

fn ends_line(schematic: &Schematic, number: &Number) -> bool {
    number.end.x == schematic.map.width() - 2
}

fn without_line_ends(schematic: &Schematic) -> Schematic {
    let mut changed = schematic.clone();
    for number in changed.numbers.iter_mut().filter(|it| ends_line(schematic, it)) {
        number.value = 0;
    }
    changed
}

/// Part two, with only the gears that pass the test.
fn ratios(schematic: &Schematic, test: impl Fn(Point, [u64; 2]) -> bool) -> Result<Answer> {
    let gears = schematic.gears().filter(|&(gear, pair)| test(gear, pair));
    Ok(gears.map(|(_, pair)| ratio(pair)).try_fold(0, u128::checked_add).or_overflow()?.into())
}
