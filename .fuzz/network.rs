//! Feeds arbitrary bytes to all the code that parses a peer's messages.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wuzi::fuzz_network(bytes));
