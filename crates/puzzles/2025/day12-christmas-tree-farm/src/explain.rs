//! The working: both bounds for each region, and what settles it.

use common::prelude::*;
use common::text::join;

use crate::{Farm, budget};

impl Explain for Farm {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let sizes = self.shapes.iter().map(Vec::len);
        let slot = self.slot;
        out.line(format_args!(
            "Cells in each shape: {}. A slot is {slot}×{slot}.",
            join(sizes, ", ")
        ));

        out.part(Part::One, |out| {
            let fitting = self.part_one()?;
            let rows = self.regions.iter().map(|region| {
                let (cells, needed) = (region.width * region.height, self.cells_needed(region));
                let (slots, presents) = (self.slots(region), region.presents());
                let verdict = match self.fits(region, &mut budget()).is_ok_and(|fits| fits) {
                    false if needed > cells => "no: too many cells",
                    false => "no: a search finds no packing",
                    true if presents <= slots => "yes: a slot for each",
                    true => "yes: a search finds a packing",
                };
                let [cells, needed, slots, presents] =
                    [cells, needed, slots, presents].map(|it| it.to_string());
                let size = format!("{}x{}", region.width, region.height);
                [size, cells, needed, slots, presents, verdict.to_owned()]
            });
            out.table(["region", "cells", "needed", "slots", "presents", "fits"], rows, 15);
            out.line(format_args!("Regions that fit: {fitting} of {}", self.regions.len()));
            Ok(())
        });
    }
}
