//! Searching the sums of whole multiples of some vectors, for one that lies in a box.

use common::bits;
use common::prelude::*;

/// The least and the most that one place of a point may hold.
pub(crate) type Bounds = (i64, i64);

/// Vectors in row echelon form: each starts with more zeros than the one before.
pub(crate) struct Lattice {
    /// One to a row.
    vectors: Grid<i64>,
    /// Where each vector has its pivot, its first number that is not zero, and lastly their width.
    pivots: Vec<usize>,
}

impl Lattice {
    /// Brings some independent vectors into echelon form.
    pub(crate) fn new(mut vectors: Grid<i64>, budget: &mut Budget) -> Result<Self> {
        let (width, count) = (vectors.width(), vectors.height());
        let mut pivots = Vec::with_capacity(count + 1);
        let mut rows: Vec<_> = vectors.cells_mut().chunks_mut(width).collect();
        for place in 0..width {
            if let [top, below @ ..] = &mut rows[pivots.len()..] {
                budget.spend(width * below.len())?;
                for row in below {
                    eliminate(&mut top[place..], &mut row[place..])?;
                }
                if top[place] != 0 {
                    pivots.push(place);
                }
            }
        }
        pivots.push(width);
        Ok(Self { vectors, pivots })
    }

    /// How many of the vectors have nothing but zeros before this place.
    pub(crate) fn starting_from(&self, place: usize) -> usize {
        self.pivots.iter().filter(|&&pivot| pivot >= place).count() - 1
    }

    /// Whether it is certain that no point starts with these numbers. An overflow leaves that open.
    pub(crate) fn misses(&self, start: &[u32]) -> bool {
        let mut rest: Vec<_> = start.iter().copied().map(i64::from).collect();
        let rows = self.vectors.rows().zip(&self.pivots);
        for (vector, &pivot) in rows.filter(|&(_, &pivot)| pivot < start.len()) {
            let times = rest[pivot] / vector[pivot];
            if add(&mut rest, vector, -times).is_err() {
                return false;
            }
        }
        rest.iter().any(|&number| number != 0)
    }

    /// The point within the bounds that comes first in dictionary order, if there is any.
    pub(crate) fn first_within(
        &self,
        bounds: &[Bounds],
        budget: &mut Budget,
    ) -> Result<Option<Vec<i64>>> {
        let mut point = vec![0; bounds.len()];
        let may_be_zero = |&(least, most): &Bounds| (least..=most).contains(&0);
        let is_found = bounds[..self.pivots[0]].iter().all(may_be_zero)
            && self.search(0, &mut point, bounds, budget)?;
        Ok(is_found.then_some(point))
    }

    /// Moves the point into bounds along the vectors from `row` on, or says that it cannot be done.
    ///
    /// A failed move is not undone: from wherever the point ends up, the same vectors reach the same
    /// points.
    fn search(
        &self,
        row: usize,
        point: &mut [i64],
        bounds: &[Bounds],
        budget: &mut Budget,
    ) -> Result<bool> {
        let [pivot, next_pivot, ..] = self.pivots[row..] else { return Ok(true) };
        let vector = self.vectors.row(row);
        budget.spend(vector.len())?;

        // No later vector can change these places, so this one has to bring them into bounds.
        let (mut first, mut last) = (i64::MIN, i64::MAX);
        for place in pivot..next_pivot {
            let (least, most) = multiples(point[place], vector[place], bounds[place]);
            (first, last) = (first.max(least), last.min(most));
            if first > last {
                return Ok(false);
            }
        }

        if first < last && row + 2 == self.vectors.height() {
            budget.spend((vector.len() - pivot).pow(2))?;
            (first, last) = self.narrow(row, point, bounds, (first, last));
        }

        let (mut jump, step) = if vector[pivot] > 0 { (first, 1) } else { (last, -1) };
        for _ in first..=last {
            add(&mut point[pivot..], &vector[pivot..], jump)?;
            if self.search(row + 1, point, bounds, budget)? {
                return Ok(true);
            }
            jump = step;
        }
        Ok(false)
    }

    /// Drops multiples of the last vector but one after which the last could not lift every place to
    /// its lower bound, even with fractions. This is a step of Fourier–Motzkin elimination.
    fn narrow(&self, row: usize, point: &[i64], bounds: &[Bounds], mut range: Bounds) -> Bounds {
        let (vector, last) = (self.vectors.row(row), self.vectors.row(row + 1));
        let places = |test: fn(&i64) -> bool| bits::pack(last, test);
        let (rising, falling) = (places(|&step| step > 0), places(|&step| step < 0));
        for up in bits::ones(rising) {
            for down in bits::ones(falling) {
                // Weighted like this, the two places have a sum that the last vector cannot change.
                let sum = |a: i64, b: i64| {
                    let sum = i128::from(b) * i128::from(last[up])
                        - i128::from(a) * i128::from(last[down]);
                    i32::try_from(sum).map(i64::from)
                };
                let spare = sum(point[up] - bounds[up].0, point[down] - bounds[down].0);
                // A pair with huge numbers is passed over, which costs only time.
                match (spare, sum(vector[up], vector[down])) {
                    (Ok(spare), Ok(step @ 1..)) => range.0 = range.0.max(-spare.div_euclid(step)),
                    (Ok(spare), Ok(step @ ..=-1)) => range.1 = range.1.min(spare.div_euclid(-step)),
                    _ => {}
                }
            }
        }
        range
    }
}

/// The numbers `k` for which `start + k × step` is within bounds.
fn multiples(start: i64, step: i64, (least, most): Bounds) -> Bounds {
    let (least, most) = (least - start, most - start);
    let (least, most) = if step < 0 { (-most, -least) } else { (least, most) };
    match step.abs() {
        0 if (least..=most).contains(&0) => (i64::MIN, i64::MAX),
        0 => (1, 0),
        step => (-(-least).div_euclid(step), most.div_euclid(step)),
    }
}

/// Euclid's algorithm on the first numbers of two vectors, until `row` starts with zero.
fn eliminate(top: &mut [i64], row: &mut [i64]) -> Result<()> {
    while row[0] != 0 {
        if top[0] == 0 || row[0].abs() < top[0].abs() {
            top.swap_with_slice(row);
        } else {
            add(row, top, -(row[0] / top[0]))?;
        }
    }
    Ok(())
}

/// Adds a multiple of one vector to another. Results stay below 2⁶², so that negating one or
/// subtracting it from a bound is safe.
fn add(target: &mut [i64], vector: &[i64], times: i64) -> Result<()> {
    for (number, step) in target.iter_mut().zip(vector) {
        let sum = step.checked_mul(times).and_then(|it| it.checked_add(*number));
        *number = sum.filter(|sum| (-1 << 62..1 << 62).contains(sum)).or_overflow()?;
    }
    Ok(())
}
