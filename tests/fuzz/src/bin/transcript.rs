//! Scripts and transcripts: their encodings, line ends and header.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    recre_fuzz::Sitting::with_input(file).run("source input");
});
