//! No text that is added to a wrong answer makes it right, short of a new answer.
#![no_main]

use jugs_formats::check::testing::added_text_mends_nothing;

libfuzzer_sys::fuzz_target!(|text: &str| added_text_mends_nothing(text));
