//! The files of `dict=`.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    recre_fuzz::Sitting::with_input(file).take_up("demo sutom dict=input");
});
