//! `advent submit`.

use std::fs::File;
use std::process::Stdio;
use std::sync::mpsc;

use store::{History, Verdict};

use crate::scratch::{Output, Scratch, TOKEN, eventually, finish};
use crate::server::{Reply, TOO_EARLY};

const GUESSES: &str = "inputs/2021/day04/guesses.toml";
const INPUT: &str = "inputs/2021/day04/input.txt";
const ANSWERS: &str = "inputs/2021/day04/input.toml";
const BINGO: &str = "1,2\n\n1 2\n3 4\n";

/// A user who has an input for the day, and so need not name the year.
fn player() -> Scratch {
    let user = Scratch::new();
    user.write(INPUT, BINGO);
    user
}

fn right() -> Reply {
    Reply::verdict("That's the right answer! Have a <span>star</span>.")
}

fn wrong(more: &str) -> Reply {
    Reply::verdict(&format!("That's not the right answer{more}."))
}

fn verdicts(user: &Scratch) -> Vec<Verdict> {
    let history = History::load(&user.path("inputs/2021/day04")).unwrap();
    history.guesses().iter().map(|guess| guess.verdict).collect()
}

#[test]
fn the_computed_answer_is_sent_for_the_users_own_input_only() {
    let user = Scratch::new();
    user.write("inputs/2021/day04/sample.txt", BINGO);
    user.run("submit 2021/4 1", 1).says("`advent download 4`");
    user.write("inputs/2021/day04/input.txt", BINGO);
    user.run("submit 4 1 --solution other", 2).says("no solution `other`");
    user.site.will([right()]);
    user.run("submit giant-squid 1 --yes", 0)
        .says("2021 day 4: Giant Squid")
        .says("Right: 14")
        .says("Next: advent read 4 --part 2")
        .says("built-in solution `builtin`, not from one of yours");
    assert_eq!(user.read(ANSWERS), "part1 = \"14\"\n");
    user.run("verify 4", 0);

    user.run("submit 4 1", 0).says("accepted before");
    user.run("submit 4 1 15", 1).says("it was 14, not 15");
    let [request] = user.site.requests().try_into().unwrap();
    assert!(request.starts_with("POST /2021/day/4/answer ") && request.contains(TOKEN));
    assert!(request.ends_with("\r\n\r\nlevel=1&answer=14"), "{request}");
}

/// Runs a command with this text on its standard input.
fn piped(user: &Scratch, text: &str, arguments: &str, status: i32) -> Output {
    user.write("piped", text);
    finish(user.command(arguments).stdin(File::open(user.path("piped")).unwrap()), status)
}

#[test]
fn our_answer_is_neither_sent_nor_shown_without_a_yes() {
    let user = player();
    user.site.will([wrong("; your answer is too high"), right()]);
    user.run("submit 4 1 9", 1).says("`advent hint 4 1` gives a nudge");
    for text in ["", "1234\n", "y\n"] {
        piped(&user, text, "submit 4 1", 1).says("--yes").says("`advent submit 4 1 -`").hides("14");
    }
    user.run("submit 4 1 --yes --no-spoilers", 1).says("not sent").hides("14");
    piped(&user, "7\n", "submit 4 1 -", 0);
    let [_, request] = user.site.requests().try_into().unwrap();
    assert!(request.ends_with("answer=7"), "{request}");
}

#[test]
fn an_example_is_not_solved_and_sent() {
    let user = player();
    let example =
        calendar::PUZZLES.iter().find(|it| it.id() == "2021/day04").unwrap().examples[0].input;
    user.write(INPUT, &example.replace('\n', "\r\n"));
    user.run("submit 4 1 --yes --force", 1).says("is an example");
    assert!(user.site.requests().is_empty());
}

#[test]
fn an_input_that_is_cut_off_is_solved_and_sent_only_if_it_is_named() {
    let (user, file) = (Scratch::new(), "inputs/2021/day01/input.txt");
    user.write(file, &user.run("generate 1", 0).stdout[..4095]);
    user.run("submit 1 1 --yes --force", 1).says("looks cut off");
    user.run("check 1 1 7", 1).says("looks cut off");
    assert!(user.site.requests().is_empty());

    user.run(&format!("check 1 1 7 --input {file}"), 1).says("too low");
    user.site.will([right()]);
    user.run(&format!("submit 1 1 --yes --input {file}"), 0).says("Right");
}

