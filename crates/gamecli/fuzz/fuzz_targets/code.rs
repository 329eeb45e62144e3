//! The four-character code.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gamecli_fuzz::check(bytes, Some("code"), None));
