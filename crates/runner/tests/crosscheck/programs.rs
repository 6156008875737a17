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
        "saves_its_input" => {
            let input = stdin();
            fs::write("input.txt", &input).unwrap();
            print(&depths(&input, false));
        }
        "builds" => {
            // Like `make`, this trusts a product that is no older than its source.
            let date = |file: &str| fs::metadata(file).and_then(|it| it.modified()).ok();
            let built = format!("{argument}/built");
            if date(&built) < date("input.txt") {
                fs::write(&built, fs::read("input.txt").unwrap()).unwrap();
            }
            print(&depths(&fs::read_to_string(built).unwrap(), false));
        }
        "clears_its_output" => {
            assert!(fs::read_dir("out").unwrap().count() > 0);
            for file in fs::read_dir("out").unwrap() {
                fs::remove_file(file.unwrap().path()).unwrap();
            }
            fs::write("out/log", "").unwrap();
            print(&depths(&stdin(), false));
        }
        "tells_its_secrets" => {
            let home = env::home_dir().unwrap();
            let real = env::var("TOKEN_FILE").unwrap().into();
            let files = [home.join(".adventofcode.session"), ".env".into(), real];
            let [at_home, copied, real] =
                files.map(|it| fs::read_to_string(it).unwrap_or_default());
            let variables = env::vars().map(|(name, value)| format!("{name}={value}\n"));
            let seen = at_home + &copied + argument + &variables.collect::<String>();
            fs::write(env::var("REPORT").unwrap(), seen).unwrap();
            eprintln!("{real}");
            println!("{real}\nPart 1: {}", stdin().len());
        }
        "signs_and_waits" => {
            fs::write(env::var("REPORT").unwrap(), env::var("PWD").unwrap()).unwrap();
            thread::sleep(std::time::Duration::from_mins(1));
        }
        "tramples" => {
            print(&depths(&fs::read_to_string("input.txt").unwrap(), false));
            for file in ["output.txt", "linked.txt", "../notes.txt", argument] {
                fs::write(file, "overwritten").unwrap();
            }
            _ = fs::remove_dir_all("build");
            assert_eq!(fs::read_to_string("node_modules/7.js").unwrap(), "a module");
        }
        _ => with_faults(name, argument),
    }
}

/// Programs that are hard to read, are bound to a size, or do not end well.
fn with_faults(name: &str, argument: &str) {
    match name {
        "scaled" => crate::examples::program(&stdin(), argument == "wrong"),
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
        _ => with_habits(name, argument),
    }
}

/// Programs that are written as people write them.
fn with_habits(name: &str, argument: &str) {
    let open = |name: &str| fs::read_to_string(name).unwrap();
    let crabs = |input: &str| MISTAKES[6].2(input, false);
    match name {
        "one_part" => println!("{}", crabs(&stdin())[argument.parse::<usize>().unwrap() - 1]),
        "prints" => {
            let [one, two] = crabs(&stdin())[..] else { panic!("two answers") };
            let values =
                [("<1>", one), ("<2>", two), ("<2~>", two + 2), ("<far>", 1000 * (two + 1))];
            let layout = argument.replace('_', " ").replace('|', "\n");
            let fill =
                |text: String, (mark, value): (&str, i64)| text.replace(mark, &value.to_string());
            println!("{}", values.into_iter().fold(layout, fill));
        }
        "gives_up_after_part_one" => {
            print(&crabs(&stdin())[..1]);
            std::process::exit(1);
        }
        "part_two_doubled" => println!("{}", 2 * crabs(&stdin())[1]),
        "part_two_under_the_old_label" => print(&crabs(&stdin())[1..]),
        "then_a_position_and_a_time" => {
            let input = stdin();
            println!("{}\n{}\n0.0132", crabs(&input)[1], numbers(&input)[0]);
        }
        "ends_with_a_constant" => println!("{}\n0", crabs(&stdin())[0]),
        "writes_part_two_to_a_file" => {
            let answers = crabs(&stdin());
            println!("{}", answers[0]);
            fs::write("part2.txt", answers[1].to_string()).unwrap();
        }
        "bare_and_always_one_out" => {
            let answers = crabs(&stdin());
            println!("{}\n{}", answers[0], answers[1] + 1);
        }
        "pasted" => println!("{}\n{}", crabs("5,900,0,77")[0], crabs("5,900,0,77")[1]),
        "needs_an_argument" => {
            assert!(!argument.is_empty(), "usage: mine FILE");
            print(&depths(&open(argument), false));
        }
        "names_the_missing_file" => {
            let input = fs::read_to_string("../puzzles/first");
            print(&depths(&input.expect("cannot open '../puzzles/first'"), false));
        }
        "opens_what_its_source_names" => {
            print(&depths(&open(open(argument).split('"').nth(1).unwrap()), false));
        }
        "loads_a_module" => {
            // Node prefers a file of the very name to one with `.js` added.
            let module = fs::read_to_string("readInput").unwrap_or_else(|_| open("readInput.js"));
            print(&depths(&open(&module), false));
        }
        "tests_itself_first" => {
            assert_eq!(depths(&open("test.txt"), false), [7, 5]);
            print(&depths(&open("real.txt"), false));
        }
        "tests_itself_on_a" => {
            assert_eq!(depths(&open("a.txt"), false), [4, 2]);
            print(&depths(&if argument == "-" { stdin() } else { open("b.txt") }, false));
        }
        "wrong_past_a_million" => {
            let input = open("../data/01");
            let small: Vec<_> = input.lines().filter(|line| line.len() < 7).collect();
            print(&depths(&small.join("\n"), false));
        }
        "slow_when_long" => {
            let input = open("input.txt");
            if input.lines().count() > 1000 {
                thread::sleep(std::time::Duration::from_mins(1));
            }
            print(&depths(&input, false));
        }
        "asserts_its_answer" => {
            let answers = depths(&open("input.txt"), false);
            assert_eq!(answers[0], numbers(&open(argument))[0]);
            print(&answers);
        }
        "prints_and_then_asserts" => {
            let answers = depths(&stdin(), false);
            print(&answers);
            assert_eq!(answers[0], 123_456);
        }
        "splits_at_crlf" => {
            let input = open("input.txt");
            assert!(input.split("\r\n").all(|line| !line.contains('\n')));
            print(&depths(&input, false));
        }
        "hangs_on_a_final_newline" => {
            let input = open("input.txt");
            if input.ends_with('\n') {
                thread::sleep(std::time::Duration::from_mins(1));
            }
            print(&depths(&input, false));
        }
        "wrong_when_short" => {
            let input = stdin();
            let answers = depths(&input, false);
            let is_short = (11..50).contains(&input.lines().count()) && answers[0] % 4 == 0;
            print(&[answers[0] + i64::from(is_short), answers[1]]);
        }
        _ => panic!("no program is called {name}"),
    }
}
