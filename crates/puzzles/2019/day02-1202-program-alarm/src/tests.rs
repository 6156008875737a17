//! The formula against running the program.

use common::prelude::*;
use common::text::join;

use crate::formula::Formula;
use crate::{Arguments, Assist, TARGET};

#[test]
fn a_generated_program_has_a_formula_that_finds_the_same_pair() -> Result<()> {
    let assist = Assist::parse(testkit::generate::<Assist>(1, 1.0).trim_end())?;
    let formula = Formula::of(&assist.program).context("there is no formula")?;
    assert_eq!(formula.solve(TARGET), assist.try_all()?);
    Ok(())
}

#[test]
fn the_formula_of_a_random_program_agrees_with_a_run() -> Result<()> {
    let rng = &mut Rng::new(1);
    let mut formulas = 0;
    for _ in 0..1000 {
        let mut words = vec![1, 0, 0, 3];
        for _ in 0..3 {
            let mut source = || *rng.pick(&[0, 1, 2, 3, 17, 18]);
            let [a, b] = [source(), source()];
            words.extend([rng.range(1..=2), a, b, *rng.pick(&[0, 0, 3, 3, 9, 17])]);
        }
        words.extend([99, rng.range(0..=9), *rng.pick(&[7, 7, 7, -1, i64::MAX / 200])]);
        let assist = Assist::parse(&join(&words, ","))?;
        if let Some(formula) = Formula::of(&assist.program) {
            let pair = Arguments { noun: rng.range(0..=99), verb: rng.range(0..=99) };
            let result = assist.result(Some(pair), &mut intcode::budget())?;
            assert!(formula.solve(result).contains(&pair), "{words:?}");
            formulas += 1;
        }
    }
    assert!(formulas > 100);
    Ok(())
}
