//! The machine, the assembler and the probes.

use aoc2019_intcode::{Assembler, Program, Stop, TERMINAL, budget, listing, probes};
use common::text::join;
use common::{Budget, Explanation, Part, Rng};

fn outputs(program: &str, inputs: &[i64]) -> Result<Vec<i64>, String> {
    let run = || Program::parse(program)?.outputs(inputs, &mut budget());
    Budget::capped(100_000, run).map_err(|error| format!("{error:#}"))
}

fn assembled(source: &str) -> Program {
    Program::parse(&Assembler::new(source).code(TERMINAL).finish()).unwrap()
}

/// The programs are examples from days 5 and 9, by Eric Wastl.
#[test]
fn the_puzzles_examples_run() {
    let quine = "109,1,204,-1,1001,100,1,100,1008,100,16,101,1006,101,0,99";
    assert_eq!(outputs(quine, &[]).unwrap(), Program::parse(quine).unwrap().words());
    assert_eq!(outputs("1102,34915192,34915192,7,4,7,99,0", &[]), Ok(vec![34_915_192_i64.pow(2)]));
    for (input, is_eight, is_less) in [(7, 0, 1), (8, 1, 0), (9, 0, 0)] {
        assert_eq!(outputs("3,9,8,9,10,9,4,9,99,-1,8", &[input]), Ok(vec![is_eight]));
        assert_eq!(outputs("3,3,1107,-1,8,3,4,3,99", &[input]), Ok(vec![is_less]));
    }
}

#[test]
fn a_broken_program_is_told_where_and_why() {
    for (program, message) in [
        ("104,1,42", "at address 2: 42 has no known opcode"),
        ("-1", "at address 0: -1 has no known opcode"),
        ("104,1", "at address 2: 0 has no known opcode"),
        ("304,0,99", "at address 0: 304 has the unknown mode 3"),
        ("11101,1,1,0,99", "at address 0: a parameter that is written to is in immediate mode"),
        ("4,-1,99", "at address 0: -1 is outside the memory of 16000000 words"),
        ("1105,1,16000000", "at address 0: 16000000 is outside the memory of 16000000 words"),
        ("1102,4294967296,4294967296,0,99", "at address 0: a number overflows 64 bits"),
        ("109,9223372036854775807,204,1,99", "at address 2: a number overflows 64 bits"),
        ("3,0,99", "the program asks for more input than this puzzle gives it"),
        ("1105,1,0", "at address 0: the program is past a work limit, and may never end"),
        ("1101,1,1,200000,99", "at address 0: the program is past a work limit, and may never end"),
    ] {
        assert_eq!(outputs(program, &[]).unwrap_err(), message, "{program}");
    }
}

#[test]
fn a_machine_waits_for_input_and_a_fork_goes_its_own_way() {
    let budget = &mut budget();
    let mut machine = Program::parse("3,9,4,9,99").unwrap().boot(budget).unwrap();
    assert_eq!(machine.run(budget).unwrap(), Stop::NeedsInput);
    let mut fork = machine.fork(budget).unwrap();
    machine.send(5);
    fork.send(6);
    assert_eq!(machine.drain(budget).unwrap(), [5]);
    assert_eq!(fork.receive(budget).unwrap(), Some(6));
    assert_eq!([fork.run(budget).unwrap(), fork.run(budget).unwrap()], [Stop::Halted; 2]);
}

#[test]
fn assembly_has_labels_modes_and_characters() {
    let source =
        "top: mul [x+1], -3, [rb-1] ; why\n jz ';', top\n n: const 2\n x: data \"a,\", end-n
                  space n\n out [rb]";
    let words = [21002, 8, -3, -1, 1106, 59, 0, 97, 44, 12, 0, 0, 204, 0];
    assert_eq!(Assembler::new(source).words().unwrap(), words);
    for wrong in ["add 1, 2", "add 1, 2, 3", "jmp nowhere", "a:\na:", "out [1", "nop"] {
        assert!(Assembler::new(wrong).words().is_err(), "{wrong}");
    }
}

