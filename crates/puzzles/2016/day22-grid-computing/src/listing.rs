//! Reading the list of nodes into a grid.

use common::parse::{self, Parsed, checked, error_at, gap, integer, lines, literal, newline};
use common::parse::{opt, run};
use common::prelude::*;

use crate::Node;

struct Line<'a> {
    place: Point,
    node: Node,
    /// The input from this line on, for an error to point at.
    text: &'a [u8],
}

pub(crate) fn read(input: &str) -> Result<Grid<Node>> {
    let mut lines = parse::all(input, lines(line).after(header))?;
    lines.sort_by_key(|line| (line.place.y, line.place.x));
    if let Some([_, again]) = lines.array_windows().find(|[a, b]| a.place == b.place) {
        bail!(error_at(input, again.text, "this node is listed twice"));
    }
    let width = lines.iter().map(|line| line.place.x + 1).fold(0, usize::max);
    let height = lines.iter().map(|line| line.place.y + 1).fold(0, usize::max);
    if width.checked_mul(height) != Some(lines.len()) {
        let why = format!("some nodes of the {width}×{height} grid are missing");
        bail!(error_at(input, &input[input.len()..], why));
    }
    Ok(Grid::from_cells(width, height, lines.iter().map(|line| line.node).collect()))
}

/// The command and the column headings, of which either may be missing.
fn header(input: &[u8]) -> Parsed<'_, ()> {
    let command = run("a command", |byte| matches!(byte, b' '..=b'~')).after("root@");
    let column = |name| literal(name).before(gap);
    let headings = (column("Filesystem"), column("Size"), column("Used"), column("Avail"));
    (opt(command.before(newline)), opt(headings.before("Use%\n"))).map(drop).parse(input)
}

fn line(text: &[u8]) -> Parsed<'_, Line<'_>> {
    let name = (integer::<u16>.after("/dev/grid/node-x"), integer::<u16>.after("-y"));
    let amount = || integer::<u32>.after(gap).before("T");
    let amounts = (amount(), amount(), amount());
    let adds_up = |&(size, used, free): &(u32, u32, u32)| used.checked_add(free) == Some(size);
    let amounts = checked(amounts, "Used and Avail must add up to Size", adds_up);
    let percent = integer::<u8>.after(gap).before("%");
    let (rest, ((x, y), (size, used, _), _)) = (name, amounts, percent).parse(text)?;
    Ok((rest, Line { place: Point::new(x.into(), y.into()), node: Node { size, used }, text }))
}
