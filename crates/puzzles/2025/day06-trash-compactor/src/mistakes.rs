//! The classic mistakes.

use common::prelude::*;

use crate::{Operator, Worksheet, down};

const THREE_ROWS: &str = "only three rows of numbers are read, as many as the example has";
const LAST_LOST: &str = "the rightmost problem is never added to the total";
const FROM_ZERO: &str = "a product starts from 0, and not from 1";
const REALIGNED: &str = "the rows are split at spaces, and the numbers then lined up on one side";

pub(crate) fn all() -> Vec<Mistake<Worksheet>> {
    vec![
        Mistake::in_one(THREE_ROWS, |sheet| three_rows(sheet).part_one()),
        Mistake::in_one(LAST_LOST, |sheet| without(sheet, sheet.problems.len() - 1).part_one()),
        Mistake::in_one(FROM_ZERO, |sheet| {
            let is_sum = |index: usize| matches!(sheet.problems[index].operator, Operator::Add);
            sheet.grand_total(|index| {
                sheet.across(index).map(move |it| if is_sum(index) { it } else { 0 })
            })
        }),
        Mistake::in_two(THREE_ROWS, |sheet| read_changed(sheet, |lines| lines.truncate(3))),
        Mistake::in_two(LAST_LOST, |sheet| part_two_without(sheet, sheet.problems.len() - 1)),
        Mistake::in_two("the leftmost problem is never added to the total", |sheet| {
            part_two_without(sheet, 0)
        }),
        Mistake::in_two("a column is read from the bottom up", |sheet| {
            read_changed(sheet, |lines| lines.reverse())
        }),
        Mistake::in_two("the rightmost column of the worksheet is never read", |sheet| {
            read_changed(sheet, |lines| {
                let width = lines.iter().map(|line| line.trim_end().len()).fold(1, usize::max);
                for line in lines {
                    line.truncate(width - 1);
                }
            })
        }),
        Mistake::in_two("a space in a column is read as the digit 0", |sheet| {
            reread(sheet, |cell, width| format!("{cell:width$}").replace(' ', "0"))
        }),
        Mistake::in_two(REALIGNED, |sheet| {
            reread(sheet, |cell, width| format!("{:<width$}", cell.trim()))
        }),
        Mistake::in_two(REALIGNED, |sheet| {
            reread(sheet, |cell, width| format!("{:>width$}", cell.trim()))
        }),
    ]
}

fn three_rows(sheet: &Worksheet) -> Worksheet {
    let mut sheet = sheet.clone();
    sheet.rows.truncate(3);
    sheet
}

/// The worksheet with one problem's numbers all made 0.
fn without(sheet: &Worksheet, problem: usize) -> Worksheet {
    let mut sheet = sheet.clone();
    sheet.rows.iter_mut().for_each(|row| row.numbers[problem] = 0);
    sheet
}

fn part_two_without(sheet: &Worksheet, lost: usize) -> Result<Answer> {
    let lines = sheet.aligned_lines()?;
    sheet.grand_total(|index| {
        down(&lines, &sheet.problems[index]).map(move |it| if index == lost { 0 } else { it })
    })
}

fn read_changed(sheet: &Worksheet, change: fn(&mut Vec<String>)) -> Result<Answer> {
    let mut lines = sheet.aligned_lines()?;
    change(&mut lines);
    sheet.grand_total(|index| down(&lines, &sheet.problems[index]))
}

/// Part two, once each row of each problem has been rewritten to fill the problem's width.
fn reread(sheet: &Worksheet, rewrite: fn(&str, usize) -> String) -> Result<Answer> {
    let mut lines = sheet.aligned_lines()?;
    let sheet_width = lines.iter().map(|line| line.trim_end().len()).fold(0, usize::max);
    for line in &mut lines {
        line.extend(std::iter::repeat_n(' ', sheet_width.saturating_sub(line.len())));
        for problem in &sheet.problems {
            let columns = problem.columns.start..problem.columns.end.min(sheet_width);
            ensure!(columns.len() <= 100, "a problem is too wide");
            let cell = rewrite(&line[columns.clone()], columns.len());
            line.replace_range(columns, &cell);
        }
    }
    sheet.grand_total(|index| down(&lines, &sheet.problems[index]))
}
