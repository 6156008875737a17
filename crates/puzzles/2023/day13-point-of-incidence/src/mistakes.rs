//! The classic mistakes.

use common::prelude::*;

use crate::{Line, Pattern, Valley, budget};

pub(crate) fn all() -> Vec<Mistake<Valley>> {
    vec![
        Mistake {
            part: Part::One,
            when: "the search gives up after the first two equal neighbours in each direction",
            answer: |valley| total(valley, at_first_equal_neighbours),
        },
        Mistake {
            part: Part::Two,
            when: "part one's mirror may be found again, rows being tried before columns",
            answer: |valley| total(valley, with_at_most_one_smudge),
        },
    ]
}

/// The lines that a mistaken program tries in a pattern, each with the smudges that it allows.
type Tries = Vec<(Line, u32)>;

/// The scores of the first try that fits in each pattern.
fn total(valley: &Valley, tries: fn(&Pattern) -> Tries) -> Result<Answer> {
    let mut budget = budget();
    let mut total = 0;
    for pattern in &valley.patterns {
        for (line, smudges) in tries(pattern) {
            if pattern.is_mirror(line, smudges, &mut budget)? {
                total += line.score();
                break;
            }
        }
    }
    Ok(total.into())
}

fn at_first_equal_neighbours(pattern: &Pattern) -> Tries {
    let first = |masks: &Grid<u64>| {
        (1..masks.width()).find(|&at| masks.rows().all(|words| words[at - 1] == words[at]))
    };
    let lines =
        [first(&pattern.rows).map(Line::Horizontal), first(&pattern.columns).map(Line::Vertical)];
    lines.into_iter().flatten().map(|line| (line, 0)).collect()
}

fn with_at_most_one_smudge(pattern: &Pattern) -> Tries {
    pattern.lines().flat_map(|line| [(line, 0), (line, 1)]).collect()
}
