//! Paths that share no wire, found one at a time.

use std::hint::select_unpredictable;

use common::prelude::*;

use crate::{CUT, Cut, Machine};

const UNSEEN: u32 = u32::MAX;

/// The paths so far, which lead to *home*: the component furthest from the first, and those that
/// have joined it.
pub(crate) struct Flow<'a> {
    machine: &'a Machine,
    /// 1 at the end by which a path leaves a wire, −1 at the other, and 0 on an unused wire.
    along: Vec<i8>,
    is_home: Vec<bool>,
    /// The components on each path from the one that is being tried.
    paths: Vec<Vec<u32>>,
    /// The components that the last search reached, nearest first, and then spare room.
    queue: Vec<u32>,
    reached: usize,
    /// The end by which it entered each, or [`UNSEEN`].
    entered_by: Vec<u32>,
    budget: Budget,
}

impl<'a> Flow<'a> {
    pub(crate) fn new(machine: &'a Machine) -> Self {
        let count = machine.names.len();
        Self {
            machine,
            along: vec![0; machine.ends.len()],
            is_home: vec![false; count],
            paths: Vec::new(),
            queue: vec![0; count + 1],
            reached: 0,
            entered_by: vec![UNSEEN; count],
            budget: Budget::new(50_000_000, || anyhow!("the search for the cut is too long")),
        }
    }

    /// Lists the components that are wired to the first, nearest first. The last becomes home. The same
    /// search gives the first component its first path, so that one must be tried before any other.
    pub(crate) fn start(&mut self) -> Result<Vec<u32>> {
        self.search(0)?;
        let furthest = self.queue[self.reached - 1];
        self.is_home[furthest as usize] = true;
        self.send(0, furthest);
        Ok(self.reached().to_vec())
    }

    /// The smallest cut between a component and home. If that has over three wires, the component
    /// joins home instead. Its paths stay, since they now lead from home to home and so add nothing
    /// to any cut.
    pub(crate) fn cut_off(&mut self, component: u32) -> Result<Option<Cut>> {
        while self.paths.len() <= CUT {
            let Some(home) = self.search(component)? else {
                return Ok(Some(Cut { group: self.reached().to_vec(), paths: self.paths.clone() }));
            };
            self.send(component, home);
        }
        self.is_home[component as usize] = true;
        self.paths.clear();
        Ok(None)
    }

    fn reached(&self) -> &[u32] {
        &self.queue[..self.reached]
    }

    /// The nearest part of home, along wires that no path already takes in the same direction.
    fn search(&mut self, from: u32) -> Result<Option<u32>> {
        let Self { machine, along, is_home, queue, reached, entered_by, budget, .. } = self;
        for &component in &queue[..*reached] {
            entered_by[component as usize] = UNSEEN;
        }
        queue[0] = from;
        entered_by[from as usize] = 0;
        let (mut done, mut count) = (0, 1);
        while done < count && !is_home[queue[done] as usize] {
            let far_ends = &machine.far_ends[queue[done] as usize];
            budget.spend(far_ends.len())?;
            for &end in far_ends {
                // Whether a component is new is a coin toss, so this is written to be branchless.
                let next = machine.ends[end as usize];
                let entry = &mut entered_by[next as usize];
                let is_new = (*entry == UNSEEN) & (along[end as usize] < 1);
                *entry = select_unpredictable(is_new, end, *entry);
                queue[count] = next;
                count += usize::from(is_new);
            }
            done += 1;
        }
        *reached = count;
        Ok((done < count).then_some(queue[done]))
    }

    /// Adds the last search's path to the flow.
    fn send(&mut self, from: u32, to: u32) {
        let (mut at, mut path) = (to, vec![to]);
        while at != from {
            let end = self.entered_by[at as usize] as usize;
            self.along[end] += 1;
            self.along[end ^ 1] -= 1;
            at = self.machine.ends[end ^ 1];
            path.push(at);
        }
        path.reverse();
        self.paths.push(path);
    }
}
