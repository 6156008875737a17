//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2015/day01-not-quite-lisp/tests.rs"]
mod day01;
#[path = "../../../puzzles/2015/day02-i-was-told-there-would-be-no-math/tests.rs"]
mod day02;
#[path = "../../../puzzles/2015/day03-perfectly-spherical-houses-in-a-vacuum/tests.rs"]
mod day03;
#[path = "../../../puzzles/2015/day04-the-ideal-stocking-stuffer/tests.rs"]
mod day04;
#[path = "../../../puzzles/2015/day05-doesnt-he-have-intern-elves-for-this/tests.rs"]
mod day05;
#[path = "../../../puzzles/2015/day06-probably-a-fire-hazard/tests.rs"]
mod day06;
#[path = "../../../puzzles/2015/day07-some-assembly-required/tests.rs"]
mod day07;
#[path = "../../../puzzles/2015/day08-matchsticks/tests.rs"]
mod day08;
#[path = "../../../puzzles/2015/day09-all-in-a-single-night/tests.rs"]
mod day09;
#[path = "../../../puzzles/2015/day10-elves-look-elves-say/tests.rs"]
mod day10;
#[path = "../../../puzzles/2015/day11-corporate-policy/tests.rs"]
mod day11;
#[path = "../../../puzzles/2015/day12-jsabacusframeworkio/tests.rs"]
mod day12;
#[path = "../../../puzzles/2015/day13-knights-of-the-dinner-table/tests.rs"]
mod day13;
#[path = "../../../puzzles/2015/day14-reindeer-olympics/tests.rs"]
mod day14;
#[path = "../../../puzzles/2015/day15-science-for-hungry-people/tests.rs"]
mod day15;
#[path = "../../../puzzles/2015/day16-aunt-sue/tests.rs"]
mod day16;
#[path = "../../../puzzles/2015/day17-no-such-thing-as-too-much/tests.rs"]
mod day17;
#[path = "../../../puzzles/2015/day18-like-a-gif-for-your-yard/tests.rs"]
mod day18;
#[path = "../../../puzzles/2015/day19-medicine-for-rudolph/tests.rs"]
mod day19;
#[path = "../../../puzzles/2015/day20-infinite-elves-and-infinite-houses/tests.rs"]
mod day20;
#[path = "../../../puzzles/2015/day21-rpg-simulator-20xx/tests.rs"]
mod day21;
#[path = "../../../puzzles/2015/day22-wizard-simulator-20xx/tests.rs"]
mod day22;
#[path = "../../../puzzles/2015/day23-opening-the-turing-lock/tests.rs"]
mod day23;
#[path = "../../../puzzles/2015/day24-it-hangs-in-the-balance/tests.rs"]
mod day24;
#[path = "../../../puzzles/2015/day25-let-it-snow/tests.rs"]
mod day25;
#[path = "../../../puzzles/2015/aoc2015-md5/tests.rs"]
mod md5;
#[path = "../../../puzzles/2015/aoc2015-tour/tests.rs"]
mod tour;
