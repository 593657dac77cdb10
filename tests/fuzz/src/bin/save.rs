//! Saves and journals, as they come and with a forged checksum.
#![no_main]

use recre_fuzz::Sitting;
use unicode_normalization::UnicodeNormalization;

fn signed(text: &str) -> String {
    let body = String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with("end")));
    let words = String::from_iter(body.split_whitespace().flat_map(|word| word.nfc().chain([' '])));
    format!("{body}\nend {:08x}\n", crc32fast::hash(words.as_bytes()))
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for file in [file, signed(&String::from_utf8_lossy(file)).as_bytes()] {
        Sitting::with_input(file).take_up("load ./input");
    }
});
