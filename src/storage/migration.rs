//! Taking in matches that were kept elsewhere: in an archive, or in the folders that came before the library.

use std::io;
use std::time::Duration;

use super::journal::{id_of, is_match_id};
use super::saves::{LoadError, read_save};
use super::{Entry, Kept, Origin, Stage, Storage};

/// The finished first tries at each day, and the finished matches that came from links.
const DAYS: &str = "days";
const LINKS: &str = "links";
/// The one day that was kept before there was a folder for them.
const SINGLE_DAY: &str = "daily.save";

/// Reads the match that was kept under a key, and gives it its id in the library. None if no match has such a key.
pub(super) fn read(key: &str, text: &str, modified: Duration) -> Option<Result<Kept, LoadError>> {
    let checksum = format!("{:08x}", crc32fast::hash(key.as_bytes()));
    let rest = match (id_of(key), key.strip_suffix(".save").and_then(|stem| stem.split_once('/'))) {
        (Some(id), _) if is_match_id(id) => return Some(Kept::parse(id, text, modified)),
        (_, Some((LINKS, link))) => format!("link{:08x}", u32::from_str_radix(link, 16).ok()?),
        (Some(_), _) | (_, Some((DAYS, _))) => checksum,
        _ => (key == SINGLE_DAY).then_some(checksum)?,
    };
    let with_id = |kept: Kept| Kept { id: Some(format!("{}-{rest}", kept.game.info().name())), ..kept };
    Some(Kept::parse(&rest, text, modified).map(with_id))
}

impl Storage<'_> {
    /// Moves the finished days and links into the library.
    pub(super) fn migrate_finished_matches(&mut self) {
        let files = [DAYS, LINKS].into_iter().flat_map(|folder| self.store.files(folder));
        let files = Vec::from_iter(
            files.chain(self.store.info(SINGLE_DAY)).filter(|file| file.key.ends_with(".save")),
        );
        let mut entries = None;
        for file in files.into_iter().rev() {
            let text = read_save(self.store.open(&file.key));
            match text.map_or_else(|error| Some(Err(error)), |text| read(&file.key, &text, file.modified)) {
                Some(Ok(kept)) => {
                    let moved = self.take_in(kept, &mut entries).and_then(|_| self.store.remove(&file.key));
                    // Another program may have moved it first.
                    self.note(moved.or_else(|error| {
                        if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }
                    }));
                }
                Some(Err(LoadError::Damaged(reason))) => self.discard(&file.key, &reason),
                _ => {}
            }
        }
    }

    /// Shelves a match, and says whether that has added anything. A day or a link may be here under another id.
    /// `entries` keeps the library's list from one call to the next.
    pub(super) fn take_in(&mut self, mut kept: Kept, entries: &mut Option<Vec<Entry>>) -> io::Result<bool> {
        let (mut id, owner) = (kept.id.clone().unwrap_or_default(), self.owner());
        let (day, origin) = (kept.filing.day(&kept.game, owner.as_ref()), kept.filing.origin);
        if day.is_none() && !matches!(origin, Origin::Link(_)) {
            return self.shelve(&id, &kept);
        }
        if day.is_some() && !kept.game.is_blank() {
            kept.filing.seat = kept.filing.own_seat(&kept.game, owner.as_ref(), None);
        }
        let entries = entries.get_or_insert_with(|| self.indexed_entries());
        let is_twin = |entry: &&Entry| match &day {
            Some(day) => entry.is_of(day, owner.as_ref()),
            None => entry.origin() == origin,
        };
        let twins = Vec::from_iter(entries.iter().filter(is_twin));
        if let Some(twin) =
            twins.iter().find(|twin| self.kept(&twin.id).is_some_and(|mut it| it.merge(&kept).is_some()))
        {
            id.clone_from(&twin.id);
        } else if day.is_some() && twins.iter().any(|twin| twin.stage == Stage::Finished) {
            // The day has been played here, so another try at it is only a copy.
            id += &Origin::Loaded.suffix();
        }
        entries.retain(|entry| entry.id != id);
        let outcome = self.shelve(&id, &kept);
        entries.extend(self.kept(&id).map(|kept| Entry::new(&id, &kept)));
        outcome
    }
}
