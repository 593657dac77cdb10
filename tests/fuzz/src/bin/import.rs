//! The files of other programs: `.psq` and `.sgf`.
#![no_main]

use recre_fuzz::Sitting;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut sitting = Sitting::with_input(file);
    sitting.run("play morpion");
    sitting.take_up("import input");
    for line in ["review 1", "variation", "variation 2", "prev", "share"] {
        sitting.run(line);
    }
});
