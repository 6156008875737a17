//! # Reindeer Maze
//!
//! A reindeer starts on `S`, facing east. A step forwards scores 1 and a quarter turn 1000. Part
//! one asks for the lowest score that reaches `E`, and part two for the tiles on any path with that
//! score.
//!
//! The [`plain`] solution runs [Dijkstra's algorithm] from both ends. Its nodes are *states*: a
//! tile together with a direction. A tile alone would not do, because the cheapest way onto it may
//! face the wrong way for going on.
//!
//! We need no heap. The search runs straight on for as long as that lowers the scores on its way,
//! and puts each side passage in an ordinary queue. So paths come up in order of their number of
//! turns:
//!
//! ```text
//! maze     no turns    one turn
//! ..E      .  .  .     1002  .  1004
//! .#.      .  #  .     1001  #  1003
//! S..      0  1  2        .  .     .
//! ```
//!
//! If a state is later reached with a lower score, the search just goes through it again, as in the
//! [Bellman–Ford algorithm]. That is rare, since turns make up nearly all of a score.
//!
//! Part two walks back from `E` along every move that accounts exactly for the difference in score.
//! Above, 1004 comes from 1003 by a step, and 1003 from 2 by a turn and a step. The tiles that this
//! reaches are those on the best paths.
//!
//! ## House rules
//!
//! The maze is a rectangle of up to a million tiles, with one `S` and one `E` anywhere in it. All
//! beyond its edges is wall. A path may reach `E` facing any way. The search is refused past a work
//! limit. The arrows and `O` with which the puzzle draws paths are open tiles.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/16), by Eric Wastl.
//!
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm
//! [Bellman–Ford algorithm]: https://en.wikipedia.org/wiki/Bellman%E2%80%93Ford_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::collections::VecDeque;

use common::parse::{self, among, checked, error_at, grid, only_cell};
use common::prelude::*;
use common::search::breadth_first;

/// The maze, with its start and its end.
#[derive(Clone, Debug)]
pub struct Maze {
    /// Which tiles are open, inside a border of walls.
    open: Grid<bool>,
    start: Tile,
    end: Tile,
    /// For each tile and direction, the lowest score found. Those up to the best at `E` are final.
    scores: Shared<Vec<[Score; 4]>>,
}

/// An index into the tiles.
type Tile = usize;

/// The reindeer after a step: its score, where it is, and the way that it faces.
type Reindeer = (Score, Tile, Direction);

/// The limit on tiles keeps every score within 32 bits.
type Score = u32;

const TURN: Score = 1000;

impl Puzzle for Maze {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 16;
    const NAME: &str = "reindeer-maze";
    const TITLE: &str = "Reindeer Maze";
    const SUMMARY: &str = "Find the cheapest way through a maze where turning is dear";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("7036").part_two("45")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = grid("`#`, `.`, `S` or `E`", among(b"#.SE^>v<O"));
        let is_small = |map: &Grid<u8>| map.cells().len() <= 1_000_000;
        let map = parse::all(input, checked(map, "a maze has at most a million tiles", is_small))?;
        let open = map.map(|&tile| tile != b'#').bordered(1, false);
        let only = |what, letter| {
            let is_missing = !map.cells().contains(&letter);
            if is_missing && let Some(mark) = input.find(['^', '>', 'v', '<', 'O']) {
                let why = format!("a path is drawn on the map, and hides {what}");
                return Err(error_at(input, &input[mark..], why));
            }
            let Point { x, y } = only_cell(input, &map, what, |tile| tile == letter)?;
            Ok(open.index_of(Point::new(x + 1, y + 1)))
        };
        let start = only("`S`", b'S')?;
        Ok(Self { start, end: only("`E`", b'E')?, open, scores: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.scores.get(|| self.search())?[self.end].into_iter().min().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best_paths()?.map(|(_, tile, _)| tile).collect::<FastSet<_>>().len().into())
    }
}

impl Maze {
    /// The lowest scores, found a straight run at a time.
    fn search(&self) -> Result<Vec<[Score; 4]>> {
        let open = self.open.cells();
        let mut budget = Budget::new(200_000_000, || anyhow!("the maze takes too long to search"));
        let mut scores = vec![[Score::MAX; 4]; open.len()];
        let mut best = Score::MAX;
        // Turning round can pay only at the start. It is a left turn from facing north there.
        let starts = [(0, self.start, Direction::Right), (TURN, self.start, Direction::Up)];
        let mut runs = VecDeque::from(starts);
        while let Some((mut score, mut tile, facing)) = runs.pop_front() {
            while open[tile] && score <= best && score < scores[tile][facing.index()] {
                budget.spend(1)?;
                scores[tile][facing.index()] = score;
                if tile == self.end {
                    best = score;
                }
                for turned in [facing.left(), facing.right()] {
                    let next = self.step(tile, turned);
                    if open[next] && score + TURN < scores[next][turned.index()] {
                        runs.push_back((score + TURN + 1, next, turned));
                    }
                }
                score += 1;
                tile = self.step(tile, facing);
            }
        }
        ensure!(best < Score::MAX, "no path leads from `S` to `E`");
        Ok(scores)
    }

    /// The reindeer at every point of every best path, working back from `E`.
    fn best_paths(&self) -> Result<impl Iterator<Item = Reindeer>> {
        let scores = self.scores.get(|| self.search())?;
        let is_real = |&(score, tile, facing): &Reindeer| scores[tile][facing.index()] == score;
        let best = scores[self.end].into_iter().fold(Score::MAX, Score::min);
        let ends = Direction::ALL.map(|facing| (best, self.end, facing)).into_iter();
        let before = move |&(score, tile, facing): &Reindeer| {
            let behind = self.step(tile, facing.back());
            let moves = [(1, facing), (TURN + 1, facing.left()), (TURN + 1, facing.right())];
            let undo = move |(cost, way)| Some((score.checked_sub(cost)?, behind, way));
            moves.into_iter().filter_map(undo).filter(is_real)
        };
        Ok(breadth_first(ends.filter(is_real), before).map(|(reindeer, _)| reindeer))
    }

    #[inline]
    fn step(&self, tile: Tile, direction: Direction) -> Tile {
        tile.wrapping_add_signed(self.open.offsets()[direction.index()])
    }
}
