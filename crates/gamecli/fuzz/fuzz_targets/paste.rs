//! Pastes, and what a strict or a mending reading makes of the same text.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gamecli_fuzz::check_paste(bytes));
