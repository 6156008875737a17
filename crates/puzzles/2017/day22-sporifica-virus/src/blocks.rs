//! Part two on blocks of 2×2 nodes, each of which the carrier crosses with one look-up in a table.

use common::prelude::*;

use crate::{Node, rule};

/// The width and height of the field, in blocks.
const SIDE: usize = 512;

/// A passage is cut short after this many bursts. None that starts at a block's edge needs more.
const MAX_BURSTS: usize = 8;

/// The states in their order, so that each has a number of two bits.
const NODES: [Node; 4] = [Node::Clean, Node::Weakened, Node::Infected, Node::Flagged];

/// The window round a block is the part of the field from the block above it to the one below. This
/// is the block's own index in it.
const HERE: usize = SIDE;

/// Four nodes of two bits each, in reading order from the lowest bits.
type Block = u8;

/// The carrier's node in its block, from 0 to 3 in reading order, times 4, plus the way that it faces.
type Pose = u8;

/// What comes of a visit to a block. The fields are small, so that the table fits the fastest cache.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Passage {
    /// The block as the carrier leaves it.
    block: Block,
    /// The index of the next block in the window, and the carrier's pose there.
    next: u16,
    pose: Pose,
    bursts: u8,
    infections: u8,
}

/// The carrier, with the field as it has left it.
struct Walk {
    field: Vec<Block>,
    /// Where in the field the window round the carrier's block starts.
    window: usize,
    block: Block,
    pose: Pose,
    bursts_left: usize,
    infections: usize,
}

/// The bursts that infect a node, unless the map does not fit the field or the carrier gets to its edge.
pub(crate) fn infections(map: &Grid<Node>, bursts: usize) -> Option<usize> {
    let mut table = vec![[Passage::default(); 256]; 16];
    for (pose, passages) in (0..).zip(&mut table) {
        for (block, passage) in (0..=Block::MAX).zip(passages) {
            *passage = cross(block, pose, MAX_BURSTS);
        }
    }

    let mut walk = Walk::new(map, bursts)?;
    while walk.bursts_left > 0 {
        // So many passages can neither reach the edge nor take too many bursts.
        let passages = walk.room()?.min(walk.bursts_left / MAX_BURSTS);
        for _ in 0..passages {
            walk.pass(&table[usize::from(walk.pose)][usize::from(walk.block)]);
        }
        if passages == 0 {
            walk.pass(&cross(walk.block, walk.pose, walk.bursts_left));
        }
    }
    Some(walk.infections)
}

impl Walk {
    /// Puts the map's middle node at the top left of the field's middle block.
    fn new(map: &Grid<Node>, bursts: usize) -> Option<Self> {
        if map.width().max(map.height()) > 2 * SIDE {
            return None;
        }
        let mut field = vec![0; SIDE * SIDE];
        for point in map.points() {
            let x = SIDE + point.x - map.width() / 2;
            let y = SIDE + point.y - map.height() / 2;
            let corner = y % 2 * 2 + x % 2;
            field[y / 2 * SIDE + x / 2] |= (map[point] as Block) << (2 * corner);
        }
        let middle = SIDE / 2 * SIDE + SIDE / 2;
        Some(Self {
            window: middle - HERE,
            block: field[middle],
            field,
            pose: Direction::Up.index() as Pose,
            bursts_left: bursts,
            infections: 0,
        })
    }

    /// How many blocks the carrier can move without getting to the outermost ones, if any.
    fn room(&self) -> Option<usize> {
        let index = self.window + HERE;
        let (x, y) = (index % SIDE, index / SIDE);
        let to_edge = x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y);
        (to_edge > 1).then(|| to_edge - 1)
    }

    #[inline]
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "loading each field beats unpacking it")]
    fn pass(&mut self, passage: &Passage) {
        // The window is ready before the table answers, which saves an addition between two look-ups.
        let window = &mut self.field[self.window..][..=2 * SIDE];
        let next = usize::from(passage.next);
        window[HERE] = passage.block;
        self.block = window[next];
        self.window = self.window + next - HERE;
        self.pose = passage.pose;
        self.bursts_left -= usize::from(passage.bursts);
        self.infections += usize::from(passage.infections);
    }
}

/// Follows the carrier until it leaves a block, or for `limit` bursts.
fn cross(mut block: Block, pose: Pose, limit: usize) -> Passage {
    let mut corner = pose / 4;
    let mut facing = usize::from(pose % 4);
    let mut next = HERE;
    let mut bursts = 0;
    let mut infections = 0;
    while next == HERE && usize::from(bursts) < limit {
        let node = NODES[usize::from(block >> (2 * corner)) % 4];
        let (quarter_turns, changed) = rule(node, Part::Two);
        block ^= (node as Block ^ changed as Block) << (2 * corner);
        facing = (facing + quarter_turns) % 4;
        bursts += 1;
        infections += u8::from(changed == Node::Infected);

        next = match (Direction::ALL[facing], corner) {
            (Direction::Up, 0 | 1) => HERE - SIDE,
            (Direction::Down, 2 | 3) => HERE + SIDE,
            (Direction::Left, 0 | 2) => HERE - 1,
            (Direction::Right, 1 | 3) => HERE + 1,
            _ => HERE,
        };
        // In this block or the next, a step leads to the other row or to the other column.
        corner ^= match Direction::ALL[facing] {
            Direction::Up | Direction::Down => 2,
            Direction::Left | Direction::Right => 1,
        };
    }
    Passage { block, next: next as u16, pose: 4 * corner + facing as Pose, bursts, infections }
}
