//! The working: both bounds for each region, and what settles it.

use common::prelude::*;
use common::text::join;

use crate::{Farm, Region, Verdict};

impl Explain for Farm {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let sizes = self.shapes.iter().map(|shape| shape.cells.len());
        let slot = self.slot_side();
        out.line(format_args!(
            "Cells in each shape: {}. A slot is {slot}×{slot}.",
            join(sizes, ", ")
        ));

        out.part(Part::One, |out| {
            let row = |(region, verdict): (&Region, &Verdict)| {
                let verdict = match verdict {
                    Verdict::TooManyCells => "no: too many cells",
                    Verdict::SlotForEach => "yes: a slot for each",
                    Verdict::Searched { fits: true } => "yes: a search finds a packing",
                    Verdict::Searched { fits: false } => "no: a search finds no packing",
                };
                [
                    format!("{}x{}", region.width, region.height),
                    region.area().to_string(),
                    self.cells_needed(region).to_string(),
                    region.slots(slot).to_string(),
                    region.presents().to_string(),
                    verdict.to_owned(),
                ]
            };
            let rows = self.regions.iter().zip(self.verdicts()?).map(row);
            out.table(["region", "cells", "needed", "slots", "presents", "fits"], rows, 15);
            out.line(format_args!(
                "Regions that fit: {} of {}",
                self.part_one()?,
                self.regions.len()
            ));
            Ok(())
        });
    }
}
