//! What the checks of every day do not reach.

use common::grid::Touch;
use common::prelude::*;
use common::search::breadth_first;
use common::text::unlines;

use aoc2016_day22::{Cluster, plain};

/// The size and the data of a node.
type Node = (u32, u32);

const HOLE: Node = (9, 0);
const USUAL: Node = (9, 6);
const WALL: Node = (50, 49);

fn listing(nodes: &Grid<Node>) -> String {
    unlines(nodes.points().map(|place| {
        let (size, used) = nodes[place];
        format!("/dev/grid/node-x{}-y{} {size}T {used}T {}T 0%", place.x, place.y, size - used)
    }))
}

/// The fewest moves by a breadth-first search, which needs no lower bound.
fn fewest_moves(nodes: &Grid<Node>, hole: Point) -> Option<usize> {
    let goal = Point::new(nodes.width() - 1, 0);
    let mut states = breadth_first([(goal, hole)], |&(goal, hole)| {
        let sources = nodes.neighbours(hole, Touch::Sides).filter(|&from| nodes[from] != WALL);
        sources.map(move |from| (if from == goal { hole } else { goal }, from))
    });
    states.find(|&((goal, _), _)| goal == Point::new(0, 0)).map(|(_, moves)| moves)
}

#[test]
fn walls_anywhere() {
    let mut rng = Rng::new(1);
    let mut solved = 0;
    for _ in 0..60 {
        let (width, height) = (rng.range(2..=7), rng.range(2..=4));
        let mut nodes =
            Grid::from_fn(width, height, |_| if rng.percent(12) { WALL } else { USUAL });
        let hole = Point::new(rng.below(width), rng.range(1..=height - 1));
        nodes[hole] = HOLE;
        let (input, expected) = (listing(&nodes), fewest_moves(&nodes, hole));
        assert_eq!(
            testkit::solve::<Cluster>(&input)[1],
            expected.map(|it| it.to_string()),
            "{input}"
        );
        solved += usize::from(expected.is_some());
    }
    assert!(solved >= 20, "only {solved} had an answer");
}

/// Sizes like these are on the edge of what makes a sliding puzzle.
#[test]
fn any_sizes_are_solved_rightly_or_refused() -> Result<()> {
    let mut rng = Rng::new(1);
    let mut solved = 0;
    for _ in 0..300 {
        let mut nodes = Grid::from_fn(3, 2, |_| {
            let size = rng.range(1..=20);
            if rng.percent(25) { (size, rng.range(0..=size)) } else { USUAL }
        });
        nodes[Point::new(rng.below(3), 1)] = HOLE;
        let input = listing(&nodes);
        let cluster = Cluster::parse(&input)?;
        assert_eq!(cluster.part_one()?, plain::solve(&input, Part::One)?, "{input}");
        if let Ok(moves) = cluster.part_two() {
            assert_eq!(moves, plain::solve(&input, Part::Two)?, "{input}");
            solved += 1;
        }
    }
    assert!(solved >= 50, "only {solved} had an answer");
    Ok(())
}

#[test]
fn a_refusal_names_what_is_missing() {
    for (odd_one, reason) in [
        (HOLE, "exactly one node must be empty, not 2"),
        ((5, 5), "some data fits only some of the nodes"),
        ((12, 6), "two nodes' data may fit on one node"),
        ((10, 10), "a wall's data fits on another node"),
        ((50, 44), "a wall has room for more data"),
    ] {
        let input = listing(&Grid::from_cells(2, 2, vec![HOLE, USUAL, (10, 6), odd_one]));
        let refusal = testkit::refusal::<Cluster>(&input, Part::Two, usize::MAX);
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn faulty_listings_are_refused_where_they_go_wrong() {
    for (second, message) in [
        ("x0-y0 9T 6T 3T", "line 2, column 1: this node is listed twice"),
        ("x1-y1 9T 6T 3T", "line 2, column 34: some nodes of the 2×2 grid are missing"),
        ("x0-y1 9T 6T 4T", "line 2, column 21: Used and Avail must add up to Size"),
    ] {
        let input = format!("/dev/grid/node-x0-y0 9T 0T 9T 0%\n/dev/grid/node-{second} 66%");
        assert_eq!(testkit::error::<Cluster>(&input), message);
    }
}
