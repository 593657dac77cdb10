//! `--bots DIR`: finds the programs in a folder, how to run each, and what to call it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::{Program, is_name_taken};
use crate::record::Name;
use crate::syntax::{Refusal, Result, refuse, unreadable};

/// The command that runs a file, by its extension.
const INTERPRETERS: &[(&str, &str)] = &[
    ("py", "python3"),
    ("js", "node"),
    ("mjs", "node"),
    ("sh", "sh"),
    ("bash", "bash"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("lua", "lua"),
    ("php", "php"),
    ("ml", "ocaml"),
    ("java", "java"),
    ("jar", "java -jar"),
];
/// The files of Gomocup engines are named so.
const ENGINE: &str = "pbrain-";

/// Adds a folder's programs, in the order of their files' names. Gives the other files, each with why it is no program.
pub(in crate::console) fn add_programs(
    folder: &Path,
    startup: Option<Duration>,
    programs: &mut Vec<Program>,
) -> Result<Vec<(String, Refusal)>> {
    let list = || fs::read_dir(std::path::absolute(folder)?)?.map(|entry| Ok(entry?.path())).collect();
    let paths: io::Result<Vec<PathBuf>> = list();
    let mut paths = paths.map_err(|error| unreadable(&folder.to_string_lossy(), &error))?;
    paths.sort();
    let mut others = Vec::new();
    for path in paths {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if file_name.starts_with('.') || ["__pycache__", "__MACOSX"].contains(&&*file_name) {
            continue;
        }
        match interpreter(&path) {
            Ok(Some(interpreter)) => {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                programs.push(Program {
                    name: free_name(stem.strip_prefix(ENGINE).unwrap_or(&stem), programs),
                    command: format!("exec {interpreter} \"$1\""),
                    is_engine: stem.starts_with(ENGINE),
                    startup,
                    file: Some(path),
                });
            }
            Ok(None) => others
                .push((file_name, refuse!(foreign, "ce n'est pas un programme.", "it is not a program."))),
            Err(error) => others.push((file_name.clone(), unreadable(&file_name, &error))),
        }
    }
    Ok(others)
}

/// Gives the command that runs a file, which is empty for a compiled program. None if the file is no program.
fn interpreter(path: &Path) -> io::Result<Option<String>> {
    if !fs::metadata(path)?.is_file() {
        return Ok(None);
    }
    let mut start = Vec::new();
    File::open(path)?.take(256).read_to_end(&mut start)?;
    let first_line = String::from_utf8_lossy(&start).lines().next().unwrap_or_default().to_owned();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let known = INTERPRETERS.iter().find(|(known, _)| extension == *known).map(|(_, command)| *command);
    // A file that came by mail has lost its permission to run, and Windows ends its `#!` line in CR.
    let named = first_line.strip_prefix("#!").map(str::trim);
    // These start the executables of Linux and of macOS.
    let is_compiled =
        [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"].iter().any(|it| start.starts_with(*it));
    let command = if extension == "sh" { named.or(known) } else { known.or(named) };
    Ok(command.or(is_compiled.then_some("")).map(str::to_owned))
}

/// Makes a program's name of any text: `2nde Zoé d'Arc` gives `bot-2nde-Zoé-d-Arc`.
fn free_name(stem: &str, programs: &[Program]) -> Name {
    /// This leaves room for a number.
    const LONGEST: usize = Name::LIMIT - 6;
    let stem = String::from_iter(stem.nfc());
    let mut words =
        Vec::from_iter(stem.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()));
    if !words.first().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
        words.insert(0, "bot");
    }
    let name = String::from_iter(words.join("-").chars().take(LONGEST));
    let candidates = [name.clone()].into_iter().chain((2..).map(|number| format!("{name}-{number}")));
    let numbered = (1..).map(|number| format!("bot-{number}"));
    let mut names =
        candidates.take(programs.len() + 2).chain(numbered).filter_map(|it| Name::of_program(&it));
    names.find(|name| !is_name_taken(name, programs)).expect("the numbers never end")
}
