//! One browser's sitting. A request is a JSON object, and its answer one or more frames.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::forms::{self, Field};
use super::frame::{Frame, Outcome};
use super::page_host::{Deadline, PageHost, Sink, THINKING_LIMIT};
use crate::game::Clock;
use crate::game::json::{Fields, fields};
use crate::language::Header;
use crate::record::Name;
use crate::shell::{Reply, Shell, Waiting};
use crate::storage::{Owner, Store, Trouble, stored_name};
use crate::syntax::{Refusal, refuse, statements, unwritable};
use crate::text::{Lang, Text, printable, tr};

/// A transcript keeps the lines that begin within so many bytes.
const TRANSCRIPT_LIMIT: usize = 2 << 20;
/// How much of the dialogue a page is sent when it comes back.
const RECAP: usize = 1 << 15;

pub(super) struct Client {
    shell: Shell,
    header: Header,
    dialogue: String,
    is_greeted: bool,
}

/// The `result` of each `ask`, but for `stats`, which is that of the command.
#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Hello { dialogue: &'a str, forms: BTreeMap<&'static str, BTreeMap<&'static str, Vec<Field>>> },
    Games { unfinished: Vec<String> },
    Picture { svg: Option<String> },
    Transcript { transcript: String, warning: Option<String> },
}

impl Client {
    /// `first` is the request that opens it, with the page's language and perhaps a seed.
    pub fn new(first: &Value, usual: Header, store: Box<dyn Store>) -> Self {
        let lang = first["lang"].as_str().and_then(Lang::from_code).unwrap_or(usual.lang);
        let seed = first["seed"].as_u64().unwrap_or(usual.seed);
        let header = Header { lang, seed, name: stored_name(&*store), ..usual }.for_person();
        let shell = Shell::with_store(&header, store, Owner::Person);
        Self { shell, header, dialogue: String::new(), is_greeted: false }
    }

    pub fn answer(&mut self, request: &Value, clock: &dyn Clock, send: Sink) {
        let today = request["today"].as_str().and_then(|date| date.parse().ok());
        let deadline = Deadline::starting_now(clock);
        // A new sitting, after a reload or a restart, goes on with the last game.
        if !std::mem::replace(&mut self.is_greeted, true) && !self.shell.unfinished().is_empty() {
            self.run("resume", &mut PageHost::new(deadline, today, &mut |_| ()), &mut Text::new());
        }
        let mut host = PageHost::new(deadline, today, send);
        let mut out = Text::new();
        let reply = match request["line"].as_str() {
            Some(line) => self.run(line, &mut host, &mut out),
            None => match self.look(request, &mut host) {
                Ok(result) => Reply { result: Some(result.into()), ..Reply::default() },
                Err(refusal) => {
                    let error = Some(refusal.summary(self.shell.lang()));
                    Reply { error, code: Some(refusal.code()), ..Reply::default() }
                }
            },
        };
        let mut frame = Frame::new(&out, serde_json::to_value(self.shell.snapshot()).unwrap_or_default());
        frame.outcome = Some(Outcome {
            done: true,
            error: reply.error,
            code: reply.code,
            command: reply.command,
            result: reply.result,
            lang: self.shell.lang().code(),
            cards: self.shell.locale().courts.code(),
            notices: self.notices(&deadline),
        });
        (host.send)(frame);
    }

    fn run(&mut self, line: &str, host: &mut PageHost, out: &mut Text) -> Reply {
        Shell::echo(line, out);
        let reply = self.shell.run(line, host, out);
        // A page goes on after `quit`, where a replay would stop.
        if reply.quit {
            self.shell.omit_line(statements(line).count() > 1);
        } else if self.dialogue.len() < TRANSCRIPT_LIMIT {
            self.dialogue.extend([&std::mem::take(&mut host.sent), out.as_str()]);
            self.header.taken.extend(self.shell.taken());
        }
        if host.was_date_read {
            self.header.date = self.header.date.or(host.today);
        }
        reply
    }

    /// Answers a question that is no part of the dialogue.
    fn look(&mut self, request: &Value, host: &mut PageHost) -> Result<Fields, Refusal> {
        Ok(fields(match request["ask"].as_str().unwrap_or_default() {
            "stats" => {
                let name = request["name"].as_str().map(Name::new).transpose()?;
                return self.shell.stats(name.as_ref(), host).map(fields);
            }
            "hello" => {
                let start = self.dialogue.ceil_char_boundary(self.dialogue.len().saturating_sub(RECAP));
                let forms = [Lang::Fr, Lang::En].map(|lang| (lang.code(), forms::all(lang))).into();
                Answer::Hello { dialogue: &self.dialogue[start..], forms }
            }
            "games" => Answer::Games {
                unfinished: self.shell.unfinished().iter().map(Waiting::on_one_line).collect(),
            },
            "picture" => Answer::Picture { svg: self.shell.drawing() },
            "transcript" => {
                let header = Header { date: self.header.date.or(host.today), ..self.header.clone() };
                let warning = if self.dialogue.len() < TRANSCRIPT_LIMIT {
                    // The page has no files, so it refuses what a replay would do.
                    Some(self.shell.transcript_warnings(&|_| false).join(" ")).filter(|all| !all.is_empty())
                } else {
                    Some(tr!(
                        self.shell.lang(),
                        "La transcription s'arrête à 2 Mio.",
                        "The transcript stops at 2 MiB."
                    ))
                };
                Answer::Transcript { transcript: format!("{header}{}", self.dialogue), warning }
            }
            _ => {
                return Err(refuse!(
                    bad_request,
                    "une requête porte « line » ou « ask ».",
                    "a request has “line” or “ask”."
                ));
            }
        }))
    }

    fn notices(&mut self, deadline: &Deadline) -> Vec<String> {
        let lang = self.shell.lang();
        let seconds = THINKING_LIMIT.as_secs();
        let tell = |trouble| match trouble {
            Trouble::Notice(notice) => printable(notice.get(lang)).into_owned(),
            Trouble::Unwritable(error) => {
                unwritable(lang.pick("sauvegarde automatique", "autosave"), &error).summary(lang)
            }
        };
        let late = deadline.interrupted().then(|| {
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

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};
    use std::time::Duration;

    use serde_json::json;

    use super::*;
    use crate::storage::Memory;

    /// A second passes at each reading.
    struct Hurried(AtomicU64);

    impl Clock for Hurried {
        fn now(&self) -> Duration {
            Duration::from_secs(self.0.fetch_add(1, Ordering::Relaxed))
        }
    }

    fn last_frame(requests: &[Value]) -> Value {
        let mut client = Client::new(&Value::Null, Header::default(), Box::<Memory>::default());
        let mut last = Value::Null;
        for request in requests {
            client.answer(request, &Hurried(0.into()), &mut |frame| last = fields(frame).into());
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
