//! Packets as trees, compared by recursion and sorted.

use std::cmp::Ordering;

use common::TooSlow;
use common::prelude::*;

pub(crate) enum Packet {
    Number(u128),
    List(Vec<Packet>),
}

/// Adds up the indices of the pairs that are in order, or multiplies the places of the dividers.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let lines = input.lines().filter(|line| !line.trim().is_empty()).chain(["[[2]]", "[[6]]"]);
    let packets = lines.map(|line| read(&mut line.trim(), 0)).collect::<Result<Vec<_>>>()?;
    let count = packets.len() - 2;
    if part == Part::One {
        let pairs = (1..).zip(packets[..count].chunks(2));
        let in_order = pairs.filter(|(_, pair)| compare(&pair[0], &pair[1]).is_lt());
        return Ok(in_order.map(|(index, _)| index).sum::<usize>().into());
    }
    let mut order: Vec<_> = (0..packets.len()).collect();
    order.sort_by(|&a, &b| compare(&packets[a], &packets[b]));
    let dividers = (1..).zip(order).filter(|&(_, index)| index >= count);
    Ok(dividers.map(|(place, _)| place).product::<usize>().into())
}

fn compare(left: &Packet, right: &Packet) -> Ordering {
    if let (Packet::Number(left), Packet::Number(right)) = (left, right) {
        return left.cmp(right);
    }
    let (left, right) = (items(left), items(right));
    let mut orders = left.iter().zip(right).map(|(left, right)| compare(left, right));
    orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
}

/// A list's items, or a number as a list of itself.
pub(crate) fn items(packet: &Packet) -> &[Packet] {
    match packet {
        Packet::List(items) => items,
        Packet::Number(_) => std::slice::from_ref(packet),
    }
}

/// Takes one item off the front of the text, by recursive descent.
pub(crate) fn read(text: &mut &str, depth: usize) -> Result<Packet> {
    ensure!(depth < 1000, TooSlow);
    let Some(inside) = text.strip_prefix('[') else {
        let (number, rest) = text.split_at(text.find([',', ']']).context("a list is not closed")?);
        *text = rest;
        return Ok(Packet::Number(number.trim().parse().map_err(|_| TooSlow)?));
    };
    *text = inside;
    let mut items = Vec::new();
    while !text.starts_with(']') {
        items.push(read(text, depth + 1)?);
        *text = text.trim_start_matches([',', ' ']);
    }
    *text = &text[1..];
    Ok(Packet::List(items))
}