#[test]
fn macros_call_routines_that_read_and_print() {
    let program = assembled(
        "arb end\n push 200\n mov line, [cursor]\n call read_line\n mov line, [cursor]\n call print
         pop [line]\n out [line]\n halt\n line: space 9",
    );
    let mut machine = program.boot(&mut budget()).unwrap();
    machine.send_line("echo");
    assert_eq!(machine.drain_text(&mut budget()).unwrap(), ("echo".to_owned(), Some(200)));
}

#[test]
fn every_probe_passes_on_our_machine() {
    for probe in (0..3).flat_map(|seed| probes::all(&mut Rng::new(seed))) {
        let source = format!("{}\n out [result]\n halt\n{}", probe.code, probe.data);
        let program = Program::parse(&Assembler::new(&source.replace('@', "")).finish()).unwrap();
        let mut machine = program.boot(&mut budget()).unwrap();
        assert_eq!(machine.drain(&mut budget()).unwrap(), [probe.expected], "{}", probe.rule);
        assert_eq!(machine.base(), probe.moves_base, "{}", probe.rule);
    }
}

#[test]
fn a_listing_shows_the_code_and_a_trace_what_it_did() {
    let program = Program::parse("109,2,21002,6,3,4,33").unwrap();
    let mut out = Explanation::new(&Part::BOTH);
    listing::disassemble(&mut out, &program, 9);
    listing::trace(&mut out, program.boot(&mut budget()).unwrap(), 9);
    let expected = "\
The program has 7 words. As assembly:
address  words        assembly
      0  109,2        arb 2
      2  21002,6,3,4  mul [6], 3, [rb+4]
      6  33           data 33
address  words        assembly            effect
      0  109,2        arb 2               rb = 2
      2  21002,6,3,4  mul [6], 3, [rb+4]  [6] = 99
      6  99           halt                ends
";
    assert_eq!(out.finish(), expected);
}

/// Random programs of valid instructions, which often rewrite themselves or go wrong.
#[test]
fn draining_agrees_with_one_instruction_at_a_time() {
    let rng = &mut Rng::new(1);
    for _ in 0..2000 {
        let mut words = Vec::new();
        while words.len() < 40 {
            let (opcode, arity) = *rng.pick(&[
                (1, 3),
                (2, 3),
                (3, 1),
                (4, 1),
                (5, 2),
                (6, 2),
                (7, 3),
                (8, 3),
                (9, 1),
            ]);
            let modes = (0..arity).fold(0, |modes, _| 10 * modes + rng.pick(&[0, 0, 1, 2, 2]));
            words.push(100 * modes + opcode);
            for _ in 0..arity {
                let odd = *rng.pick(&[-1, 0, 104, 1025, i64::MIN, i64::MAX]);
                words.push(if rng.percent(5) { odd } else { rng.range(0..=60) });
            }
        }
        let program = Program::parse(&join(&words, ",")).unwrap();
        assert_eq!(after_100_steps(&program, true), after_100_steps(&program, false), "{words:?}");
    }
}

/// Whether all went well, with the outputs, the registers and the memory.
fn after_100_steps(program: &Program, drains: bool) -> (bool, Vec<i64>) {
    let budget = &mut Budget::for_plain(1_000_000);
    let mut machine = program.boot(budget).unwrap();
    machine.send_line("in");
    let mut seen = Vec::new();
    let is_ok = if drains {
        machine.drain_into(&mut seen, 100, budget).is_ok()
    } else {
        (0..100).all(|_| {
            let stop = machine.fetch().and_then(|next| machine.execute(&next, budget));
            if let Ok(Some(Stop::Output(word))) = stop {
                seen.push(word);
            }
            stop.is_ok()
        })
    };
    seen.extend([machine.pointer() as i64, machine.base()]);
    seen.extend((0..200).map(|address| machine.peek(address)));
    (is_ok, seen)
}
