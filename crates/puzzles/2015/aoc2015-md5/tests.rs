//! Many lanes give what the `md-5` crate gives for one message at a time.

use aoc2015_md5::search::hits;
use aoc2015_md5::{MAX_KEY, hash_all, hex};
use common::{Rng, simd, threads};

#[test]
fn a_hash_from_rfc_1321() {
    assert_eq!(hex("message digest"), "f96b697d7cb7938d525a2f31aaf161d0");
}

#[test]
fn messages_of_every_length_up_to_four_blocks() {
    let mut rng = Rng::new(1);
    let mut word = |length| (0..length).map(|_| char::from(rng.range(b' '..=b'~'))).collect();
    let texts: Vec<String> = (0..200).chain([7; 300]).map(&mut word).collect();
    let messages: Vec<_> = texts.iter().map(|text| text.clone().into_bytes()).collect();
    let expected: Vec<_> = texts.iter().map(|text| hex(text)).collect();
    for level in simd::levels() {
        let hashes = simd::with_level(level, || hash_all(&messages));
        assert_eq!(hashes.iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
    }
}

/// The key's length decides which words the last digits fall in.
#[test]
fn a_search_misses_no_hit_wherever_the_digits_lie() {
    let lengths = [1, 2, 3, 4, MAX_KEY].into_iter();
    for (length, level) in lengths.zip(simd::levels().into_iter().cycle()) {
        let key = "k".repeat(length);
        let last = if length == 1 { 35_000 } else { 2500 };
        let all = (0..last).map(|number| (number, hex(&format!("{key}{number}"))));
        let expected: Vec<_> = all.filter(|(_, hash)| hash.starts_with('0')).collect();
        let search = || hits(&key, 1, &|hits| hits.len() >= expected.len()).unwrap();
        let found = simd::with_level(level, || threads::with_cores(3, search));
        let found: Vec<_> = found.iter().map(|hit| (hit.number, hit.hash.to_string())).collect();
        assert_eq!(found, expected, "{key}");
    }
}
