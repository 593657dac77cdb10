//! How a shell reaches the tables.

use std::time::Duration;

use super::{Change, Code, Invitation, Key, Member, Table};
use crate::syntax::Result;

/// Who is at a table now. Unlike its changes, this is not stored.
#[derive(Clone, Default)]
pub(crate) struct Presence {
    /// The members to whom the server is pushing the moves.
    pub connected: Vec<Member>,
    /// The seated members who have been away for longer than [`Self::PATIENCE`].
    pub gone: Vec<Member>,
}

impl Presence {
    pub const PATIENCE: Duration = Duration::from_secs(10);

    pub fn has_gone(&self, member: Member) -> bool {
        self.gone.contains(&member)
    }
}

/// The news that brings a copy of a table up to date.
pub(crate) enum News {
    Changes(Vec<Change>),
    /// The copy is too far behind.
    Whole(Box<Table>),
}

/// A decision sees the table, which nothing else can change meanwhile, a fresh key, and the member who asks.
pub(crate) type Decision<'a> = &'a dyn Fn(&Table, &Presence, Key, Member) -> Result<Vec<Change>>;

/// A server's tables, as one member's request has them.
pub(crate) trait TableServer {
    fn member(&self) -> Member;
    /// Where others find the server.
    fn address(&self) -> &str;
    fn open(&self, invitation: &Invitation) -> Result<Table>;
    fn find(&self, code: &Code) -> Result<(Table, Presence)>;
    fn news(&self, code: &Code, version: usize) -> Result<(News, Presence)>;
    /// Makes the changes that are decided, all or none, and stores them before anyone is told.
    fn change(&self, code: &Code, decide: Decision) -> Result<()>;
    /// The tables at which the member has a seat, each with the time since its last change, the latest first.
    fn own(&self) -> Vec<(Table, Duration)>;
}

/// The tables that a host lends.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    pub server: &'a dyn TableServer,
    /// Requests are judged, and change nothing.
    pub is_dry_run: bool,
}

/// A table at which the member has a seat.
pub(crate) struct InPlay {
    pub table: Table,
    /// The id of its match in the member's library.
    pub id: String,
    /// The time since its last change.
    pub age: Duration,
}

impl Tables<'_> {
    /// Lists the member's tables, the latest first.
    pub fn in_play(self) -> Vec<InPlay> {
        let in_play = |(table, age): (Table, Duration)| {
            let own = table.seats_of(self.server.member()).next().and_then(|seat| table.match_of(seat));
            let id = table.library_id(own.map_or_else(|| table.match_to_watch(), |(game, _)| game));
            InPlay { table, id, age }
        };
        self.server.own().into_iter().map(in_play).collect()
    }

    pub fn open(self, invitation: &Invitation) -> Result<Table> {
        if !self.is_dry_run {
            return self.server.open(invitation);
        }
        invitation.open(Code::new(0), self.server.member(), Key::default()).map(|(table, _)| table)
    }

    pub fn change(self, code: &Code, decide: Decision) -> Result<()> {
        if !self.is_dry_run {
            return self.server.change(code, decide);
        }
        let (table, presence) = self.server.find(code)?;
        decide(&table, &presence, Key::default(), self.server.member()).map(drop)
    }
}
