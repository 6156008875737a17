//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::Accident;

/// How much the detector is shown, from the first byte that is not ASCII. It is slow on those.
const SAMPLE_BYTES: usize = 4096;

/// The text in a file, without any byte order mark, or else what the file is.
pub fn decode(bytes: &[u8]) -> Result<String, Accident> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A Western domain makes it favour Latin-1.
    let (text, encoding, _) = detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes);

    // A few stray bytes are left for the parser, which can point at them.
    let controls = text.chars().filter(|c| c.is_control() && !c.is_ascii_whitespace());
    if text.contains('\0') || (encoding != UTF_8 && controls.count() > 1 + bytes.len() / 32) {
        return Err(Accident::recognise(bytes).unwrap_or(Accident::Binary));
    }
    Ok(text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let saved: [&[u8]; 5] = [
            b"4\xc2\xa02",
            b"\xef\xbb\xbf4\xc2\xa02",
            b"\xff\xfe4\0\xa0\x002\0",
            b"\xfe\xff\x004\0\xa0\x002",
            b"4\xa02",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes).as_deref(), Ok("4\u{a0}2"), "{bytes:?}");
        }
    }

    #[test]
    fn utf8_may_be_cut_anywhere_by_the_sample() {
        for start in ["€", "€ ", "€  "] {
            let text = format!("{start}{}", "€".repeat(SAMPLE_BYTES));
            assert_eq!(decode(text.as_bytes()), Ok(text));
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        assert_eq!(decode(b"\x7fELF\x02\x01\x00"), Err(Accident::Binary));
        assert_eq!(decode(b"\x001\0,\x002"), Err(Accident::UnmarkedUtf16));
        assert_eq!(decode(b"\0GITCRYPT\0\x8f"), Err(Accident::Encrypted));
    }
}
