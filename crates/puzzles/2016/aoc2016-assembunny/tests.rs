//! The instructions, the machine, and the loops against plain interpretation.

use aoc2016_assembunny::{Instruction, Machine, instruction};
use common::Rng;
use common::parse::{self, lines};
use common::text::join;

const LOOPS: [&str; 3] = [
    "inc a\ndec b\njnz b -2",
    "cpy b c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5",
    "cpy 2 c\njnz b 2\njnz 1 6\ndec b\ndec c\njnz c -4\ninc a\njnz 1 -7",
];

fn program(text: &str) -> Vec<Instruction> {
    parse::all(text, lines(instruction)).unwrap()
}

/// The registers at the end of a program that has at most 20 steps and loops.
fn run(text: &str, registers: [i64; 4]) -> Result<[i64; 4], String> {
    let program = program(text);
    let mut machine = Machine::new(&program, registers);
    for _ in 0..20 {
        machine.advance().map_err(|error| error.to_string())?;
    }
    assert_eq!(machine.instruction(), None, "{text}");
    Ok(machine.registers())
}

#[test]
fn instructions_are_written_as_they_were_read_and_toggle_by_the_rules() {
    let text = "cpy -1 a\ninc b\ndec c\njnz 1 d\ntgl 2\nout a";
    assert_eq!(join(program(text), "\n"), text);
    let toggled = program(text).into_iter().map(Instruction::toggled);
    assert_eq!(join(toggled, "\n"), "jnz -1 a\ndec b\ninc c\ncpy 1 d\ninc 2\ninc a");
}

#[test]
fn a_bad_line_is_told_where_and_why() {
    for (text, message) in [
        ("cpy 1 2", "line 1, column 7: expected a register from `a` to `d`, found `2`"),
        ("out e", "line 1, column 5: expected a number, or a register from `a` to `d`, found `e`"),
        ("inc a\nmul a b", "line 2, column 1: expected an instruction, such as `cpy`, found `m`"),
    ] {
        assert_eq!(parse::all(text, lines(instruction)).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_jump_or_a_toggle_may_miss_the_program() {
    for offset in [-2, 2, i64::MIN, i64::MAX] {
        assert_eq!(run(&format!("inc a\njnz 1 {offset}\ninc a"), [0; 4]), Ok([1, 0, 0, 0]));
        assert_eq!(run(&format!("inc a\ntgl {offset}\ninc a"), [0; 4]), Ok([2, 0, 0, 0]));
    }
}

#[test]
fn long_loops_are_skipped_up_to_64_bits() {
    let overflow = Err("a number overflows 64 bits".into());
    assert_eq!(run(LOOPS[0], [0, i64::MAX, 0, 0]), Ok([i64::MAX, 0, 0, 0]));
    assert_eq!(run(LOOPS[0], [1, i64::MAX, 0, 0]), overflow);
    assert_eq!(run(LOOPS[1], [-1, 1 << 32, 0, 1 << 31]), Ok([i64::MAX, 1 << 32, 0, 0]));
    assert_eq!(run(LOOPS[1], [0, i64::MAX, 0, i64::MAX]), overflow);
    assert_eq!(run(LOOPS[2], [0, i64::MAX, 0, 0]), Ok([i64::MAX / 2, 0, 1, 0]));
    assert_eq!(run("inc b\ndec a\njnz b -2", [0, i64::MIN, 0, 0]), Ok([i64::MIN, 0, 0, 0]));
}

/// One of the loops, in which registers may coincide and a few words are changed.
fn variant(rng: &mut Rng) -> String {
    let mut names = ["a", "b", "c", "d"];
    rng.shuffle(&mut names);
    if rng.percent(30) {
        names[rng.below(4)] = names[rng.below(4)];
    }
    let original = *rng.pick(&LOOPS);
    let mut vary = |word: &'static str| match word.as_bytes() {
        [b'a'..=b'd'] if rng.percent(5) => *rng.pick(&names),
        &[letter @ b'a'..=b'd'] => names[usize::from(letter - b'a')],
        b"inc" | b"dec" if rng.percent(20) => *rng.pick(&["inc", "dec"]),
        [b'-' | b'0'..=b'9', ..] if rng.percent(10) => *rng.pick(&["-2", "0", "1", "3"]),
        _ => word,
    };
    join(original.lines().map(|line| join(line.split(' ').map(&mut vary), " ")), "\n")
}

#[test]
fn a_skipped_loop_leaves_the_machine_as_its_steps_would() {
    let mut skipped = 0;
    for seed in 0..3000 {
        let mut rng = Rng::new(seed);
        let text = variant(&mut rng);
        let program = program(&text);
        let registers = [(); 4].map(|()| rng.range(-3..=7));
        let mut fast = Machine::new(&program, registers);
        let mut slow = fast.clone();
        if fast.advance().unwrap().is_some() {
            skipped += 1;
            (0..200).for_each(|_| slow.step().unwrap());
            let state = |machine: &Machine<'_>| (machine.address(), machine.registers());
            assert_eq!(state(&fast), state(&slow), "from {registers:?}:\n{text}");
        }
    }
    assert!(skipped > 500, "only {skipped} loops were skipped");
}
