//! Plain solutions, each with a switch that turns on one classic mistake.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Gives the answers to an input, making its mistake if told to.
pub type Solution = fn(&str, bool) -> Vec<i64>;

/// The mistake's name, its day, and the solution that makes it. A solution that gives one answer
/// solves part one alone.
pub const MISTAKES: [(&str, u8, Solution); 13] = [
    ("depths_compared_as_text", 1, depths),
    ("half_rounded_down", 3, ratings),
    ("diagonals_count", 4, |input, wrong| bingo(input, wrong, false)),
    ("removing_a_board_skips_the_next", 4, |input, wrong| bingo(input, false, wrong)),
    ("diagonals_only_slope_one_way", 5, vents),
    ("fish_counted_in_32_bits", 6, fish),
    ("the_rounded_mean", 7, crabs),
    ("level_cells_are_low_points", 9, low_points),
    ("scores_in_32_bits", 10, brackets),
    ("right_and_down_only", 15, chitons),
    ("too_few_shots_tried", 17, shots),
    ("the_background_stays_dark", 20, image),
    ("player_one_always_wins", 21, dice),
];

pub fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

fn digits(input: &str) -> Vec<Vec<i64>> {
    input.lines().map(|line| line.bytes().map(|digit| i64::from(digit - b'0')).collect()).collect()
}

fn beside(y: usize, x: usize) -> [(usize, usize); 4] {
    [(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))]
}

pub fn depths(input: &str, wrong: bool) -> Vec<i64> {
    let (lines, depths): (Vec<_>, _) = (input.lines().collect(), numbers(input));
    let rises = |gap| depths.windows(gap + 1).filter(|w| w[gap] > w[0]).count() as i64;
    let as_text = lines.windows(2).filter(|pair| pair[1] > pair[0]).count() as i64;
    vec![if wrong { as_text } else { rises(1) }, rises(3)]
}

fn ratings(input: &str, wrong: bool) -> Vec<i64> {
    let width = input.lines().next().unwrap().len();
    let words: Vec<_> = input.lines().map(|line| i64::from_str_radix(line, 2).unwrap()).collect();
    let ones =
        |words: &[i64], bit: usize| words.iter().filter(|&word| word >> bit & 1 == 1).count();
    let gamma: i64 =
        (0..width).map(|bit| i64::from(2 * ones(&words, bit) > words.len()) << bit).sum();
    let rating = |most: bool| {
        let mut left = words.clone();
        for bit in (0..width).rev() {
            let half = if wrong { left.len() / 2 } else { left.len().div_ceil(2) };
            let keep = i64::from((ones(&left, bit) >= half) == most);
            if left.iter().any(|word| word >> bit & 1 == keep) {
                left.retain(|word| word >> bit & 1 == keep);
            }
        }
        left[0]
    };
    vec![gamma * ((1 << width) - 1 - gamma), rating(true) * rating(false)]
}

pub fn bingo(input: &str, diagonals: bool, skips: bool) -> Vec<i64> {
    let (draws, boards) = input.split_once('\n').unwrap();
    let mut boards: Vec<Vec<_>> = numbers(boards).chunks(25).map(<[i64]>::to_vec).collect();
    let mut lines: Vec<_> = (0..5).flat_map(|n| [(5 * n, 1), (n, 5)]).collect();
    lines.extend([(0, 6), (4, 4)].into_iter().filter(|_| diagonals));
    let mut scores = Vec::new();
    for draw in numbers(draws) {
        let mut index = 0;
        while let Some(board) = boards.get_mut(index) {
            board.iter_mut().filter(|cell| **cell == draw).for_each(|cell| *cell = -1);
            let won = lines.iter().any(|(start, step)| (0..5).all(|n| board[start + n * step] < 0));
            if won {
                scores.push(boards.remove(index).iter().filter(|&&n| n > 0).sum::<i64>() * draw);
            }
            index += usize::from(!won || skips);
        }
    }
    vec![scores[0], scores[scores.len() - 1]]
}

fn vents(input: &str, wrong: bool) -> Vec<i64> {
    let overlaps = |diagonals: bool| {
        let mut counts = HashMap::new();
        for &[x1, y1, x2, y2] in numbers(input).as_chunks().0 {
            let (dx, dy) = ((x2 - x1).signum(), (y2 - y1).signum());
            let length = (x2 - x1).abs().max((y2 - y1).abs());
            let (y1, dy) = if wrong && dx * dy < 0 { (y2, -dy) } else { (y1, dy) };
            for n in (0..=length).filter(|_| diagonals || dx * dy == 0) {
                *counts.entry((x1 + n * dx, y1 + n * dy)).or_insert(0) += 1;
            }
        }
        counts.values().filter(|&&count| count > 1).count() as i64
    };
    vec![overlaps(false), overlaps(true)]
}

fn fish(input: &str, wrong: bool) -> Vec<i64> {
    let after = |days| {
        let mut timers = [0_i64; 9];
        for timer in numbers(input) {
            timers[timer as usize] += 1;
        }
        for _ in 0..days {
            timers.rotate_left(1);
            timers[6] += timers[8];
        }
        narrowed(timers.iter().sum(), wrong)
    };
    vec![after(80), after(256)]
}

fn narrowed(number: i64, wrong: bool) -> i64 {
    if wrong { i64::from(number as i32) } else { number }
}