#[test]
fn only_what_can_be_the_parts_answer_is_sent() {
    let user = player();
    for answer in ["None", "Part 1: 250", "./solve.py", "python3", "12.5"] {
        finish(user.command("submit 4 1 --").arg(answer), 2).says("not sent");
    }
    user.run("submit 2024/18 2 61", 2).says("a list");
    assert!(user.site.requests().is_empty());
    for (arguments, sent) in [
        ("4 1 2105.0", "2105"),
        ("4 1 1,521", "1521"),
        ("2024/18 2 1,521", "1%2C521"),
        ("2018/11 1 235,146", "235%2C146"),
        ("2022/25 1 2=-1", "2%3D-1"),
    ] {
        user.site.will([wrong("")]);
        user.run(&format!("submit {arguments}"), 1);
        assert!(user.site.requests().pop().unwrap().ends_with(&format!("answer={sent}")));
    }
}

#[test]
fn every_other_reply_is_a_failure_and_is_recorded_for_what_it_is() {
    use Verdict::{NotJudged, OtherAccount, TooHigh, TooLow, TooSoon, Unknown, Wrong, WrongLevel};

    for (reply, verdict, words) in [
        (wrong(". Please wait one minute"), Wrong, "Wait 1m "),
        (wrong("; your answer is too high; please wait 5 minutes"), TooHigh, "Wait 5m "),
        (wrong("; your answer is too low"), TooLow, "42 is too low"),
        (wrong(". Curiously, it's the right answer for someone else"), OtherAccount, "account"),
        (
            Reply::verdict("You gave an answer too recently. You have 30s left to wait"),
            TooSoon,
            "30s",
        ),
        (Reply::verdict("You don't seem to be solving the right level."), WrongLevel, "Not judged"),
        (Reply::verdict(&format!("Eh, {TOKEN}?\x1b[2J")), Unknown, "Unknown reply: Eh, [hidden]?"),
        (Reply::ok("That's the right answer, says a proxy"), Unknown, "says a proxy"),
        (Reply::status(302, ""), NotJudged, "`session` cookie"),
        (Reply::logged_out(), NotJudged, "`session` cookie"),
        (Reply::status(404, TOO_EARLY), NotJudged, "has not unlocked"),
        (Reply::status(500, "<article>That's the right answer</article>"), Unknown, "status 500"),
        (Reply::dropped(), Unknown, "may have counted"),
    ] {
        let user = player();
        user.site.will([reply, right()]);
        user.run("submit 4 1 42", 1).says(words);
        assert_eq!((verdicts(&user), user.site.requests().len()), (vec![verdict], 1), "{words}");
        assert!(!user.path(ANSWERS).exists());
    }
}

#[test]
fn what_is_known_to_be_wrong_is_not_sent() {
    let user = player();
    user.site.will([wrong("; your answer is too high"), wrong("; your answer is too low")]);
    user.run("submit 4 1 42", 1);
    user.run("submit 4 1 -5", 1);
    user.run("submit 4 1 42 --force", 1).says("42 was too high already");
    finish(user.command("submit 4 1").arg(" 042\n"), 1)
        .says("42 was too high, which rules out 042");
    user.run("submit 4 1 -6", 1).says("-5 was too low");
    assert_eq!(user.site.requests().len(), 2);

    user.site
        .will([Reply::verdict("You gave an answer too recently. You have 3m 30s left to wait")]);
    user.run("submit 4 1 7", 1);
    user.run("submit 4 2 8 --force", 1).says("asked you to wait");
    assert_eq!(user.site.requests().len(), 3);
    user.write(GUESSES, &user.read(GUESSES).replace("wait = 210", "wait = 0"));
    user.site.will([right()]);
    user.run("submit 4 1 7", 0);
}

#[test]
fn another_accounts_answer_can_be_forced() {
    let user = player();
    user.site.will([wrong(". Curiously, it's the right answer for someone else"), right()]);
    user.run("submit 4 1 42", 1);
    user.run("submit 4 1 42", 1).says("--force");
    user.run("submit 4 1 42 --force", 0);
}

