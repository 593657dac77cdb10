//! What a computer may use while it thinks.

use std::time::Duration;

use crate::record::Stream;

/// Time and interruptions, as the front end knows them.
pub trait Clock: Sync {
    /// The time since any fixed moment. It is read only under `time=`.
    fn now(&self) -> Duration;

    /// Whether the user has asked to stop, as with Ctrl-C.
    fn interrupted(&self) -> bool {
        false
    }
}

/// All that a choice depends on, besides what the seat sees.
pub(crate) struct Thinking {
    pub stream: Stream,
}
