//! One tab's sitting. A request's answer is one or more frames.

use std::sync::atomic::Ordering;

use serde_json::json;

use super::dialogue::Dialogue;
use super::forms;
use super::frame::{Frame, Outcome};
use super::page_host::{Pace, PageHost, PageLink, THINKING_LIMIT, Transport};
use super::request::{Action, Request};
use crate::game::Clock;
use crate::language::{Header, respell};
use crate::record::Name;
use crate::shell::{Reply, Shell};
use crate::storage::archive::Batch;
use crate::storage::{Stage, Store, Trouble, User, is_match_id, stored_name};
use crate::syntax::{Refusal, Result, refuse, statements, unwritable};
use crate::table::Code;
use crate::text::{Display, Lang, Text, Viewport, clip, printable, tr};

pub(super) struct Client {
    shell: Shell,
    dialogue: Dialogue,
    is_new: bool,
    /// The bytes of all its lines, a part of which the shell may remember.
    typed: usize,
    /// The window of a terminal, as its last line gave it.
    viewport: Option<Viewport>,
}

/// The line that goes back to a table, and takes no seat that is not held already.
fn return_to(table: &Code) -> String {
    format!("/join {table} watch")
}

fn causes(faults: &[Refusal], lang: Lang) -> Vec<String> {
    faults.iter().map(|fault| printable(fault.cause(lang)).into_owned()).collect()
}

/// Gives the rows of a QR code, with `#` for a dark square. Only a server has tables to invite to.
fn qr_code(_link: &str) -> Option<Vec<String>> {
    cfg_select! {
        feature = "cli" => {
            let squares = qrcode::QrCode::new(_link).ok()?.render().dark_color('#').light_color('.').build();
            Some(squares.lines().map(str::to_owned).collect())
        }
        _ => { None }
    }
}

impl Client {
    /// `first` is the request that opens it, with the page's language and perhaps a seed.
    pub fn new(first: &Request, usual: Header, store: Box<dyn Store>) -> Self {
        let header = Header {
            lang: first.lang.unwrap_or(usual.lang),
            seed: first.seed.unwrap_or(usual.seed),
            name: stored_name(&*store),
            skips_greeting: first.tab.is_some(),
            ..usual
        }
        .for_person();
        let shell = Shell::with_store(&header, store, User::Person);
        Self { shell, dialogue: Dialogue::new(header), is_new: true, typed: 0, viewport: None }
    }

    /// About how many bytes of memory it takes.
    pub fn weight(&self) -> usize {
        const EMPTY: usize = 16 << 10;
        const A_TYPED_BYTE: usize = 32;
        EMPTY + self.shell.weight() + self.dialogue.weight() + self.typed * A_TYPED_BYTE
    }

    pub fn answer(&mut self, request: &Request, transport: &dyn Transport) {
        // A feed is answered many times, and the window may have changed since it was asked for.
        self.viewport = match request.action {
            Action::Line { .. } => request.viewport,
            _ => self.viewport.or(request.viewport),
        };
        let mut page = PageLink::new(transport);
        page.deadline.shows_progress = request.is_stepwise && request.tab.is_some();
        let mut host = PageHost::new(&page, request.today);
        let taken_up = self.catch_up(request, &mut host);
        host.is_quiet = false;
        page.pace.set(if request.is_stepwise { Pace::Stepwise } else { Pace::Whole });
        let mut out = self.text();
        self.shell.follow_table(&mut host, page.services(), &mut out);
        if !matches!(request.action, Action::Line { .. }) {
            self.keep(&mut host, &out);
        }
        // After a restart nothing tells a feed's reader what they have missed, so they are shown where things stand.
        if let Some(text) = taken_up.filter(|_| request.is_feed()) {
            out = text;
        }
        let reply = self.check_revision(request).and_then(|()| self.act(request, &mut host, &mut out));
        let lang = self.shell.lang();
        let reply = reply.unwrap_or_else(|refusal| Reply {
            error: Some(refusal.summary(lang)),
            cause: Some(refusal.cause(lang).to_owned()),
            code: Some(refusal.code()),
            ..Reply::default()
        });
        let mut frame = Frame::new(&out, self.shell.snapshot());
        frame.outcome = Some(Outcome {
            done: true,
            error: reply.error,
            cause: reply.cause,
            code: reply.code,
            command: reply.command,
            result: reply.result,
            lang: lang.code(),
            name: self.shell.name().map(Name::to_string),
            cards: self.shell.locale().courts.code(),
            today: self.shell.date().or(request.today).map(|date| date.to_string()),
            notices: self.notices(&host),
            file: host.written.take(),
            display: reply.display,
        });
        transport.send(frame);
    }

