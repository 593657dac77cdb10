//! Share codes, as they come and with a forged length and checksum.
#![no_main]

use recre_fuzz::Sitting;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn digits(value: usize, count: u32) -> String {
    (0..count).rev().map(|place| char::from(DIGITS[value / 62usize.pow(place) % 62])).collect()
}

fn signed(text: &str) -> String {
    let code = text.replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let payload = code.get(5..code.len().saturating_sub(5)).unwrap_or_default();
    let body = format!("R1{}{payload}", digits(payload.len() + 10, 3));
    format!("{body}{}", digits(crc32fast::hash(body.as_bytes()) as usize, 5))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for code in [text.replace(';', ""), signed(text)] {
        Sitting::with_input(b"").take_up(&format!("open {code}"));
    }
});
