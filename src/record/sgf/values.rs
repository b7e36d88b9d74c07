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
            Some(0x80..) if !is_utf8 => continues_as_sgf(&bytes[at + 1..]),
            _ => backslashes.is_multiple_of(2),
        }
    })
}

/// Whether `rest` begins with another value, another property, or the end of a game.
fn continues_as_sgf(rest: &[u8]) -> bool {
    let is_structure = |byte: &&u8| byte.is_ascii_whitespace() || b";()".contains(byte);
    let (gap, rest) = rest.split_at(rest.iter().take_while(is_structure).count());
    let name_length = rest
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .count();
    let has_value = rest[name_length..].trim_ascii_start().starts_with(b"[");
    let ends_line = gap.contains(&b'\n') || gap.contains(&b'\r');
    has_value && (name_length > 0 || gap.trim_ascii().is_empty())
        || gap.contains(&b')') && (ends_line || rest.first().is_none_or(u8::is_ascii_control))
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
