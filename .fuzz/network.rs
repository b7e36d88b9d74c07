//! Gives any bytes to all that reads what a peer sends.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wuzi::hear_anything(bytes));
