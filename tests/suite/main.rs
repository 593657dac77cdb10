//! Behaviour tests, in one binary so that they link once.

mod coach {
    pub mod analysis;
    pub mod plain_gomoku;
    pub mod puzzle_answers;
    pub mod puzzles;
    pub mod ratings;
    pub mod study;
    pub mod verdicts;
}
mod console {
    pub mod command_line;
    #[cfg(unix)]
    pub mod join;
    #[cfg(unix)]
    pub mod manual;
    #[cfg(unix)]
    pub mod prompt;
    #[cfg(unix)]
    pub mod window;
}
mod games {
    pub mod belote;
    pub mod belote_classique;
    pub mod belote_contree;
    pub mod gomoku;
    pub mod gomoku_engine;
    pub mod gomoku_rules;
    pub mod morpion;
    pub mod setup;
    pub mod sutom;
    pub mod sutom_daily;
}
mod language {
    pub mod encodings;
    pub mod every_line;
    pub mod expect;
    #[cfg(unix)]
    pub mod limits;
    pub mod loops;
    pub mod move_files;
    pub mod refusals;
    pub mod snapshots;
    pub mod soak;
}
mod programs {
    #[cfg(unix)]
    pub mod bots;
    pub mod gomocup;
    pub mod tournaments;
}
mod storage {
    #[cfg(unix)]
    pub mod autosave;
    pub mod import_export;
    pub mod library;
    pub mod ownership;
    pub mod pictures;
    pub mod random_sittings;
    pub mod saves_and_codes;
}
mod transcripts {
    pub mod check;
    pub mod mutations;
    #[cfg(unix)]
    pub mod recording;
}
mod web {
    pub mod hidden_information;
    pub mod offers;
    #[cfg(unix)]
    pub mod privacy;
    pub mod races;
    pub mod server;
    pub mod table_results;
    pub mod tables;
}
mod support;
