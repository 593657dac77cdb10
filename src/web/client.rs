//! One browser's sitting. A request is a JSON object, and its answer one or more frames.

use std::ops::ControlFlow;
use std::time::Duration;

use jiff::civil::Date;
use serde_json::{Value, json};

use crate::game::Clock;
use crate::shell::{Host, Reply, Shell, Store, Trouble};
use crate::syntax::{Header, unwritable};
use crate::text::{Lang, Piece, Text, printable, tr};

/// After this long, a request's searches end as they would on Ctrl-C.
const THINKING_LIMIT: Duration = Duration::from_secs(20);
/// A transcript keeps the lines that begin within so many bytes.
const TRANSCRIPT_LIMIT: usize = 2 << 20;
/// How much of the dialogue a page is sent when it comes back.
const RECAP: usize = 1 << 15;

/// Takes each frame as soon as it is ready.
pub(super) type Sink<'a> = &'a mut dyn FnMut(Value);

pub(super) struct Client {
    shell: Shell,
    header: Header,
    dialogue: String,
    is_greeted: bool,
}

impl Client {
    /// `first` is the request that opens it, with the page's language and perhaps a seed.
    pub fn new(first: &Value, usual: Header, store: Box<dyn Store>) -> Self {
        let lang = first["lang"].as_str().and_then(Lang::from_code).unwrap_or(usual.lang);
        let header = Header { lang, seed: first["seed"].as_u64().unwrap_or(usual.seed), ..usual };
        let mut shell = Shell::from_header(&header);
        shell.set_store(store, true);
        Self { shell, header, dialogue: String::new(), is_greeted: false }
    }

    pub fn answer(&mut self, request: &Value, clock: &dyn Clock, send: Sink) {
        let today = request["today"].as_str().and_then(|date| date.parse().ok());
        let deadline = Deadline { clock, at: clock.now() + THINKING_LIMIT };
        let mut host =
            PageHost { deadline, today, is_dated: false, sight: Value::Null, said: String::new(), send };
        // A new sitting, after a reload or a restart, goes on with the last game.
        if !std::mem::replace(&mut self.is_greeted, true) && !self.shell.unfinished().is_empty() {
            let mut quiet = PageHost { sight: Value::Null, said: String::new(), send: &mut |_| (), ..host };
            self.run("resume", &mut quiet, &mut Text::new());
        }
        let mut out = Text::new();
        let Reply { error, result, .. } = match request["line"].as_str() {
            Some(line) => self.run(line, &mut host, &mut out),
            None => self.look(request["ask"].as_str().unwrap_or_default(), &mut host),
        };
        let mut frame = frame(&out, self.shell.sight());
        let notices = self.notices(host.deadline.interrupted());
        let last = json!({"done": true, "error": error, "result": result, "lang": self.shell.lang().code(), "notices": notices});
        frame
            .as_object_mut()
            .into_iter()
            .zip(last.as_object())
            .for_each(|(frame, last)| frame.extend(last.clone()));
        (host.send)(frame);
    }

    fn run(&mut self, line: &str, host: &mut PageHost, out: &mut Text) -> Reply {
        Shell::echo(line, out);
        let reply = self.shell.run(line, host, out);
        if self.dialogue.len() < TRANSCRIPT_LIMIT && !reply.quit {
            self.dialogue.extend([&std::mem::take(&mut host.said), out.as_str()]);
            self.header.taken.extend(self.shell.taken());
        }
        if host.is_dated {
            self.header.date = self.header.date.or(host.today);
        }
        reply
    }

    /// Answers a question that is no part of the dialogue.
    fn look(&mut self, question: &str, host: &mut PageHost) -> Reply {
        let lang = self.shell.lang();
        let result = match question {
            "hello" => {
                json!({"dialogue": self.dialogue[self.dialogue.ceil_char_boundary(self.dialogue.len().saturating_sub(RECAP))..]})
            }
            "games" => json!({"unfinished": self.shell.unfinished()}),
            "stats" => self.shell.aside("stats", host).unwrap_or_default(),
            "picture" => json!({"svg": self.shell.drawing()}),
            "transcript" => {
                let header = Header { date: self.header.date.or(host.today), ..self.header.clone() };
                let cut = (self.dialogue.len() >= TRANSCRIPT_LIMIT).then(|| {
                    tr!(lang, "La transcription s'arrête à 2 Mio.", "The transcript stops at 2 MiB.")
                });
                json!({"transcript": format!("{header}{}", self.dialogue), "warning": cut.or(self.shell.repeat_warning(lang))})
            }
            _ => {
                let error =
                    tr!(lang, "une requête porte « line » ou « ask ».", "a request has “line” or “ask”.");
                return Reply { error: Some(error), ..Reply::default() };
            }
        };
        Reply { result: Some(result), ..Reply::default() }
    }

