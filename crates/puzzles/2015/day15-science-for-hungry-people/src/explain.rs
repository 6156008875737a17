//! The working: the best recipe, and what each ingredient adds to it.

use common::prelude::*;
use common::text::join;

use crate::{CALORIES, Pantry, Properties, TEASPOONS, add};

const HEADINGS: [&str; 7] =
    ["ingredient", "teaspoons", "capacity", "durability", "flavor", "texture", "calories"];

impl Explain for Pantry {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| show(self, part, out));
        }
    }
}

fn show(pantry: &Pantry, part: Part, out: &mut Explanation) -> Result<()> {
    let cookie = pantry.cookie(part)?;
    let mut rows = Vec::new();
    let mut totals = Properties::default();
    for (index, &amount) in cookie.amounts.iter().enumerate().filter(|&(_, &it)| it > 0) {
        let ingredient = pantry.ingredients[index];
        rows.push(row(&pantry.names[index], amount, ingredient.map(|it| amount * it)));
        totals = add(totals, amount, ingredient);
    }
    rows.push(row("total", TEASPOONS, totals));
    out.line("A best recipe:");
    out.table(HEADINGS, rows, 20);
    let factors = join(totals[..CALORIES].iter().map(|&total| total.max(0)), " × ");
    out.line(format_args!("{factors} = {}", cookie.score));
    Ok(())
}

fn row(name: &str, teaspoons: i64, properties: Properties) -> [String; 7] {
    let [capacity, durability, flavor, texture, calories] = properties.map(|it| it.to_string());
    [name.to_owned(), teaspoons.to_string(), capacity, durability, flavor, texture, calories]
}