#[test]
fn a_bound_holds_although_the_guess_is_another_accounts_answer() {
    let user = player();
    let both = "; your answer is too high. Curiously, it's the right answer for someone else";
    user.site.will([wrong(both), right()]);
    user.run("submit 4 1 42", 1).says("42 is too high").says("someone else");
    user.run("submit 4 1 43 --force", 1).says("rules out 43");
    user.run("submit 4 1 42", 1).says("changed the token");
    user.run("submit 4 1 42 --force", 0);
}

#[test]
fn part_ones_answer_is_held_back_from_part_two() {
    let user = player();
    user.site.will([right(), right()]);
    user.run("submit 4 1 42", 0);
    user.run("submit 4 2 42", 1).says("42 is the answer to part 1");
    assert_eq!(user.site.requests().len(), 1);
    user.run("submit 4 2 42 --force", 0);
}

#[test]
fn a_wrong_answer_gets_a_hint_but_not_the_right_one() {
    let user = player();
    user.write("inputs/2021/day04/input.txt", "1,3,2\n\n1 2\n3 4\n");
    user.site.will([wrong("")]);
    let output = user.run("submit 4 1 8", 1);
    output.says("only rows count").says("`advent check 4 1 ANSWER`");
    assert!(!output.stdout.contains("18"), "{}", output.stdout);
}

#[test]
fn a_given_answer_needs_no_puzzle_and_is_only_trimmed() {
    let user = Scratch::new();
    user.run("submit 1 2 -y 2026", 2).says("`advent submit 1 2 ANSWER --year 2026`");
    user.site.will([right()]);
    finish(user.command("submit 1 2 -y 2026").arg(" 04&a=b "), 0);
    assert!(user.site.requests()[0].ends_with("level=2&answer=04%26a%3Db"));
    assert_eq!(user.read("inputs/2026/day01/input.toml"), "part2 = \"04&a=b\"\n");
}

#[test]
fn some_mistakes_need_no_request() {
    let user = player();
    for answer in [" ", "1\n2", "\x1b[0m", &"1".repeat(501)] {
        finish(user.command("submit 4 1").arg(answer), 2);
    }
    user.run(&format!("submit 4 1 {TOKEN}"), 1).says("your session token");
    user.run("submit 12 2 1 -y 2025", 2).says("no second answer");
    user.run("submit 1 1 1 -y 9999", 1).says("unlocks in");
    assert!(user.site.requests().is_empty() && verdicts(&user).is_empty());
}

#[test]
fn an_answer_earned_elsewhere_is_not_sent_again() {
    let user = player();
    user.site.will([Reply::page(&["7"])]);
    user.run("read 4", 0);
    user.run("submit 4 1 8", 1).says("it was 7, not 8");
    assert_eq!(user.site.requests().len(), 1);
}

#[test]
fn an_accepted_answer_replaces_a_saved_one() {
    let user = player();
    user.write(ANSWERS, "part1 = \"5\"\n");
    user.site.will([right()]);
    user.run("submit 4 1 7", 0).says("in place of 5");
    assert_eq!(user.read(ANSWERS), "part1 = \"7\"\n");
}

#[test]
fn a_damaged_history_stops_a_submission_and_is_kept() {
    let user = player();
    user.write(GUESSES, "version = 1\n[[guess");
    user.run("submit 4 1 7 --force", 1).says("guesses.toml: line 2");
    assert_eq!(user.read(GUESSES), "version = 1\n[[guess");
    assert!(user.site.requests().is_empty());
}

#[test]
fn a_submission_excludes_others_and_leaves_a_record_if_it_is_killed() {
    let (user, (hold, stall)) = (player(), mpsc::channel());
    user.site.will([Reply::Stall(stall), right()]);
    let mut first = user.command("submit 4 1 7").stderr(Stdio::null()).spawn().unwrap();
    eventually(|| user.site.requests().len() == 1);
    user.run("submit 4 1 7", 1).says("under way");
    first.kill().unwrap();
    first.wait().unwrap();
    drop(hold);
    user.run("submit 4 1 7", 0).says("may have been sent before");
    assert_eq!(verdicts(&user), [Verdict::Unknown, Verdict::Right]);
}
