//! The working: the measures and the price of each region.

use common::prelude::*;
use common::text::counted;

use crate::{Garden, Region};

impl Explain for Garden {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["regions go from blue to gold as they have more sides, up to 100"; 2];

    fn working(&self, out: &mut Explanation) {
        let regions = &self.survey().regions;
        let count = counted(regions.len(), "region");
        out.line(format_args!("{count}, each named by its first plot as x,y from 0,0."));
        for (part, measure) in Part::BOTH.into_iter().zip(["perimeter", "sides"]) {
            out.part(part, |out| {
                let row = |region: &Region| {
                    let first = self.plots.point_of(region.start);
                    [
                        format!("{} at {first}", char::from(self.plots[first])),
                        region.area.to_string(),
                        [region.perimeter, region.sides][part.index()].to_string(),
                        region.price(part).to_string(),
                    ]
                };
                out.table(["region", "area", measure, "price"], regions.iter().map(row), 15);
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let survey = self.survey();
        let colour =
            |&label: &usize| Colour::SEA.blend(Colour::GOLD, survey.regions[label].sides, 100);
        Ok(Some(survey.labels(&self.plots).map(colour)))
    }
}
