//! Finds the end of a property's value, and removes its escapes.
//!
//! The second byte of a character in GBK, Big5 or Shift-JIS can equal `\` or `]`, and some programs
//! escape it while others do not. Where a value ends is decided without regard to the encoding, so
//! that a wrong guess garbles only text.

use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS};

/// The offset of the `]` that ends the value with which `bytes` begins.
pub(super) fn value_end(bytes: &[u8], is_utf8: bool) -> Option<usize> {
    memchr::memchr_iter(b']', bytes).find(|&at| {
        let backslashes = bytes[..at]
            .iter()
            .rev()
            .take_while(|&&byte| byte == b'\\')
            .count();
        match bytes[..at - backslashes].last() {
            Some(0x80..) if !is_utf8 => continues_as_sgf(&bytes[at + 1..], backslashes % 2 == 1),
            _ => backslashes.is_multiple_of(2),
        }
    })
}

/// Whether `rest` begins with another value, another property, or the end of a game. A bracket that
/// `looks_escaped` is more often text, so it needs clearer signs.
fn continues_as_sgf(rest: &[u8], looks_escaped: bool) -> bool {
    let is_structure = |byte: &&u8| byte.is_ascii_whitespace() || b";()".contains(byte);
    let (gap, rest) = rest.split_at(rest.iter().take_while(is_structure).count());
    let name_length = rest
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .count();
    let value = rest[name_length..].trim_ascii_start().strip_prefix(b"[");
    let is_label = |value: &[u8]| value.get(2) == Some(&b':');
    let ends_file = rest.first().is_none_or(u8::is_ascii_control);
    match value {
        Some(_) if name_length > 0 => true,
        Some(value) if gap.trim_ascii().is_empty() => !looks_escaped || is_label(value),
        _ => {
            gap.contains(&b')')
                && (ends_file || !looks_escaped && gap.iter().any(u8::is_ascii_whitespace))
        }
    }
}

/// The bytes of a value's text, with `\n` for each line end.
pub(super) fn unescape(mut raw: &[u8], encoding: &'static Encoding) -> Vec<u8> {
    let is_lead = |byte: u8| match byte {
        0xa1..=0xdf if encoding == SHIFT_JIS => false,
        _ => byte > 0x80 && [GBK, GB18030, BIG5, SHIFT_JIS].contains(&encoding),
    };
    let mut text = Vec::with_capacity(raw.len());
    loop {
        raw = match raw {
            [lead, b'\\', trail @ (b']' | b'\\'), rest @ ..]
            | [lead, trail @ 0x30..=0xff, rest @ ..]
                if is_lead(*lead) =>
            {
                text.extend([*lead, *trail]);
                rest
            }
            [b'\\', b'\r', b'\n', rest @ ..] | [b'\\', b'\r' | b'\n', rest @ ..] => rest,
            [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => {
                text.push(b'\n');
                rest
            }
            [b'\\', byte @ 0..=0x7f, rest @ ..] => {
                text.push(*byte);
                rest
            }
            [b'\\', rest @ ..] => rest,
            [byte, rest @ ..] => {
                text.push(*byte);
                rest
            }
            [] => return text,
        };
    }
}
