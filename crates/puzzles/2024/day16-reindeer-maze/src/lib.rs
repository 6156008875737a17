//! # Reindeer Maze
//!
//! A reindeer starts on `S`, facing east. A step forwards scores 1 and a quarter turn 1000. Part one
//! asks for the lowest score that reaches `E`, and part two for the tiles on any path with that score.
//!
//! The [`plain`] solution runs **Dijkstra's algorithm** from both ends. Its nodes are a tile together
//! with a direction, since the cheapest way onto a tile need not be the cheapest way through it.
//!
//! Ours needs no heap. It runs straight on for as long as that lowers the scores on its way, and
//! puts each side passage in a plain queue, so that paths come up in order of their turns. A node
//! that is later reached for less is simply passed again, which makes this a **label-correcting
//! algorithm**, like **Bellman–Ford**. Since turns make up nearly all of a score, that is rare.
//!
//! Part two walks back from `E` along every move that accounts exactly for the difference in score.
//! Those moves make up the **shortest-path DAG**.
//!
//! ## House rules
//!
//! The maze is a rectangle of up to a million tiles, with one `S` and one `E` anywhere in it. All
//! beyond its edges is wall. A path may reach `E` facing any way. The search is refused after 200
//! million steps. The arrows and `O` with which the puzzle draws paths are open tiles.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/16), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::collections::VecDeque;

use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;

/// The maze, with its start and its end.
#[derive(Clone, Debug)]
pub struct Maze {
    /// Which tiles are open, inside a border of walls.
    open: Grid<bool>,
    start: Tile,
    end: Tile,
    scores: Shared<Scores>,
}

/// An index into the tiles.
type Tile = usize;

type Score = u32;

const TURN: Score = 1000;

/// What the puzzle draws on the tiles of a path.
const MARKS: &[u8; 5] = b"^>v<O";

/// For each tile and direction, the lowest score found. Those up to the best at `E` are final.
#[derive(Clone, Debug)]
struct Scores {
    of: Vec<[Score; 4]>,
    best: Score,
}

impl Puzzle for Maze {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 16;
    const NAME: &str = "reindeer-maze";
    const TITLE: &str = "Reindeer Maze";
    const SUMMARY: &str = "Find the best paths through a maze where turning is dear";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("7036").part_two("45")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        maze(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.scores()?.best.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best_tiles()?.iter().filter(|&&is_best| is_best).count().into())
    }
}

impl Maze {
    fn scores(&self) -> Result<&Scores> {
        self.scores.get(|| self.search())
    }

    fn search(&self) -> Result<Scores> {
        let open = self.open.cells();
        let mut budget = Budget::new(200_000_000, || anyhow!("the maze takes too long to search"));
        let (mut scores, mut best) = (vec![[Score::MAX; 4]; open.len()], Score::MAX);
        // Turning round can pay only at the start. Facing north there leads to that.
        let mut runs =
            VecDeque::from([(0, self.start, Direction::Right), (TURN, self.start, Direction::Up)]);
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
                (score, tile) = (score + 1, self.step(tile, facing));
            }
        }
        ensure!(best < Score::MAX, "no path leads from `S` to `E`");
        Ok(Scores { of: scores, best })
    }

    /// For each tile, whether a best path crosses it.
    fn best_tiles(&self) -> Result<Vec<bool>> {
        let scores = self.scores()?;
        // For each tile, a bit for each direction in which a best path enters it.
        let mut entered = vec![0_u8; scores.of.len()];
        let mut stack = Direction::ALL.map(|facing| (scores.best, self.end, facing)).to_vec();
        while let Some((score, tile, facing)) = stack.pop() {
            let bit = 1 << facing.index();
            if scores.of[tile][facing.index()] == score && entered[tile] & bit == 0 {
                entered[tile] |= bit;
                let behind = self.step(tile, facing.back());
                for (cost, before) in
                    [(1, facing), (TURN + 1, facing.left()), (TURN + 1, facing.right())]
                {
                    stack.extend(score.checked_sub(cost).map(|score| (score, behind, before)));
                }
            }
        }
        Ok(entered.iter().map(|&bits| bits != 0).collect())
    }

    #[inline]
    fn step(&self, tile: Tile, direction: Direction) -> Tile {
        tile.wrapping_add_signed(self.open.offsets()[direction.index()])
    }
}

fn maze(input: &str) -> Result<Maze> {
    let is_tile = |byte| among(b"#.SE")(byte) | among(MARKS)(byte);
    let map = parse::all(input, grid("`#`, `.`, `S` or `E`", is_tile))?;
    // That keeps every score within 32 bits.
    ensure!(
        map.cells().len() <= 1_000_000,
        error_at(input, input, "a maze has at most a million tiles")
    );
    let open = map.map(|&tile| tile != b'#').bordered(1, false);
    let only = |what, letter: &[u8; 1]| {
        if map.find(&letter[0]).is_none()
            && let Some(mark) = input.bytes().position(among(MARKS))
        {
            let why = format!("a path is drawn on the map, and hides {what}");
            return Err(error_at(input, &input[mark..], why));
        }
        let Point { x, y } = only_cell(input, &map, what, among(letter))?;
        Ok(open.index_of(Point::new(x + 1, y + 1)))
    };
    Ok(Maze { start: only("`S`", b"S")?, end: only("`E`", b"E")?, open, scores: Shared::default() })
}
