//! A tournament manager's lines.
#![no_main]

libfuzzer_sys::fuzz_target!(|lines: &str| {
    for answer in recre::gomocup(lines, &recre_fuzz::Impatience::default()) {
        recre_fuzz::assert_printable(&answer);
        assert_eq!(answer.lines().count(), 1, "{answer}");
    }
});
