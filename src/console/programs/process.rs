//! One running program, and lines to and from it. No call waits past its deadline, whatever the program does.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

use super::groups::Group;
use super::{Fault, Program, Wait};

/// The most bytes that a program may write for one answer.
const OUTPUT_LIMIT: usize = 1 << 20;
/// The limits on the tail of stderr that is kept.
const TAIL_BYTES: usize = 2000;
const TAIL_LINES: usize = 10;
/// The interval at which a wait checks for Ctrl-C, and for a program that has exited while a child holds its pipes.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// The time that a program is given to exit before it is killed.
const EXIT_TIMEOUT: Duration = Duration::from_millis(300);

pub(super) struct Process {
    child: Child,
    stdin: Option<ChildStdin>,
    stdout: Pipe,
    stderr: Pipe,
    /// The bytes of stdout that have been taken since the last request.
    taken: usize,
    _group: Group,
}

/// A program's stdout or stderr, with the bytes read from it.
struct Pipe {
    /// None once the pipe is closed.
    file: Option<File>,
    bytes: Vec<u8>,
}

impl Pipe {
    fn new(output: Option<impl Into<OwnedFd>>) -> Self {
        Self { file: output.map(|output| output.into().into()), bytes: Vec::new() }
    }

    /// Reads the available bytes. This blocks unless the pipe is ready.
    fn read(&mut self) {
        let mut buffer = [0; 4096];
        match self.file.as_mut().map(|file| file.read(&mut buffer)) {
            Some(Ok(count @ 1..)) => self.bytes.extend(&buffer[..count]),
            _ => self.file = None,
        }
    }
}

impl Process {
    pub fn start(program: &Program) -> io::Result<Self> {
        Self::with_input(program, Stdio::piped())
    }

    /// Starts a program with one space to read, and kills it once it has read that. If it ends first, and has either
    /// failed or said nothing, gives its status and its stderr.
    pub fn probe(program: &Program, wait: &Wait) -> io::Result<Option<(ExitStatus, String)>> {
        let (input, mut writer) = io::pipe()?;
        writer.write_all(b" ")?;
        let mut process = Self::with_input(program, input.try_clone()?.into())?;
        while process.check(wait, Fault::Late).is_ok() {
            let status = process.child.try_wait()?;
            process.listen(Duration::from_millis(1));
            if poll(&mut [PollFd::new(input.as_fd(), PollFlags::POLLIN)], PollTimeout::ZERO) == Ok(0) {
                break;
            }
            match status {
                Some(status) if status.success() && process.has_unread_output() => break,
                Some(status) => return Ok(Some((status, process.kill()))),
                None => {}
            }
        }
        Ok(None)
    }

