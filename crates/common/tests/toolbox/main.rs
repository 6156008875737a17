//! The toolbox against brute force, and the repair of pasted text.

mod names;
mod properties;

use common::math::{Congruence, crt};
use common::parse::{self, ParseError, array, blocks, checked, integer, lines};
use common::prelude::*;
use common::search::{breadth_first, dijkstra, topological};
use common::{Entry, Interval, IntervalSet, Names, UnionFind, letters};

/// Runs a check on the same few hundred sequences of random numbers every time.
fn seeded(check: fn(&mut Rng)) {
    (0..300).for_each(|seed| check(&mut Rng::new(seed)));
}

#[test]
fn crt_finds_what_counting_finds() {
    seeded(|rng| {
        let mut any = || Congruence { remainder: rng.range(0..=20), modulus: rng.range(1..=12) };
        let all = [any(), any(), any()];
        let fits = |n: &u64| all.iter().all(|it| n % it.modulus == it.remainder % it.modulus);
        let mut found = (0..4000).filter(fits);
        let first = found.next().zip(found.next());
        let expected =
            first.map(|(remainder, next)| Congruence { remainder, modulus: next - remainder });
        assert_eq!(crt(all).unwrap(), expected);
    });
    let huge = |modulus| Congruence { remainder: 1, modulus };
    assert!(crt([huge(u64::MAX), huge(u64::MAX - 1)]).is_err() && crt([huge(0)]).is_err());
}

#[test]
fn an_interval_set_holds_the_numbers_of_its_intervals() {
    seeded(|rng| {
        let base = *rng.pick(&[i64::MIN, -10, i64::MAX - 20]);
        let mut number = || base + rng.range(0..=20);
        let intervals = [(); 4].map(|()| Interval::new(number(), number()));
        let set: IntervalSet = intervals.into_iter().collect();
        let held = (base..=base + 20).filter(|&n| intervals.iter().any(|it| it.contains(n)));
        assert!(held.clone().eq((base..=base + 20).filter(|&n| set.contains(n))));
        assert_eq!(set.len(), held.count() as u128);
        let [below, rest] = intervals[0].split(number());
        assert_eq!(below.len() + rest.len(), intervals[0].len());
    });
}

#[test]
fn searches_agree_with_floyd_warshall() {
    const NODES: usize = 7;
    seeded(|rng| {
        let edges: Vec<_> =
            (0..rng.range(1..=9)).map(|_| [(); 3].map(|()| rng.below(NODES))).collect();
        let out_of = |node: usize| edges.iter().filter(move |edge| edge[0] == node);
        let shortest = |length: fn(usize) -> usize| {
            let mut best = [[1000; NODES]; NODES];
            for &[from, to, cost] in &edges {
                best[from][to] = best[from][to].min(length(cost));
            }
            for step in 0..NODES.pow(3) {
                let (via, from, to) = (step / NODES / NODES, step / NODES % NODES, step % NODES);
                best[from][to] = best[from][to].min(best[from][via] + best[via][to]);
            }
            best
        };
        let from_zero = |best: [[usize; NODES]; NODES]| -> FastMap<_, _> {
            (0..NODES).zip(best[0]).filter(|it| it.1 < 1000).chain([(0, 0)]).collect()
        };
        let steps = breadth_first([0], |&node| out_of(node).map(|edge| edge[1]));
        assert_eq!(steps.collect::<FastMap<_, _>>(), from_zero(shortest(|_| 1)));
        let costs = dijkstra([0], |&node| out_of(node).map(|edge| (edge[1], edge[2] as u32)));
        let costs: FastMap<_, _> = costs.map(|(node, cost)| (node, cost as usize)).collect();
        assert_eq!(costs, from_zero(shortest(|cost| cost)));

        let has_cycle = (0..NODES).any(|node| shortest(|_| 1)[node][node] < 1000);
        let order = topological(NODES, |node| out_of(node).map(|edge| edge[1]));
        assert_eq!(order.is_none(), has_cycle);
        let place = |node| order.iter().flatten().position(|&other| other == node);
        assert!(has_cycle || edges.iter().all(|edge| place(edge[0]) < place(edge[1])));

        let mut groups = UnionFind::new(NODES);
        for &[a, b, _] in &edges {
            groups.join(a, b);
        }
        let touching = |&node: &usize| edges.iter().filter(move |edge| edge[..2].contains(&node));
        let group = breadth_first([0], |node| touching(node).flat_map(|edge| [edge[0], edge[1]]));
        assert_eq!((0..NODES).filter(|&n| groups.root(n) == groups.root(0)).count(), group.count());
    });
}

#[test]
fn names_of_any_length_stay_apart() {
    let all = ["", "\0", "a", "\0a", "seven77", "eight888", "xeight888", "é"];
    let mut names = Names::default();
    assert!(all.iter().chain(&all).map(|name| names.intern(name)).eq((0..8).chain(0..8)));
    assert!((0..8).map(|number| names.name(number)).eq(all));
}

