//! The programs that are crosschecked: this test binary, run as `BINARY program NAME [ARGUMENT]`.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use crate::mistakes::{MISTAKES, bingo, depths, numbers};

fn stdin() -> String {
    io::read_to_string(io::stdin()).unwrap()
}

fn print(answers: &[i64]) {
    for (part, answer) in (1..).zip(answers) {
        println!("Part {part}: {answer}");
    }
}

pub fn run(name: &str, argument: &str) {
    if let Some((_, _, solve)) = MISTAKES.iter().find(|mistake| mistake.0 == name) {
        return print(&solve(&stdin(), argument == "wrong"));
    }
    match name {
        "opens" => print(&depths(&fs::read_to_string(argument).unwrap(), false)),
        "opens_and_overwrites" => {
            print(&depths(&fs::read_to_string(argument).unwrap(), false));
            fs::write(argument, "overwritten").unwrap();
        }
        "opens_beside" => {
            let input = fs::canonicalize(argument).unwrap().with_file_name("input.txt");
            print(&depths(&fs::read_to_string(input).unwrap(), false));
        }
        "constant" => print(&[7, 5]),
        "chatter" => println!("Read {} bytes of input\nAll done", stdin().len() + 100_000),
        "odd_format" => {
            let answers = depths(&stdin(), false);
            println!("one=x{}x two=x{}x", answers[0], answers[1]);
        }
        "splits_at_newlines" => {
            let input = stdin();
            assert!(input.split('\n').all(|line| line.parse::<u32>().is_ok()));
            print(&depths(&input, false));
        }
        "needs_2000_lines" => {
            let input = stdin();
            assert_eq!(input.lines().count(), 2000);
            let answers = depths(&input, false);
            print(&[answers[0], answers[1] + i64::from(argument == "wrong")]);
        }
        "needs_12_bits" => {
            let input = stdin();
            assert_eq!(input.find('\n'), Some(12));
            print(&MISTAKES[1].2(&input, false));
        }
        "wrong_when_long_and_crashes_when_short" => {
            let input = stdin();
            assert!(input.lines().count() >= 9);
            let answers = depths(&input, false);
            print(&[answers[0] + i64::from(numbers(&input).iter().any(|&n| n > 300)), answers[1]]);
        }
        "diagonals_and_chatter" => {
            let answers = bingo(&stdin(), true, false);
            println!(
                "\x1b[1mDay 4\x1b[0m\nfirst winner: {}\nlast winner: {}",
                answers[0], answers[1]
            );
        }
        "crashes" => {
            eprintln!("\x1b]0;title\x07\x08the last words");
            std::process::exit(3);
        }
        "floods" => while io::stdout().write_all(&[b'y'; 8192]).is_ok() {},
        "hangs_with_a_child" => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args(["program", "holds", argument]).stdin(Stdio::null());
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            child.status().unwrap();
        }
        "holds" => {
            let file = fs::File::create(argument).unwrap();
            file.lock().unwrap();
            thread::sleep(std::time::Duration::from_mins(1));
        }
        _ => panic!("no program is called {name}"),
    }
}
