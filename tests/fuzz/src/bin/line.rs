//! Typed lines, and what Tab makes of them.
#![no_main]

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let mut sitting = recre_fuzz::Sitting::with_input(b"");
    for line in lines.lines() {
        assert!(line.is_char_boundary(sitting.shell.complete(line).0));
        sitting.run(line);
    }
});
