//! The classic mistakes.

use common::prelude::*;

use crate::{File, coordinates, from_zero, mix};

pub(crate) fn all() -> Vec<Mistake<File>> {
    vec![
        Mistake {
            part: Part::One,
            when: "a number is looked up by its value, although values repeat",
            answer: by_value,
        },
        Mistake {
            part: Part::One,
            when: "a long move is shortened by laps that count the moving number itself",
            answer: |file| {
                let numbers = file.times(1);
                let moves: Vec<_> = numbers.iter().map(|it| it % numbers.len() as i128).collect();
                Ok(coordinates(&from_zero(&numbers, &mix(&moves, 1))).iter().sum::<i128>().into())
            },
        },
    ]
}

fn by_value(file: &File) -> Result<Answer> {
    let (numbers, mut circle) = (file.times(1), file.times(1));
    Budget::new(1_000_000_000, || anyhow!("there are too many numbers"))
        .spend(numbers.len().pow(2))?;
    let place = |circle: &[i128], number| circle.iter().take_while(|&&it| it != number).count();
    for number in numbers {
        let from = place(&circle, number);
        circle.remove(from);
        let to = (from as i128 + number).rem_euclid(circle.len().max(1) as i128);
        circle.insert(to as usize, number);
    }
    let zero = place(&circle, 0);
    circle.rotate_left(zero);
    Ok(coordinates(&circle).iter().sum::<i128>().into())
}
