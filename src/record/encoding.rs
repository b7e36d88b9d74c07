//! Detects and decodes text encodings. Files often declare none, or the wrong one.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

/// How many bytes are examined, starting at the first non-ASCII one.
const SAMPLE_BYTES: usize = 1 << 20;
/// The score of a valid but rare character. A common one scores 1.
const RARE_WEIGHT: f64 = 0.4;
/// Added to the score of the encoding that a file declares.
const DECLARED_BONUS: f64 = 0.05;

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if str::from_utf8(bytes).is_ok() || Encoding::for_bom(bytes).is_some() {
        return UTF_8.decode(bytes).0;
    }
    // A collection may join games in UTF-8 to games in another encoding.
    let is_utf8 = |line: &[u8]| {
        str::from_utf8(line).is_ok_and(|line| line.chars().filter(|c| c.len_utf8() > 2).count() > 1)
    };
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let others = lines().filter(|line| !line.is_ascii() && !is_utf8(line));
    let sample: Vec<u8> = others.flatten().copied().take(SAMPLE_BYTES).collect();
    let other = guess_encoding(&sample, declared_encoding(bytes));
    let encoding = |line| if is_utf8(line) { UTF_8 } else { other };
    let decoded = lines().map(|line| encoding(line).decode_without_bom_handling(line).0);
    Cow::Owned(decoded.collect())
}

/// UTF-8 if the bytes are valid UTF-8, or else the encoding that gives the most common characters.
pub(super) fn guess_encoding(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let sample = &sample[..sample.len().min(SAMPLE_BYTES)];
    let bonus = |encoding| DECLARED_BONUS * f64::from(declared == Some(encoding));
    let score = |encoding| match encoding == UTF_8 {
        true => utf8_fraction(sample) + bonus(encoding),
        false => common_char_fraction(sample, encoding) + bonus(encoding),
    };
    // On a tie, the last candidate wins.
    let candidates = [UTF_8, SHIFT_JIS, BIG5, GBK];
    let scored = candidates.map(|encoding| (score(encoding), encoding));
    let best = scored.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    let (score, best) = best.expect("there are candidates");
    match declared.filter(|encoding| !candidates.contains(encoding)) {
        // Programs declare Latin-1 by mistake, but not a multi-byte encoding such as EUC-KR.
        Some(other) if score < 0.7 || !other.is_single_byte() => other,
        _ if score > RARE_WEIGHT + DECLARED_BONUS / 2.0 => best,
        _ => WINDOWS_1252,
    }
}

/// The encoding named in SGF's `CA` property or in an XML declaration.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(2_000)]).to_ascii_lowercase();
    let rest = head.split_once("ca[").or(head.split_once("encoding="))?.1;
    let mut words = rest.trim_start_matches(['"', '\'']).split([']', '"', '\'']);
    Encoding::for_label(words.next()?.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())
}

/// The share of non-ASCII bytes that form UTF-8, not counting two-byte sequences, which often occur
/// by chance.
fn utf8_fraction(sample: &[u8]) -> f64 {
    let chars = sample.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let wide = chars.map(char::len_utf8).filter(|&length| length > 2);
    wide.sum::<usize>() as f64 / sample.iter().filter(|byte| !byte.is_ascii()).count() as f64
}

/// The share of common characters. Each of these encodings keeps them in a few contiguous ranges.
fn common_char_fraction(sample: &[u8], encoding: &'static Encoding) -> f64 {
    let is_common = |pair: [u8; 2]| match pair {
        _ if encoding == GBK => matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]),
        _ if encoding == BIG5 => matches!(pair, [0xa1 | 0xa4..=0xc5, _] | [0xc6, ..=0x7e]),
        _ => matches!(pair, [0x81..=0x83 | 0x88..=0x98, _]),
    };
    let (mut bytes, mut sum, mut count) = (sample.iter().copied(), 0.0, 0.0);
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        let pair = [lead, bytes.next().unwrap_or(0)];
        let decoded = encoding.decode_without_bom_handling_and_without_replacement(&pair);
        if decoded.is_some_and(|text| text.chars().count() == 1) {
            sum += if is_common(pair) { 1.0 } else { RARE_WEIGHT };
        }
        count += 1.0;
    }
    sum / count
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_decoded_correctly_whatever_the_file_declares() {
        let labels = ["UTF-8", "gb2312", "Big5", "Shift_JIS", "ISO-8859-1"];
        let declarations = labels.map(|label| format!("CA[{label}]"));
        for (encoding, text) in [
            (GBK, "黑棋必胜"),
            (GBK, "浦"),
            (GBK, "花月開局，黑棋優勢"),
            (BIG5, "花月開局，黑棋優勢"),
            (BIG5, "許先生的功夫"),
            (SHIFT_JIS, "連珠の予定表"),
            (SHIFT_JIS, "黒勝"),
            (UTF_8, "连珠 é"),
        ] {
            for declaration in declarations.iter().map(String::as_str).chain([""]) {
                let file = format!("(;{declaration}C[{text}])");
                assert_eq!(decode(&encoding.encode(&file).0), file, "{encoding:?}");
            }
        }
        let korean = "(;CA[EUC-KR]PB[김철수])";
        assert_eq!(decode(&encoding_rs::EUC_KR.encode(korean).0), korean);
        let mixed = ["(;PB[张三丰])\n".as_bytes(), &GBK.encode("(;PB[李四])").0].concat();
        assert_eq!(decode(&mixed), "(;PB[张三丰])\n(;PB[李四])");
        let western = "(;PB[Björn Müller]PW[André])";
        assert_eq!(decode(&WINDOWS_1252.encode(western).0), western);
    }
}
