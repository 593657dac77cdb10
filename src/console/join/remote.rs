//! A server's shell, reached over HTTP as the page reaches it.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use reqwest::Url;
use reqwest::blocking::Client;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::console::window::Window;
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Display, Lang, Role, Text, printable};

/// The timeout of a request, which is longer than any feed or search lasts.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(35);
const RETRY: Duration = Duration::from_millis(500);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Frame {
    blocks: Vec<Block>,
    drawn: Vec<(String, Role)>,
    pub display: Option<Display>,
    pub sight: Value,
    done: bool,
    pub error: Option<String>,
    pub code: Option<String>,
    pub command: Option<String>,
    pub result: Value,
}

#[derive(Deserialize)]
struct Block {
    kind: String,
    spans: Vec<(String, Role)>,
}

/// Makes a server's text printable, since it is as untrusted as a file's.
fn printable_lines(words: &str) -> String {
    Vec::from_iter(words.split('\n').map(printable)).join("\n")
}

impl Frame {
    pub fn is_silent(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Gives the text in a layout. A refusal that has reached no shell has only the plain one.
    pub fn text_in(&self, display: Display) -> Text {
        if display == Display::Plain || self.drawn.is_empty() {
            return self.text();
        }
        let mut text = Text::new();
        for (words, role) in &self.drawn {
            for (index, part) in words.split('\n').enumerate() {
                if index > 0 {
                    text.end_line();
                }
                text.paint(*role, &printable(part));
            }
        }
        text
    }

    /// The text, without the echo of the line.
    pub fn text(&self) -> Text {
        let mut text = Text::new();
        for Block { kind, spans } in &self.blocks {
            let words = || printable_lines(&String::from_iter(spans.iter().map(|(words, _)| words.as_str())));
            match (kind.as_str(), &spans[..]) {
                ("typed", _) => {}
                ("frame", [(title, _), (page, _)]) => {
                    text.frame(&printable_lines(title), &printable_lines(page))
                }
                ("paragraph", [(_, role), ..]) if spans.iter().all(|span| span.1 == *role) => {
                    text.say(*role, words())
                }
                ("paragraph", _) => text.say(Role::Plain, words()),
                _ => {
                    for (words, role) in spans {
                        text.paint(*role, &printable(words));
                    }
                    text.end_line();
                }
            }
        }
        if let (Some(error), true) = (&self.error, self.is_silent()) {
            text.say(Role::Error, printable_lines(error));
        }
        text
    }
}

#[derive(Clone)]
pub(super) struct Remote {
    client: Client,
    /// The address that takes the requests.
    api: Url,
    pub cookie: String,
    pub lang: Lang,
    /// The match that the last answer showed.
    pub shown: String,
    /// The prompt's window, if there is a prompt.
    window: Option<Window>,
}

/// Gives the refusal for a server that is out of reach, with the deepest cause.
fn no_answer(address: &str, error: Option<&(dyn Error + 'static)>) -> Refusal {
    let cause = std::iter::successors(error, |&error| error.source()).last();
    let cause = cause.map(|cause| format!(" ({})", printable(&cause.to_string()))).unwrap_or_default();
    let address = printable(address);
    refuse!(no_server, "{address} ne répond pas{cause}.", "{address} does not answer{cause}.")
}

impl Remote {
    /// Opens the page, as a browser would, to learn where any redirection leads. The proxies and the certificates are
    /// those of the system.
    pub fn find(page: &str, cookie: String, lang: Lang, window: Option<Window>) -> Result<Self> {
        let find = || -> Result<_, Box<dyn Error>> {
            // This fails only if it has been done before.
            #[expect(deprecated, reason = "its successor, aws-lc, is a large C library to build")]
            let _ = rustls::crypto::ring::default_provider().install_default();
            let client =
                Client::builder().timeout(REQUEST_TIMEOUT).https_only(page.starts_with("https")).build()?;
            let api = client.get(page).send()?.url().join("api")?;
            Ok((client, api))
        };
        let (client, api) = find().map_err(|error| no_answer(page, Some(&*error)))?;
        Ok(Self { client, api, cookie, lang, shown: String::new(), window })
    }

    /// Sends a request, and passes each complete answer to `take`: its last frame, with the text of all its frames.
    fn post(&self, mut request: Value, mut take: impl FnMut(Frame)) -> Result<(), Box<dyn Error>> {
        request["tab"] = "terminal".into();
        request["match"] = self.shown.clone().into();
        request["lang"] = self.lang.code().into();
        let is_plain_tab = request["ask"] == "complete" && self.display() == Display::Plain;
        request["viewport"] =
            json!(self.window.as_ref().and_then(Window::viewport).filter(|_| !is_plain_tab));
        let response = (self.client.post(self.api.clone()))
            .header("Cookie", format!("recre={}", self.cookie))
            .header("Content-Type", "application/json")
            .body(request.to_string())
            .send()?;
        let status = response.status();
        let (mut blocks, mut drawn) = (Vec::new(), Vec::new());
        for line in BufReader::new(response).lines() {
            let mut frame: Frame = serde_json::from_str(&line?).map_err(|_| format!("HTTP {status}"))?;
            blocks.append(&mut frame.blocks);
            drawn.append(&mut frame.drawn);
            if frame.done {
                take(Frame {
                    blocks: std::mem::take(&mut blocks),
                    drawn: std::mem::take(&mut drawn),
                    ..frame
                });
            }
        }
        Ok(())
    }

    pub fn display(&self) -> Display {
        self.window.as_ref().map_or(Display::Plain, Window::display)
    }

    pub fn ask(&self, request: Value) -> Result<Frame> {
        let mut answer = None;
        let outcome = self.post(request, |frame| answer = Some(frame));
        answer.ok_or_else(|| no_answer(self.api.as_str().trim_end_matches("api"), outcome.err().as_deref()))
    }

    pub fn run(&mut self, line: &str) -> Result<Frame> {
        let answer = self.ask(json!({"line": line}))?;
        // An empty answer means that the request reached no shell, so it does not identify the match.
        if !answer.is_silent() {
            self.shown = answer.sight["match"].as_str().unwrap_or_default().to_owned();
        }
        Ok(answer)
    }

    /// Passes the current table's events to `take` until the table closes, reconnecting whenever the connection breaks.
    pub fn follow(&self, mut take: impl FnMut(Frame)) {
        let mut is_open = true;
        while is_open {
            let mut has_heard = false;
            // The request is retried whether it fails or ends normally.
            let _ = self.post(json!({"ask": "follow"}), |frame| {
                is_open = frame.code.as_deref() != Some("no_such_table");
                has_heard = frame.error.is_none();
                if has_heard || !is_open {
                    take(frame);
                }
            });
            if !has_heard {
                std::thread::sleep(RETRY);
            }
        }
    }
}
