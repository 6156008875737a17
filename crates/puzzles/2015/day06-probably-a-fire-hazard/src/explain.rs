//! The working: the total after each of the first instructions. The picture is the finished grid.

use common::prelude::*;
use common::text::counted;

use crate::{ACTIONS, Blocks, Cuts, Instruction, Lights, Rule, SIDE, adjust, follow, switch};

/// How many instructions are shown.
const SHOWN: usize = 10;

/// Each row follows all the instructions before it, so even the full working stops here.
const MAX_SHOWN: usize = 300;

impl Explain for Lights {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["gold: lights that are on", "the more golden, the brighter"];

    fn working(&self, out: &mut Explanation) {
        let size = counted(self.instructions.len(), "instruction");
        out.line(format_args!("{size}. A rectangle includes both of its corners."));
        out.part(Part::One, |out| first_steps(self, switch, "lights on", out));
        out.part(Part::Two, |out| first_steps(self, adjust, "total brightness", out));
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        Ok(Some(match part {
            Part::One => draw(&follow(&self.instructions, switch)?),
            Part::Two => draw(&follow(&self.instructions, adjust)?),
        }))
    }
}

fn first_steps<T: Copy + Default + Into<i64>>(
    lights: &Lights,
    rule: Rule<T>,
    heading: &str,
    out: &mut Explanation,
) -> Result<()> {
    let shown = lights.instructions.len().min(out.limit(SHOWN)).min(MAX_SHOWN);
    let mut rows = Vec::new();
    for (line, instruction) in (1..=shown).zip(&lights.instructions) {
        let total = follow(&lights.instructions[..line], rule)?.total();
        let area = instruction.columns.len() * instruction.rows.len();
        rows.push([line.to_string(), written(instruction), area.to_string(), total.to_string()]);
    }
    out.table(["line", "instruction", "area", heading], rows, SHOWN);
    if shown < lights.instructions.len() {
        out.line(format_args!("… and {} more", lights.instructions.len() - shown));
    }
    Ok(())
}

fn written(Instruction { action, columns, rows, .. }: &Instruction) -> String {
    let words = ACTIONS.iter().find(|(_, other)| other == action).map_or("", |(words, _)| words);
    format!("{words} {},{} through {},{}", columns.start, rows.start, columns.end - 1, rows.end - 1)
}

fn draw<T: Copy + Into<i64>>(blocks: &Blocks<T>) -> Picture {
    let levels = blocks.values.map(|&value| value.into() as usize);
    let brightest = levels.cells().iter().copied().max().unwrap_or(0);
    let colours = levels.map(|&level| Colour::NIGHT.blend(Colour::GOLD, level, brightest));
    let [columns, rows] = [&blocks.columns, &blocks.rows].map(block_of_each_light);
    Picture::from_fn(SIDE, SIDE, |light| colours[Point::new(columns[light.x], rows[light.y])])
}

fn block_of_each_light(cuts: &Cuts) -> Vec<usize> {
    (0..SIDE).map(|light| cuts.0.partition_point(|&cut| cut <= light) - 1).collect()
}
