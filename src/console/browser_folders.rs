//! A server's folder for each browser.

use std::fs;
use std::io;
use std::path::PathBuf;

use super::home::Home;
use crate::storage::Store;
use crate::table::Member;
use crate::web::server::{Stores, member_of};

/// A folder's name is this, then the hash of its browser's cookie.
const PREFIX: &str = "h-";

pub(super) struct BrowserFolders(PathBuf);

impl BrowserFolders {
    /// Opens the folders. Those that are named by a cookie take its hash instead.
    pub fn of(home: &Home) -> io::Result<Self> {
        let folders = Self(home.folder.join("browsers"));
        for name in folders.names().filter(|name| name.len() == 32) {
            let new = u128::from_str_radix(&name, 16).map(|cookie| folders.path(member_of(cookie)));
            if let Some(new) = new.ok().filter(|new| !new.exists()) {
                fs::rename(folders.0.join(name), new)?;
            }
        }
        Ok(folders)
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.0.read_dir().into_iter().flatten().filter_map(|entry| entry.ok()?.file_name().into_string().ok())
    }

    fn path(&self, member: Member) -> PathBuf {
        self.0.join(format!("{PREFIX}{:032x}", member.0))
    }
}

impl Stores for BrowserFolders {
    fn store(&self, member: Member) -> Box<dyn Store> {
        Box::new(Home::at(self.path(member)).swept())
    }

    fn has(&self, member: Member) -> bool {
        self.path(member).exists()
    }

    fn members(&self) -> Vec<Member> {
        self.names()
            .filter_map(|name| u128::from_str_radix(name.strip_prefix(PREFIX)?, 16).ok())
            .map(Member)
            .collect()
    }

    fn remove(&self, member: Member) {
        // A folder that stays is only counted.
        let _ = fs::remove_dir_all(self.path(member));
    }
}
