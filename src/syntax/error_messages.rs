//! The messages for errors in names, files and stored games.

use std::io;

use super::{Refusal, refuse};
use crate::record::{FormatError, Name, NameError};
use crate::text::{Phrase, clip, phrase};

impl From<NameError> for Refusal {
    fn from(error: NameError) -> Self {
        let limit = Name::LIMIT;
        match error {
            NameError::Empty => refuse!(bad_name, "le nom est vide.", "the name is empty."),
            NameError::TooLong => {
                refuse!(
                    bad_name,
                    "un nom a au plus {limit} caractères.",
                    "a name has at most {limit} characters."
                )
            }
            NameError::Control => refuse!(
                bad_name,
                "un nom ne peut pas contenir de caractère de contrôle.",
                "a name cannot hold a control character."
            ),
            NameError::LikeComputer => {
                refuse!(
                    bad_name,
                    "le signe @ est réservé aux ordinateurs.",
                    "the sign @ is kept for computers."
                )
            }
        }
    }
}

/// The reason is worded to follow the name of a file or a code.
impl From<FormatError> for Refusal {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::Empty => refuse!(damaged, "le contenu est vide.", "it is empty."),
            FormatError::Foreign => {
                refuse!(foreign, "cela ne vient pas de recre.", "it does not come from recre.")
            }
            FormatError::Newer(version) => refuse!(
                newer_format,
                "le format {version} demande une version plus récente de recre.",
                "format {version} needs a newer version of recre."
            ),
            FormatError::Truncated => refuse!(damaged, "il manque la fin.", "its end is missing."),
            FormatError::Followed => {
                refuse!(extra_argument, "d'autres mots le suivent.", "other words follow it.")
            }
            FormatError::Edited => refuse!(
                damaged,
                "le contenu a été modifié (la somme de contrôle est fausse).",
                "it has been changed (the checksum is wrong)."
            ),
            FormatError::Line(line) => {
                refuse!(damaged, "la ligne {line} est illisible.", "line {line} is unreadable.")
            }
            FormatError::Impossible => {
                refuse!(
                    damaged,
                    "les joueurs, les scores ou la donne sont impossibles.",
                    "the players, the scores or the deal are impossible."
                )
            }
        }
    }
}

pub(crate) fn unreadable(path: &str, error: &io::Error) -> Refusal {
    let path = clip(path, 200);
    let Phrase { fr, en } = cause(error);
    refuse!(unreadable, "impossible de lire « {path} » : {fr}.", "cannot read “{path}”: {en}.")
}

pub(crate) fn unwritable(path: &str, error: &io::Error) -> Refusal {
    let path = clip(path, 200);
    let Phrase { fr, en } = cause(error);
    refuse!(unwritable, "impossible d'écrire « {path} » : {fr}.", "cannot write “{path}”: {en}.")
}

/// Describes an I/O error in our own words, which are the same on every system.
fn cause(error: &io::Error) -> Phrase {
    use io::ErrorKind as Kind;
    match error.kind() {
        Kind::NotFound | Kind::NotADirectory => {
            phrase!("fichier ou dossier introuvable", "no such file or folder")
        }
        Kind::PermissionDenied => phrase!("accès refusé", "permission denied"),
        Kind::AlreadyExists => phrase!("un fichier porte déjà ce nom", "a file already has that name"),
        Kind::IsADirectory => phrase!("c'est un dossier", "it is a folder"),
        Kind::ReadOnlyFilesystem => phrase!("le disque est en lecture seule", "the disk is read-only"),
        Kind::QuotaExceeded => phrase!("la place accordée est épuisée", "the room allowed is used up"),
        // An OS error number means that the system's limit was reached. Our own limit has no number.
        Kind::FileTooLarge if error.raw_os_error().is_some() => phrase!(
            "le disque est plein, ou le système n'accepte pas un fichier plus gros",
            "the disk is full, or the system allows no larger file"
        ),
        Kind::StorageFull | Kind::WriteZero => phrase!("le disque est plein", "the disk is full"),
        Kind::InvalidFilename | Kind::InvalidInput => phrase!("nom de fichier invalide", "invalid file name"),
        Kind::InvalidData => phrase!(
            "c'est un fichier binaire (ou de l'UTF-16 sans BOM), pas du texte",
            "it is a binary file (or UTF-16 without a BOM), not text"
        ),
        Kind::FileTooLarge => phrase!("le fichier dépasse 64 Mio", "the file is over 64 MiB"),
        Kind::Unsupported => phrase!("il n'y a pas de fichiers ici", "there are no files here"),
        _ => Phrase::each(|_| error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_fault_of_a_file_is_told_in_french() {
        use io::ErrorKind as Kind;
        let cases = [
            (Kind::PermissionDenied, "refusé"),
            (Kind::AlreadyExists, "déjà"),
            (Kind::ReadOnlyFilesystem, "lecture seule"),
            (Kind::QuotaExceeded, "épuisée"),
            (Kind::StorageFull, "plein"),
            (Kind::InvalidFilename, "nom de fichier"),
            (Kind::FileTooLarge, "64 Mio"),
            (Kind::Unsupported, "pas de fichiers"),
        ];
        for (kind, words) in cases {
            assert!(cause(&kind.into()).fr.contains(words), "{kind}");
        }
    }
}
