//! Pins every variant of the protocol's messages and of a `.link` file's lines.

use serde::de::DeserializeOwned;

use crate::net::link_file::{self, StoredChange, StoredConnectionMethod, StoredRelay};
use crate::net::protocol::LogAction;
use crate::net::{Message, RefusalReason, Role};

const MESSAGES: &str = include_str!("../../../tests/golden/protocol-1.jsonl");
const HEADERS: &str = include_str!("../../../tests/golden/link-1-headers.jsonl");
const CHANGES: &str = include_str!("../../../tests/golden/link-1-changes.jsonl");

#[test]
fn every_message_is_written_as_it_was_read() {
    for line in MESSAGES.split_inclusive('\n') {
        let written = Message::parse(line.as_bytes()).unwrap().to_line();
        assert_eq!(str::from_utf8(&written), Ok(line));
    }
}

#[test]
fn every_line_of_a_link_file_is_written_as_it_was_read() {
    for header in HEADERS.split_inclusive('\n') {
        let file = [header, CHANGES].concat();
        let (route, agreement, changes) = link_file::parse(file.as_bytes()).unwrap();
        let mut written = vec![link_file::header_line(&route, &agreement)];
        written.extend(changes.into_iter().map(link_file::change_line));
        assert_eq!(str::from_utf8(&written.concat()), Ok(&*file));
    }
}

/// serde names all of a type's variants when it meets an unknown one.
fn assert_all_variants_are_in<T: DeserializeOwned>(golden: &str, unknown: &str) {
    let error = serde_json::from_str::<T>(unknown).err();
    let error = error.unwrap().to_string();
    let (_, expected) = error.split_once("expected").unwrap();
    assert!(expected.contains('`'), "{error}");
    for variant in expected.split('`').skip(1).step_by(2) {
        assert!(golden.contains(&format!("\"{variant}\"")), "{variant}");
    }
}

#[test]
fn no_variant_lacks_a_golden_line() {
    assert_all_variants_are_in::<Message>(MESSAGES, r#"{"type": "?"}"#);
    assert_all_variants_are_in::<LogAction>(MESSAGES, r#"{"do": "?"}"#);
    assert_all_variants_are_in::<RefusalReason>(MESSAGES, r#""?""#);
    assert_all_variants_are_in::<Role>(MESSAGES, r#""?""#);
    assert_all_variants_are_in::<StoredConnectionMethod>(HEADERS, r#""?""#);
    assert_all_variants_are_in::<StoredRelay>(HEADERS, r#""?""#);
    assert_all_variants_are_in::<StoredChange>(CHANGES, r#""?""#);
}
