//! Lists of indices, and GTP logs.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gamecli_fuzz::check(bytes, Some("indices"), None);
    gamecli_fuzz::check(bytes, Some("gtp"), None);
});
