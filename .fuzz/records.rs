//! Reads any bytes as a game, and writes that in every format. `FORMAT` aims at one parser.

#![no_main]

use std::sync::LazyLock;

use wuzi::record::{Format, Record};

static SIGNATURE: LazyLock<&[u8]> = LazyLock::new(|| match std::env::var("FORMAT").as_deref() {
    Ok("wuzi") => br#"{"format":"wuzi","version":1,"#,
    Ok("sgf") => b"(;",
    Ok("psq") => b"Piskvorky ",
    Ok("rif") => b"<database>",
    Ok("playok") => b"[GameType \"61,15\"]\n",
    Ok("contest") => b"{[C5]",
    Ok("link") => b"https://",
    Ok("lib") => b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff",
    // The formats that have none.
    _ => b"",
});

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let Ok(record) = Record::read(&[*SIGNATURE, body].concat()).map_err(|error| error.to_string())
    else {
        return;
    };
    for format in [
        Format::Wuzi,
        Format::Sgf,
        Format::Psq,
        Format::Lib,
        Format::Wzq,
        Format::Text,
    ] {
        let Ok(written) = record.write(format) else {
            continue;
        };
        let back = Record::read(&written);
        if matches!(format, Format::Wuzi | Format::Sgf) {
            assert!(
                back.unwrap().main_line().eq(record.main_line()),
                "{format:?}"
            );
        }
    }
});
