//! Which nodes lie on the way from another, in a functional graph: one successor to a node.
//!
//! Every way ends in a cycle. Cutting one edge of each cycle leaves trees, in which a node's way is
//! the chain of its ancestors. A depth-first order numbers the nodes so that a node and all its
//! descendants have consecutive numbers, which makes "is an ancestor of" a test of a range.

use std::hint::select_unpredictable;

/// A node's index.
pub(crate) type Node = u32;

/// A functional graph, numbered for queries in constant time.
pub(crate) struct Ways(Vec<Place>);

#[derive(Clone, Copy)]
struct Place {
    /// The node's number in depth-first order. Its descendants come next.
    number: u32,
    /// How many nodes its subtree has.
    size: u32,
    /// Where the edge that was cut from the root of its tree leads.
    after_root: Node,
}

impl Ways {
    pub(crate) fn new(successors: &[Node]) -> Self {
        let (order, is_root) = cut_cycles(successors);
        let nodes = order.iter().map(|&node| (node as usize, successors[node as usize] as usize));
        let unplaced = |&after_root| Place { number: 0, size: 1, after_root };
        let mut places: Vec<_> = successors.iter().map(unplaced).collect();
        // Going up, each subtree gets its size, and a number relative to its parent's.
        let mut total = 0;
        for (node, parent) in nodes.clone() {
            let size = places[node].size;
            let used = if is_root[node] { &mut total } else { &mut places[parent].size };
            places[node].number = std::mem::replace(used, *used + size);
        }
        // Going down, the numbers become absolute.
        for (node, parent) in nodes.rev().filter(|&(node, _)| !is_root[node]) {
            places[node].number += places[parent].number;
            places[node].after_root = places[parent].after_root;
        }
        Self(places)
    }

    /// The index of the goal that the way from `start` comes to first, if it comes to any.
    #[inline(always)]
    pub(crate) fn first_reached(&self, start: Node, goals: [Node; 5]) -> Option<usize> {
        // Of several ancestors, the nearest has the highest number. Which goals are ancestors is hard
        // to predict, so it is chosen without branching.
        let nearest_ancestor = |of: Place| {
            let mut nearest = None;
            let mut least_gap = u32::MAX;
            for (index, &goal) in goals.iter().enumerate() {
                let Place { number, size, .. } = self.0[goal as usize];
                let gap = of.number.wrapping_sub(number);
                let is_nearer = gap < size.min(least_gap);
                nearest = select_unpredictable(is_nearer, Some(index), nearest);
                least_gap = select_unpredictable(is_nearer, gap, least_gap);
            }
            nearest
        };
        // The way leads up to the root, and from there round the cycle.
        let start = self.0[start as usize];
        nearest_ancestor(start).or_else(|| nearest_ancestor(self.0[start.after_root as usize]))
    }
}

/// The nodes with children before parents, and whether each is a root: the last of its cycle to be
/// found. Any other node's parent is its successor.
fn cut_cycles(successors: &[Node]) -> (Vec<Node>, Vec<bool>) {
    let mut children = vec![0_u32; successors.len()];
    for &parent in successors {
        children[parent as usize] += 1;
    }
    // A topological sort: a node is ready once its children are. To save a branch, every candidate is
    // written down, and then overwritten unless it was ready.
    let mut order = vec![0; successors.len() + 1];
    let (mut ready, mut done) = (0, 0);
    for (node, &count) in (0..).zip(&children) {
        order[ready] = node;
        ready += usize::from(count == 0);
    }
    while done < ready {
        let parent = successors[order[done] as usize];
        children[parent as usize] -= 1;
        order[ready] = parent;
        ready += usize::from(children[parent as usize] == 0);
        done += 1;
    }
    order.truncate(ready);

    // Only the cycles are left.
    let mut is_root = vec![false; successors.len()];
    for mut node in 0..successors.len() {
        while children[node] > 0 {
            children[node] = 0;
            order.push(node as Node);
            let next = successors[node] as usize;
            is_root[node] = children[next] == 0;
            node = next;
        }
    }
    (order, is_root)
}
