//! How a match came to be the one in progress, and how its journal's name remembers that.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Begun,
    /// The player's own match, taken up again.
    Resumed,
    /// From a save, which may be anyone's.
    Loaded,
    /// From the share code that has this checksum.
    Link(u32),
    /// A sourced transcript left the match at this revision. It is not kept unless the player goes on with it.
    Sourced(u64),
}

impl Origin {
    /// Whether the player began the match. Only then is a round of the day theirs.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Begun | Self::Resumed)
    }

    /// Gives the end of the journal's name, before the extension.
    pub(super) fn suffix(self) -> String {
        match self {
            Self::Begun | Self::Resumed => String::new(),
            Self::Loaded | Self::Sourced(_) => "-copy".to_owned(),
            Self::Link(checksum) => format!("-link{checksum:08x}"),
        }
    }

    pub(super) fn of_journal(key: &str) -> Self {
        let suffix = key.rsplit(['-', '.']).nth(1).unwrap_or_default();
        match suffix.strip_prefix("link").map(|checksum| u32::from_str_radix(checksum, 16)) {
            Some(Ok(checksum)) => Self::Link(checksum),
            _ if suffix == "copy" => Self::Loaded,
            _ => Self::Resumed,
        }
    }
}