#[test]
fn drawn_letters_are_read_back_cropped_or_not() {
    seeded(|rng| {
        let text: String =
            (0..3).map(|_| char::from(*rng.pick(letters::ALPHABET.as_bytes()))).collect();
        let dots = letters::draw(&text).unwrap();
        assert_eq!(letters::read(&dots.bordered(rng.below(3), false)), Some(text.clone()));
        let cropped = dots
            .to_string()
            .lines()
            .map(|row| row.trim_end_matches('.').to_owned())
            .collect::<Vec<_>>();
        assert_eq!(letters::read_text(&cropped.join("\n")), Some(text));
    });
    assert_eq!(letters::read(&Grid::new(5, 6, true)), None);
}

#[test]
fn a_newline_ends_a_row_whatever_the_test_says() {
    assert_eq!(parse::all("ab\ncd", parse::grid("anything", |_| true)).unwrap().height(), 2);
}

/// Blocks of two lines, each of two digits. The answer is the digits in order.
struct Pairs(String);

impl Puzzle for Pairs {
    const EVENT: Event = Event::Practice;
    const DAY: u8 = 9;
    const NAME: &str = "pairs";
    const TITLE: &str = "Pairs";
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[Setting::new("size", 9, 1..=9, "a constant")];
    const EXAMPLES: &[Example] = &[Example::new("5,6\n7,8").set(&[("size", 2)])];

    fn parse(input: &str) -> Result<Self> {
        let pairs = lines(array::<u8, 2>(",", parse::digit));
        let block = checked(pairs, "a block has two lines", |pairs| pairs.len() == 2);
        let single = |input| lines(integer::<u8>.map(|n| [n, n]))(input);
        let blocks = if input.contains(',') {
            parse::all(input, blocks(block))?
        } else {
            vec![parse::all(input, single)?]
        };
        Ok(Self(common::text::join(blocks.concat().concat(), "")))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.0.clone().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

/// The answer and the notes, or the line and column of the error.
fn read(text: &str) -> Result<(String, Vec<String>), (usize, usize)> {
    let reading = Entry::of::<Pairs>().read(text, &Settings::OFFICIAL);
    match reading.solver {
        Ok(solver) => Ok((solver.solve(Part::One).unwrap().to_string(), reading.notes)),
        Err(error) => {
            let offset =
                error.downcast_ref::<ParseError>().unwrap().offset_in(reading.text.as_str());
            let position = reading.text.position(offset.unwrap());
            Err((position.line, position.column))
        }
    }
}

#[test]
fn edits_are_undone_together() {
    let clean = Ok(("1234".to_owned(), vec![]));
    assert_eq!(read("\n```text\n# pairs\n1,\t 2 // first\n  3, 4\n```\n"), clean);
    let noted = |answer: &str, note: &str| Ok((answer.to_owned(), vec![note.to_owned()]));
    assert_eq!(read("\n1\n2\n\n\n3"), noted("112233", "line 4 is blank, and was skipped"));
    assert_eq!(
        read("1\n\n2\n\n3"),
        noted("112233", "every other line is blank; those were skipped")
    );
}

#[test]
fn double_spaced_blocks_are_closed_up() {
    let note = "every other line is blank; those were skipped".to_owned();
    for text in ["1,2\n\n3,4\n\n\n\n5,6\n\n7,8\n\n", "1,2\n\n3,4\n\n\n5,6\n\n7,8"] {
        assert_eq!(read(text), Ok(("12345678".to_owned(), vec![note.clone()])));
    }
    assert_eq!(read("1,2\n\n3,4\n\n\n\n5,6\n\n7,x"), Err((9, 3)));
}

#[test]
fn an_input_may_be_as_long_as_the_limit_of_its_day() {
    let entry = Entry::of::<Pairs>();
    let longest = "0".repeat(4 << 20);
    assert!(entry.parse(&longest).is_ok());
    let error = entry.read(&(longest + "0"), &Settings::OFFICIAL).solver.err().unwrap();
    assert_eq!(error.to_string(), "the input is over 4 MiB, the limit for this day");
}

#[test]
fn damage_is_placed_in_the_file_as_it_was_saved() {
    assert_eq!(read("```\n# pairs\n1, 2\n   3,  x\n```"), Err((4, 8)));
    assert_eq!(read("1\n\n2\n3\nx"), Err((5, 1)));
    assert_eq!(read("1,2\n3,4\n\n5,6\n\n7,8\n9,0"), Err((4, 1)));
}

#[test]
fn an_example_with_settings_is_known_however_it_is_spaced() {
    let settings = |text| Entry::of::<Pairs>().example_for(text).map(Example::settings);
    assert_eq!(settings("5,  6\n\n 7,8"), Some(&[("size", 2)][..]));
    assert_eq!(settings("56\n7,8"), None);
}

#[test]
fn an_explanation_stops_at_the_first_gap_in_its_items() {
    let with_gaps = || {
        let mut items = [Some(1), None, Some(2), None].into_iter();
        std::iter::from_fn(move || items.next().flatten())
    };
    let mut out = common::Explanation::new(&[]);
    out.list(with_gaps(), 5);
    out.table(["n"], with_gaps().map(|number| [number]), 5);
    assert_eq!(out.finish(), "1\nn\n1\n");
}
