//! `recre words`: SUTOM's lists, for a program to play from.

use super::Status;
use super::cli::arguments::Flags;
use super::screen::Screen;
use crate::game::json::spelled;
use crate::games::sutom::Dictionary;

pub(super) fn run(are_secrets: bool, flags: &Flags, screen: &mut Screen) -> Status {
    let dictionary = Dictionary::french();
    let [accepted, secrets] = [dictionary.accepted(), dictionary.secrets()].map(|list| spelled(list.words()));
    if flags.json {
        screen.send(serde_json::json!({"accepted": accepted, "secrets": secrets}));
    } else {
        screen.send(if are_secrets { secrets } else { accepted }.join("\n"));
    }
    Status::Fine
}
