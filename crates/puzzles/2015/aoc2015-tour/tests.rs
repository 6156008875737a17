//! The best tours, against trying every order.

use aoc2015_tour::{Costs, Ends, MAX_STOPS, orders};
use common::prelude::*;

#[test]
fn orders_are_all_the_permutations() -> Result<()> {
    assert!(orders(3)?.eq([[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]));
    assert_eq!(orders(6)?.collect::<FastSet<_>>().len(), 720);
    assert!(orders(MAX_STOPS).is_err_and(|error| error.is::<common::TooSlow>()));
    Ok(())
}

#[test]
fn tours_are_the_best_even_with_one_way_negative_and_huge_costs() -> Result<()> {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let stops = rng.range(1..=6);
        let limit = *rng.pick(&[1, 50, 1_i64 << 40]);
        let table = Grid::from_fn(stops, stops, |_| rng.range(-limit..=limit));
        let costs = Costs::new(stops, &|from, to| Ok(table.row(from)[to]))?;
        for ends in [Ends::Free, Ends::FromFirst, Ends::Ring] {
            let mut all: Vec<_> = orders(stops)?.collect();
            all.retain(|order| ends == Ends::Free || order[0] == 0);
            if ends == Ends::Ring {
                for order in &mut all {
                    order.push(0);
                }
            }
            let totals = all.iter().map(|order| costs.total(order));
            let (lowest, highest) = (costs.lowest(ends), costs.highest(ends));
            for (tour, total) in [(lowest, totals.clone().min()), (highest, totals.max())] {
                assert_eq!(Some(tour.total), total, "{ends:?} on {costs:?}");
                assert!(all.contains(&tour.stops), "{tour:?}");
                assert_eq!(costs.total(&tour.stops), tour.total);
            }
        }
    }
    Ok(())
}

#[test]
fn a_greedy_tour_can_miss_the_best() -> Result<()> {
    let places: [i64; 4] = [0, 1, -2, 9];
    let costs = Costs::new(4, &|from, to| Ok((places[from] - places[to]).abs()))?;
    assert_eq!(costs.greedy(0), [0, 1, 2, 3]);
    assert_eq!(costs.lowest(Ends::FromFirst).stops, [0, 2, 1, 3]);
    Ok(())
}

#[test]
fn sizes_and_costs_past_the_limits_are_refused() {
    for (stops, cost, message) in [
        (0, 1, "a tour has 1 to 18 stops"),
        (MAX_STOPS + 1, 1, "a tour has 1 to 18 stops"),
        (2, i64::MIN, "a cost overflows 40 bits"),
    ] {
        assert_eq!(Costs::new(stops, &|_, _| Ok(cost)).unwrap_err().to_string(), message);
    }
}
