//! The working: the paths by way of each first step, and along each leg.

use common::prelude::*;
use common::text::{counted, join};

use crate::{ROUTES, Rack};

impl Explain for Rack {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (devices, cables) = (self.names.len(), self.outputs.items().len());
        out.line(format_args!("{} and {}", counted(devices, "device"), counted(cables, "cable")));

        out.part(Part::One, |out| {
            // A rack that is refused has no counts to show.
            self.part_one()?;
            let paths = paths_to_out(self)?;
            let rows = self.outputs[self.device("you")?].iter();
            let rows =
                rows.map(|&next| [self.names.name(next).to_owned(), paths[next].to_string()]);
            out.table(["you feed", "paths on to out"], rows, 25);
            Ok(())
        });
        out.part(Part::Two, |out| {
            self.part_two()?;
            for route in ROUTES {
                let legs = route.array_windows::<2>().map(|&leg| self.paths_along(&[leg]));
                let legs = join(legs.collect::<Result<Vec<_>>>()?, " × ");
                let paths = self.paths_along(&[route])?;
                out.line(format_args!("{}: {legs} = {paths}", route.join(" → ")));
            }
            Ok(())
        });
    }
}

/// The paths from every device to `out`, which is what a memoised recursion would hold.
fn paths_to_out(rack: &Rack) -> Result<Vec<u128>> {
    let out = rack.device("out")?;
    let mut paths = vec![0; rack.names.len()];
    for &device in rack.order(rack.device("you")?)?.iter().rev() {
        let onward = rack.outputs[device].iter().map(|&next| paths[next]);
        paths[device] = onward.fold(u128::from(device == out), u128::saturating_add);
    }
    Ok(paths)
}
