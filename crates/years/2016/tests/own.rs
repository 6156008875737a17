//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2016/aoc2016-assembunny/tests.rs"]
mod assembunny;
#[path = "../../../puzzles/2016/day01-no-time-for-a-taxicab/tests.rs"]
mod day01;
#[path = "../../../puzzles/2016/day02-bathroom-security/tests.rs"]
mod day02;
#[path = "../../../puzzles/2016/day03-squares-with-three-sides/tests.rs"]
mod day03;
#[path = "../../../puzzles/2016/day04-security-through-obscurity/tests.rs"]
mod day04;
#[path = "../../../puzzles/2016/day05-how-about-a-nice-game-of-chess/tests.rs"]
mod day05;
#[path = "../../../puzzles/2016/day06-signals-and-noise/tests.rs"]
mod day06;
#[path = "../../../puzzles/2016/day07-internet-protocol-version-7/tests.rs"]
mod day07;
#[path = "../../../puzzles/2016/day08-two-factor-authentication/tests.rs"]
mod day08;
#[path = "../../../puzzles/2016/day09-explosives-in-cyberspace/tests.rs"]
mod day09;
#[path = "../../../puzzles/2016/day10-balance-bots/tests.rs"]
mod day10;
#[path = "../../../puzzles/2016/day11-radioisotope-thermoelectric-generators/tests.rs"]
mod day11;
#[path = "../../../puzzles/2016/day12-leonardos-monorail/tests.rs"]
mod day12;
#[path = "../../../puzzles/2016/day13-a-maze-of-twisty-little-cubicles/tests.rs"]
mod day13;
#[path = "../../../puzzles/2016/day14-one-time-pad/tests.rs"]
mod day14;
#[path = "../../../puzzles/2016/day15-timing-is-everything/tests.rs"]
mod day15;
#[path = "../../../puzzles/2016/day16-dragon-checksum/tests.rs"]
mod day16;
#[path = "../../../puzzles/2016/day17-two-steps-forward/tests.rs"]
mod day17;
#[path = "../../../puzzles/2016/day18-like-a-rogue/tests.rs"]
mod day18;
#[path = "../../../puzzles/2016/day19-an-elephant-named-joseph/tests.rs"]
mod day19;
#[path = "../../../puzzles/2016/day20-firewall-rules/tests.rs"]
mod day20;
#[path = "../../../puzzles/2016/day21-scrambled-letters-and-hash/tests.rs"]
mod day21;
#[path = "../../../puzzles/2016/day22-grid-computing/tests.rs"]
mod day22;
#[path = "../../../puzzles/2016/day23-safe-cracking/tests.rs"]
mod day23;
#[path = "../../../puzzles/2016/day24-air-duct-spelunking/tests.rs"]
mod day24;
#[path = "../../../puzzles/2016/day25-clock-signal/tests.rs"]
mod day25;