    fn with_input(program: &Program, input: Stdio) -> io::Result<Self> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &program.command, "sh"]).args(&program.file);
        shell.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Otherwise a Python program's answer waits in its buffer.
        shell.env("PYTHONUNBUFFERED", "1").env("PYTHONUTF8", "1");
        shell.envs(std::env::current_exe().map(|path| ("RECRE", path)));
        let (mut child, group) = Group::start(shell.process_group(0))?;
        let stdin = child.stdin.take();
        if let Some(stdin) = &stdin {
            fcntl(stdin, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        }
        let (stdout, stderr) = (Pipe::new(child.stdout.take()), Pipe::new(child.stderr.take()));
        Ok(Self { child, stdin, stdout, stderr, taken: 0, _group: group })
    }

    /// Writes a new request, for whose answer the program may again write up to the limit.
    pub fn send(&mut self, text: &str, wait: &Wait) -> Result<(), Fault> {
        self.taken = 0;
        self.write(text, wait)
    }

    /// Writes to the program. A closed pipe is not yet an error: the program may have answered before it exited.
    pub fn write(&mut self, text: &str, wait: &Wait) -> Result<(), Fault> {
        let mut rest = text.as_bytes();
        while let (Some(stdin), [_, ..]) = (&mut self.stdin, rest) {
            match stdin.write(rest) {
                Ok(count) => rest = &rest[count..],
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.check(wait, Fault::NotReading)?;
                    self.listen(Duration::from_millis(1));
                }
                Err(_) => self.stdin = None,
            }
        }
        Ok(())
    }

    /// The next line that is not blank. It may end in LF, CRLF or CR.
    pub fn read_line(&mut self, wait: &Wait) -> Result<String, Fault> {
        let mut scanned = 0;
        loop {
            if let Some(at) = memchr::memchr2(b'\n', b'\r', &self.stdout.bytes[scanned..]) {
                let line = Vec::from_iter(self.stdout.bytes.drain(..=scanned + at));
                self.taken += line.len();
                scanned = 0;
                match String::from_utf8_lossy(&line).trim() {
                    "" => continue,
                    line => return Ok(line.to_owned()),
                }
            }
            scanned = self.stdout.bytes.len();
            if self.stdout.file.is_none() {
                return Err(Fault::Ended(self.wait_for_exit()));
            }
            self.check(wait, Fault::Late)?;
            if !self.listen(wait.left().min(POLL_INTERVAL))
                && let Ok(Some(status)) = self.child.try_wait()
                && !self.listen(Duration::ZERO)
            {
                return Err(Fault::Ended(Some(status)));
            }
        }
    }

    fn check(&self, wait: &Wait, if_late: Fault) -> Result<(), Fault> {
        if wait.clock.interrupted() {
            Err(Fault::Interrupted)
        } else if self.taken + self.stdout.bytes.len() > OUTPUT_LIMIT {
            Err(Fault::Flood)
        } else if wait.left().is_zero() {
            Err(if_late)
        } else {
            Ok(())
        }
    }

    /// Whether the program has written anything but whitespace that has not been read.
    pub fn has_unread_output(&mut self) -> bool {
        self.listen(Duration::ZERO);
        !self.stdout.bytes.trim_ascii().is_empty()
    }

    /// Waits up to `time` for output, and reads some of it. Returns false if none arrives.
    fn listen(&mut self, time: Duration) -> bool {
        let mut open =
            Vec::from_iter([&mut self.stdout, &mut self.stderr].into_iter().filter(|it| it.file.is_some()));
        let files = open.iter().flat_map(|pipe| &pipe.file);
        let mut watched = Vec::from_iter(files.map(|file| PollFd::new(file.as_fd(), PollFlags::POLLIN)));
        let timeout = PollTimeout::try_from(time.as_micros().div_ceil(1000)).unwrap_or(PollTimeout::MAX);
        if !poll(&mut watched, timeout).is_ok_and(|ready| ready > 0) {
            return false;
        }
        let ready = Vec::from_iter(watched.iter().map(|file| file.any().unwrap_or(true)));
        for (pipe, _) in open.iter_mut().zip(ready).filter(|&(_, is_ready)| is_ready) {
            pipe.read();
        }
        let excess = self.stderr.bytes.len().saturating_sub(TAIL_BYTES);
        self.stderr.bytes.drain(..excess);
        true
    }

    /// Gives the program a moment to exit, and returns its status if it does.
    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while Instant::now() < deadline {
            self.stdout.bytes.clear();
            if let Ok(Some(status)) = self.child.try_wait() {
                return Some(status);
            }
            self.listen(Duration::from_millis(1));
        }
        None
    }

    /// Closes the program's input, which tells it to exit.
    pub fn hang_up(&mut self) {
        self.stdin = None;
        self.wait_for_exit();
    }

    /// Kills the program, and returns the last lines of its stderr.
    pub fn kill(mut self) -> String {
        // Enough reads to empty a pipe, even if the program goes on filling it.
        const READS: usize = 20;
        (0..READS).all(|_| self.listen(Duration::ZERO));
        let text = String::from_utf8_lossy(&self.stderr.bytes);
        let lines = Vec::from_iter(text.trim_end().lines());
        lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
    }
}
