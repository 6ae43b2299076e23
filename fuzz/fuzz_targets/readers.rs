//! No bytes make a reader panic, and a batch always answers in JSON.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| jugs_cli::tooling::read_in_every_way(bytes));
