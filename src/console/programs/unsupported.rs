//! Stubs for other platforms. Programs run only on Unix, where waits can time out and child processes can be killed.

use std::io;

use super::{Fault, Program, Wait};

pub(super) enum Process {}

impl Process {
    pub fn start(_: &Program) -> io::Result<Self> {
        Err(io::Error::other("Unix only"))
    }

    pub fn probe(program: &Program, _: &Wait) -> io::Result<Option<(std::process::ExitStatus, String)>> {
        Self::start(program).map(|_| None)
    }

    pub fn write(&mut self, _: &str, _: &Wait) -> Result<(), Fault> {
        match *self {}
    }

    pub fn send(&mut self, _: &str, _: &Wait) -> Result<(), Fault> {
        match *self {}
    }

    pub fn read_line(&mut self, _: &Wait) -> Result<String, Fault> {
        match *self {}
    }

    pub fn has_unread_output(&mut self) -> bool {
        match *self {}
    }

    pub fn hang_up(&mut self) {
        match *self {}
    }

    pub fn kill(self) -> String {
        match self {}
    }
}

pub(in crate::console) fn kill_all() {}