    fn text(&self) -> Text {
        let mut text = Text::new();
        text.set_viewport(self.viewport, respell);
        text
    }

    /// Brings the sitting to the match that the tab shows, as far as any tab has played it. Gives what that said.
    fn catch_up(&mut self, request: &Request, host: &mut PageHost) -> Option<Text> {
        let is_new = std::mem::take(&mut self.is_new);
        let current = self.shell.place().map(|(id, _)| id);
        // A feed tells only of its table, which is not in the data folder.
        let has_gone_on = !request.is_feed() && self.shell.look_elsewhere();
        let line = match request.r#match.as_deref() {
            // A new sitting, after a restart, goes on with the last game.
            None if is_new => self.last_game(host),
            Some(id) if !id.is_empty() && Some(id) != current.as_deref() => match Code::of_match(id) {
                Some(code) => Some(return_to(&code)),
                None => (is_match_id(id) && self.shell.storage().kept(id).is_some())
                    .then(|| format!("resume {id}")),
            },
            _ => current.filter(|_| has_gone_on).map(|id| format!("resume {id}")),
        };
        let line = line?;
        host.is_quiet = true;
        // The page asks for the computers' moves once it has shown the position.
        host.page.pace.set(if request.tab.is_some() { Pace::Halted } else { Pace::Whole });
        let mut out = self.text();
        self.run(&line, host, &mut out);
        Some(out)
    }

    /// The line that takes up the match or the table that was last played at.
    fn last_game(&mut self, host: &PageHost) -> Option<String> {
        let storage = self.shell.storage();
        let own = storage.entries().into_iter().next().map(|entry| (storage.age(&entry.id), entry));
        let table = host.page.services().tables.and_then(|tables| tables.server.own().into_iter().next());
        if let Some((table, _)) = table.filter(|(_, age)| own.as_ref().is_none_or(|(own, _)| age < own)) {
            return Some(return_to(&table.code));
        }
        own.map(
            |(_, own)| {
                if own.stage == Stage::Finished { format!("resume {}", own.id) } else { "resume".to_owned() }
            },
        )
    }

    /// Whether a feed of that match would take the tab away from another.
    pub fn has_left(&self, id: &str) -> bool {
        !self.is_new && self.shell.place().is_some_and(|(current, _)| current != id)
    }

    /// Refuses a request that is meant for a position which is no longer the match's.
    fn check_revision(&self, request: &Request) -> Result<()> {
        let is_seen = |(id, revision): (String, i64)| {
            request.revision == Some(revision) && request.r#match.as_ref().is_none_or(|it| *it == id)
        };
        if request.revision.is_none() || self.shell.place().is_some_and(is_seen) {
            return Ok(());
        }
        Err(refuse!(
            stale,
            "la partie a changé entre-temps : rien n'a été joué.",
            "the game has changed meanwhile: nothing was played."
        ))
    }

    fn run(&mut self, line: &str, host: &mut PageHost, out: &mut Text) -> Reply {
        self.typed += line.len();
        self.shell.give_up_stopped_line();
        Shell::echo(line, out);
        let services = host.page.services();
        let reply = self.shell.run_with(line, host, services, out);
        // A page goes on after `quit`, where a replay would stop.
        if reply.quit {
            self.shell.omit_line(statements(line).count() > 1);
        } else {
            self.keep(host, out);
        }
        reply
    }

    fn keep(&mut self, host: &mut PageHost, out: &Text) {
        self.dialogue.add([&host.page.sent.take(), out.as_str()], self.shell.taken().unwrap_or_default());
        if host.was_date_read {
            self.dialogue.settle_date(host.today);
        }
    }

    fn act(&mut self, request: &Request, host: &mut PageHost, out: &mut Text) -> Result<Reply> {
        let (lang, services) = (self.shell.lang(), host.page.services());
        let result = match &request.action {
            Action::Line { line, file, file_base64 } => {
                host.lent = file.clone().map(String::into_bytes).or_else(|| file_base64.clone());
                host.may_write = host.lent.is_some();
                return Ok(self.run(line, host, out));
            }
            Action::Step => {
                let reply = self.shell.step(host, services, out);
                self.keep(host, out);
                return Ok(reply);
            }
            Action::Stats { name } => {
                json!(self.shell.stats(name.as_deref().map(Name::new).transpose()?.as_ref(), host.today)?)
            }
            Action::Hello => {
                let has_tables = services.tables.is_some();
                let [fr, en] = [Lang::Fr, Lang::En].map(|lang| forms::all(lang, has_tables));
                json!({ "dialogue": self.dialogue.recap(), "forms": { "fr": fr, "en": en }, "has_tables": has_tables })
            }
            Action::Look | Action::Follow => json!({}),
            Action::Complete { text } => {
                let display = request.viewport.map_or(Display::Plain, |_| Display::Drawn);
                let (start, words) = self.shell.complete_in(display, text, &|_| Vec::new());
                json!({ "start": start, "words": words })
            }
            Action::Qr => json!({ "qr": self.shell.table_link().and_then(qr_code) }),
            Action::Games => json!({ "games": self.shell.unfinished(services.tables) }),
            Action::Library { game, most } => self.shell.library(services.tables, game.as_deref(), *most),
            Action::Title { id, title } => {
                self.shell.storage().set_title(id, title.as_deref().map(Name::new).transpose()?)?;
                self.shell.look_elsewhere();
                json!({})
            }
            Action::Rules => json!({ "rules": self.shell.rules()? }),
            Action::Picture => json!({ "svg": self.shell.drawing() }),
            Action::Transcript => {
                let (transcript, warning) = self.dialogue.transcript(&mut self.shell, host.today);
                json!({ "transcript": transcript, "warning": warning })
            }
            Action::Export { from } => {
                let Batch { files, next, faults, .. } = self.shell.export(services.tables, from.unwrap_or(0));
                json!({ "archive": files, "next": next, "faults": causes(&faults, lang) })
            }
            Action::Import { archive } => {
                let Batch { added, faults, .. } = self.shell.storage().import(archive);
                json!({ "added": added, "faults": causes(&faults, lang) })
            }
            Action::Faulty(reason) => {
                let reason = clip(&printable(reason), 200);
                return Err(refuse!(
                    bad_request,
                    "cette requête est illisible ({reason}).",
                    "that request cannot be read ({reason})."
                ));
            }
        };
        Ok(Reply { result: Some(result), ..Reply::default() })
    }

    fn notices(&mut self, host: &PageHost) -> Vec<String> {
        let lang = self.shell.lang();
        let seconds = THINKING_LIMIT.as_secs();
        let tell = |trouble| match trouble {
            Trouble::Notice(notice) => printable(notice.get(lang)).into_owned(),
            Trouble::Unwritable(error) => {
                unwritable(lang.pick("sauvegarde automatique", "autosave"), &error).summary(lang)
            }
        };
        let mut notices = Vec::from_iter(self.shell.troubles().into_iter().map(tell));
        if host.page.deadline.was_busy.load(Ordering::Relaxed) {
            notices.push(Refusal::server_busy().summary(lang));
        } else if host.page.deadline.interrupted() {
            notices.push(tr!(
                lang,
                "Ici, la réflexion est limitée à {seconds} s par ligne.",
                "Here, thinking is limited to {seconds} s a line."
            ));
        }
        notices.dedup();
        notices
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::sync::Mutex;
    use std::sync::atomic::AtomicU64;
    use std::time::Duration;

    use serde_json::Value;

    use super::*;
    use crate::storage::Memory;

    /// A second passes at each reading. It keeps the last frame.
    struct Hurried(AtomicU64, Mutex<Value>);

    impl Clock for Hurried {
        fn now(&self) -> Duration {
            Duration::from_secs(self.0.fetch_add(1, Ordering::Relaxed))
        }
    }

    impl Transport for Hurried {
        fn clock(&self) -> &dyn Clock {
            self
        }

        fn send(&self, frame: Frame) {
            *self.1.lock().unwrap() = json!(frame);
        }
    }

    fn last_frame(requests: &[Value]) -> Value {
        let mut client = Client::new(&Request::default(), Header::default(), Box::<Memory>::default());
        let transport = Hurried(0.into(), Mutex::default());
        for request in requests {
            client.answer(&Request::read(request.clone()), &transport);
        }
        transport.1.into_inner().unwrap()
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