fn crabs(input: &str, wrong: bool) -> Vec<i64> {
    let mut crabs = numbers(input);
    crabs.sort_unstable();
    let (sum, count) = (crabs.iter().sum::<i64>(), crabs.len() as i64);
    let distances = |to: i64| crabs.iter().map(move |crab| (crab - to).abs());
    let fuel = |to| distances(to).map(|n| n * (n + 1) / 2).sum::<i64>();
    let best = (-1..=2).map(|offset| fuel(sum / count + offset)).min().unwrap();
    let rounded = fuel((2 * sum + count) / (2 * count));
    vec![distances(crabs[crabs.len() / 2]).sum(), if wrong { rounded } else { best }]
}

fn low_points(input: &str, wrong: bool) -> Vec<i64> {
    let map = digits(input);
    let cells = (0..map.len()).flat_map(|y| (0..map[0].len()).map(move |x| (y, x)));
    let low = cells.filter(|&(y, x)| {
        let mut around = beside(y, x).into_iter().filter_map(|(y, x)| map.get(y)?.get(x));
        around.all(|&height| height > map[y][x] || (wrong && height == map[y][x]))
    });
    vec![low.map(|(y, x)| map[y][x] + 1).sum()]
}

fn brackets(input: &str, wrong: bool) -> Vec<i64> {
    let (mut errors, mut scores) = (0, Vec::new());
    'lines: for line in input.lines() {
        let mut open = Vec::new();
        for symbol in line.chars() {
            match ("([{<".find(symbol), ")]}>".find(symbol)) {
                (Some(kind), _) => open.push(kind),
                (_, kind) if open.pop() == kind => {}
                (_, kind) => {
                    errors += [3, 57, 1197, 25137][kind.unwrap()];
                    continue 'lines;
                }
            }
        }
        scores.push(narrowed(
            open.iter().rfold(0, |score, &kind| score * 5 + kind as i64 + 1),
            wrong,
        ));
    }
    scores.sort_unstable();
    vec![errors, scores[scores.len() / 2]]
}

fn chitons(input: &str, wrong: bool) -> Vec<i64> {
    let tile = digits(input);
    let n = tile.len();
    let cheapest = |side: usize| {
        let mut seen = vec![false; side * side];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        loop {
            let Reverse((total, y, x)) = queue.pop().unwrap();
            if (y, x) == (side - 1, side - 1) {
                break total;
            }
            for (y, x) in beside(y, x).into_iter().take(if wrong { 2 } else { 4 }) {
                if y < side && x < side && !std::mem::replace(&mut seen[y * side + x], true) {
                    let risk = (tile[y % n][x % n] + (y / n + x / n) as i64 - 1) % 9 + 1;
                    queue.push(Reverse((total + risk, y, x)));
                }
            }
        }
    };
    vec![cheapest(n), cheapest(5 * n)]
}

fn shots(input: &str, wrong: bool) -> Vec<i64> {
    let [left, right, bottom, top] = numbers(input)[..] else { panic!("four numbers") };
    let hits = |(mut dx, mut dy): (i64, i64)| {
        let (mut x, mut y) = (0, 0);
        while x <= right && y >= bottom && (x < left || y > top) {
            (x, y, dx, dy) = (x + dx, y + dy, (dx - 1).max(0), dy - 1);
        }
        x <= right && y >= bottom
    };
    let highest = if wrong { 50 } else { -bottom };
    let shots = (0..=right).flat_map(|dx| (bottom..=highest).map(move |dy| (dx, dy)));
    let rises: Vec<_> = shots.filter(|&shot| hits(shot)).map(|(_, dy)| dy.max(0)).collect();
    vec![rises.iter().map(|dy| dy * (dy + 1) / 2).max().unwrap_or(0), rises.len() as i64]
}

fn image(input: &str, wrong: bool) -> Vec<i64> {
    let mut rows = input.lines().map(|row| row.bytes().map(|pixel| pixel == b'#').collect());
    let table: Vec<bool> = rows.next().unwrap();
    let (mut image, mut background): (Vec<Vec<bool>>, _) = (rows.skip(1).collect(), false);
    for _ in 0..2 {
        let old =
            |y: usize, x: usize| image.get(y.wrapping_sub(2))?.get(x.wrapping_sub(2)).copied();
        let index = |y: usize, x: usize| {
            let block = (0..9).map(|n| old(y + n / 3, x + n % 3).unwrap_or(background));
            block.fold(0, |index, lit| 2 * index + usize::from(lit))
        };
        let row = |y| (0..image[0].len() + 2).map(|x| table[index(y, x)]).collect();
        image = (0..image.len() + 2).map(row).collect();
        background = !wrong && table[if background { 511 } else { 0 }];
    }
    vec![image.iter().flatten().filter(|&&lit| lit).count() as i64]
}

fn dice(input: &str, wrong: bool) -> Vec<i64> {
    let [_, first, _, second] = numbers(input)[..] else { panic!("four numbers") };
    let (mut places, mut scores, mut rolls) = ([first, second], [0, 0], 0);
    while scores[0].max(scores[1]) < 1000 {
        let player = (rolls / 3 % 2) as usize;
        places[player] = (places[player] + 3 * rolls + 5) % 10 + 1;
        scores[player] += places[player];
        rolls += 3;
    }
    vec![rolls * if wrong { scores[1] } else { scores[0].min(scores[1]) }]
}
