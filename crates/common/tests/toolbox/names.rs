//! The table of names, against the parser and as it grows.

use common::{Names, parse};

#[test]
fn reading_stops_where_a_name_does() {
    let mut names = Names::default();
    for (place, byte) in (0..10).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
        let mut input = *b"aZ09zAbcd ";
        input[place] = byte;
        let read = names.read(&input).map(|(rest, number)| (rest, names.name(number)));
        assert_eq!(read, parse::name(&input));
    }
}

#[test]
fn names_keep_their_numbers_as_the_table_grows() {
    let odd = ["", "\0", "\0\0", "é", "éééé"].map(String::from);
    let all: Vec<_> = (0..500).map(|n: u32| n.pow(3).to_string()).chain(odd).collect();
    let mut names = Names::with_capacity(0);
    for (number, name) in all.iter().enumerate() {
        assert_eq!((names.find(name), names.intern(name)), (None, number));
    }
    for (number, name) in all.iter().enumerate() {
        assert_eq!((names.find(name), names.name(number)), (Some(number), name.as_str()));
    }
}