    fn notices(&mut self, is_late: bool) -> Vec<String> {
        let (lang, seconds) = (self.shell.lang(), THINKING_LIMIT.as_secs());
        let tell = |trouble| match trouble {
            Trouble::Notice(notice) => printable(notice.get(lang)).into_owned(),
            Trouble::Unwritable(error) => {
                unwritable(lang.pick("sauvegarde automatique", "autosave"), &error).summary(lang)
            }
        };
        let late = is_late.then(|| {
            tr!(
                lang,
                "Ici, la réflexion est limitée à {seconds} s par ligne.",
                "Here, thinking is limited to {seconds} s a line."
            )
        });
        let mut notices = Vec::from_iter(self.shell.troubles().into_iter().map(tell).chain(late));
        notices.dedup();
        notices
    }
}

/// What has been said, as pairs of words and role; the position; and how long to dwell on it.
fn frame(out: &Text, sight: Value) -> Value {
    let (mut text, mut pause) = (Vec::new(), 0);
    for piece in out.pieces() {
        match piece {
            Piece::Words(words, role) => text.push(json!([words, format!("{role:?}").to_lowercase()])),
            Piece::Pause(millis) => pause = millis,
        }
    }
    json!({"text": text, "pause": pause, "sight": sight})
}

#[derive(Clone, Copy)]
struct Deadline<'a> {
    clock: &'a dyn Clock,
    at: Duration,
}

impl Clock for Deadline<'_> {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn interrupted(&self) -> bool {
        self.now() >= self.at
    }
}

/// It has no files, so no command can reach a path through it.
struct PageHost<'a, 'b> {
    deadline: Deadline<'a>,
    today: Option<Date>,
    /// Whether the date has been asked for.
    is_dated: bool,
    sight: Value,
    /// The text already sent.
    said: String,
    send: Sink<'b>,
}

impl Host for PageHost<'_, '_> {
    fn today(&mut self) -> Option<(i16, i8, i8)> {
        self.is_dated = true;
        self.today.map(|date| (date.year(), date.month(), date.day()))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(&self.deadline)
    }

    fn watch(&mut self, sight: &dyn Fn() -> Value) {
        self.sight = sight();
    }

    fn show(&mut self, out: &mut Text) {
        if !self.sight.is_null() {
            (self.send)(frame(out, self.sight.take()));
            self.said.push_str(out.as_str());
            out.clear();
        }
    }

    /// A slide show is sent whole, and the page shows its end.
    fn wait(&mut self, _: u32, out: &mut Text) -> ControlFlow<()> {
        if out.as_str().len() > TRANSCRIPT_LIMIT { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::*;
    use crate::shell::Memory;

    /// A second passes at each reading.
    struct Hurried(AtomicU64);

    impl Clock for Hurried {
        fn now(&self) -> Duration {
            Duration::from_secs(self.0.fetch_add(1, Ordering::Relaxed))
        }
    }

    fn last_frame(requests: &[Value]) -> Value {
        let (mut client, mut last) =
            (Client::new(&Value::Null, Header::default(), Box::<Memory>::default()), Value::Null);
        for request in requests {
            client.answer(request, &Hurried(0.into()), &mut |frame| last = frame);
        }
        last
    }

    #[test]
    fn a_long_search_ends_at_the_limit_with_a_move_and_a_notice() {
        let frame = last_frame(&[json!({"line": "play gomoku vs=hard time=600000; H8"})]);
        assert_eq!(frame["sight"]["state"]["moves"].as_array().unwrap().len(), 2);
        assert!(frame["notices"][0].as_str().unwrap().contains("20 s"));
    }

    #[test]
    fn a_transcript_stops_at_its_limit_and_says_so() {
        let transcript = |lines| {
            let comments = vec![json!({"line": "#".repeat((32 << 10) - ">> \n".len())}); lines];
            last_frame(&[comments, vec![json!({"ask": "transcript"})]].concat())["result"].take()
        };
        assert_eq!(transcript(63)["warning"], Value::Null);
        assert!(transcript(64)["warning"].as_str().unwrap().contains("2 Mio"));
        assert_eq!(transcript(65), transcript(64));
    }
}
