//! Turns the bytes of a file into text. Files often declare no encoding, or the wrong one.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;

/// How many bytes are examined, starting at the first non-ASCII one.
pub(super) const SAMPLE_BYTES: usize = 1 << 18;

/// The encodings that the window offers, each with the domain of a region that uses it.
pub(crate) static ENCODINGS: [(&Encoding, Option<&str>); 8] = [
    (UTF_8, None),
    (GBK, Some("cn")),
    (BIG5, Some("tw")),
    (SHIFT_JIS, Some("jp")),
    (EUC_KR, Some("kr")),
    (WINDOWS_1251, Some("ru")),
    (WINDOWS_1250, Some("cz")),
    (WINDOWS_1252, Some("fr")),
];

/// `region` is a top-level domain. It decides for text that is too short to tell.
pub(super) fn guess_encoding(text: &[u8], region: Option<&str>) -> &'static Encoding {
    let end = text
        .len()
        .min(Encoding::ascii_valid_up_to(text) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&text[..end], end == text.len());
    detector.guess(region.map(str::as_bytes), Utf8Detection::Allow)
}

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess_encoding(bytes, None).decode(bytes).0
}

/// The encoding named in SGF's `CA` property or in an XML declaration.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(2_000)]).to_ascii_lowercase();
    let rest = head.split_once("ca[").or(head.split_once("encoding="))?.1;
    let mut words = rest.trim_start_matches(['"', '\'']).split([']', '"', '\'']);
    Encoding::for_label(words.next()?.as_bytes())
}

pub(super) fn region_of(encoding: &'static Encoding) -> Option<&'static str> {
    let unlisted = [
        (GB18030, Some("cn")),
        (EUC_JP, Some("jp")),
        (KOI8_R, Some("ru")),
        (ISO_8859_2, Some("pl")),
        (WINDOWS_1253, Some("gr")),
        (WINDOWS_1254, Some("tr")),
        (WINDOWS_1257, Some("lt")),
        (WINDOWS_1258, Some("vn")),
    ];
    let mut regions = ENCODINGS.into_iter().chain(unlisted);
    regions.find(|&(known, _)| known == encoding)?.1
}

/// The non-blank lines with their line numbers, for any style of line ending.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end().trim_end_matches('\u{1a}');
    let lines = text.split(if text.contains('\n') { '\n' } else { '\r' });
    let numbered = (1..).zip(lines.map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty())
}

/// Parses integers separated by commas or spaces.
pub(crate) fn parse_integers(line: &str) -> Option<Vec<i64>> {
    let words = line.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let parse = |word: &str| word.parse::<i32>().ok().map(i64::from);
    words.map(parse).collect()
}
