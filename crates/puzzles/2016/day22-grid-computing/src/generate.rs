//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{Cluster, Node};

const HEADER: &str =
    "root@ebhq-gridcenter# df -h\nFilesystem              Size  Used  Avail  Use%\n";

impl Generate for Cluster {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let width = scale.side(rng.range(30..=39), rng.range(3..=4));
        let height = scale.side(rng.range(24..=35), 4);
        let wall = Point::new(rng.range(1..=width * 2 / 3), rng.range(2..=height - 2));
        let hole = Point::new(rng.range(wall.x..=width - 1), rng.range(wall.y + 1..=height - 1));
        write(&Grid::from_fn(width, height, |place| {
            if place.y == wall.y && place.x >= wall.x {
                Node { size: rng.range(501..=510), used: rng.range(490..=499) }
            } else {
                let used = if place == hole { 0 } else { rng.range(64..=73) };
                Node { size: rng.range(85..=94), used }
            }
        }))
    }

    fn promises(&self) -> Result<()> {
        let (walls, start) = self.sliding_puzzle()?;
        let is_usual = |node: &Node| node.size < 100 || node.used > 400;
        ensure!(
            self.nodes.cells().iter().all(is_usual),
            "a node is under 100T, or holds over 400T"
        );
        ensure!(walls.width() >= 3, "there are at least three columns");

        let end = walls.find(&true).context("there is a wall")?;
        let to_the_edge = (end.x..walls.width()).map(|x| Point::new(x, end.y));
        ensure!(
            end.x > 0 && walls.points_where(|&is_wall| is_wall).eq(to_the_edge),
            "the walls form one row, which reaches the right edge and not the left"
        );
        ensure!(end.y >= 2, "the top two rows have no wall");
        ensure!(start.hole.y > end.y && start.hole.x >= end.x, "the empty node is below the wall");
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        shrink::grids(self.nodes.clone()).map(|nodes| write(&nodes))
    }
}

/// The listing, which goes column by column.
fn write(nodes: &Grid<Node>) -> String {
    let line = |place: Point| {
        let node @ Node { size, used } = nodes[place];
        let name = format!("/dev/grid/node-x{}-y{}", place.x, place.y);
        let percent = 100 * u64::from(used) / u64::from(size.max(1));
        format!("{name:22} {size:4}T {used:4}T {:5}T {percent:4}%", node.free())
    };
    let column = |x| (0..nodes.height()).map(move |y| Point::new(x, y));
    HEADER.to_owned() + &unlines((0..nodes.width()).flat_map(column).map(line))
}
