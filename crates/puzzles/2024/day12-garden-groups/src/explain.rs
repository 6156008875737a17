//! The working: the measures and the price of each region.

use common::grid::Touch;
use common::prelude::*;
use common::text::counted;

use crate::Garden;
use crate::plain::{fences, regions};

impl Explain for Garden {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Regions go from blue to gold as their perimeter grows, up to 100",
        "Regions go from blue to gold as they have more sides, up to 100",
    ];

    fn working(&self, out: &mut Explanation) {
        let count = counted(regions(&self.plots, Touch::Sides).count(), "region");
        out.line(format_args!("{count}, each named by its first plot as x,y from 0,0."));
        for (part, measure) in Part::BOTH.into_iter().zip(["perimeter", "sides"]) {
            out.part(part, |out| {
                let rows = regions(&self.plots, Touch::Sides).map(|region| {
                    let fences = fences(&self.plots, &region, part);
                    [
                        format!("{} at {}", char::from(self.plots[region[0]]), region[0]),
                        region.len().to_string(),
                        fences.to_string(),
                        (region.len() as u64 * fences as u64).to_string(),
                    ]
                });
                out.table(["region", "area", measure, "price"], rows, 15);
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut picture = self.plots.map(|_| Colour::SEA);
        for region in regions(&self.plots, Touch::Sides) {
            let colour = Colour::SEA.blend(Colour::GOLD, fences(&self.plots, &region, part), 100);
            for plot in region {
                picture[plot] = colour;
            }
        }
        Ok(Some(picture))
    }
}
