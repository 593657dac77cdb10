//! `recre check`: it never loses a line, and never passes falsely.

use serde_json::{Value, json};

use crate::support::{Folder, Outcome};

const GOOD: &str = ">> seed\nGraine : 0\n";
const STALE: &str = ">> seed\nGraine : 1\n";

/// Runs `check --accept` on a transcript, and gives what it has become.
fn accepted(transcript: &str) -> (Outcome, String) {
    let folder = Folder::new();
    folder.write("t.transcript", transcript);
    let outcome = folder.run(&["check", "--accept", "t.transcript"], "");
    if outcome.code == 0 {
        folder.run(&["check", "t.transcript"], "").is(0, "ok t.transcript");
    }
    (outcome, folder.read("t.transcript"))
}

#[test]
fn comments_stay_where_they_were() {
    let (outcome, after) =
        accepted("# top\n>> seed; seed\n# first\nold\n# between\nold\n# why\n>>seed\n# end\n");
    outcome.is(0, "réécrit");
    let seed = "Graine : 0\n";
    assert_eq!(
        after,
        format!("# top\n>> seed; seed\n# first\n{seed}# between\n{seed}# why\n>>seed\n{seed}# end\n")
    );
}

#[test]
fn a_reply_that_starts_like_a_comment_is_written_once() {
    let typed = ">> play morpion first=1 players=\"#1\",B; A1; A2; B1; B2; C1\n";
    let (_, once) = accepted(typed);
    let (outcome, twice) = accepted(&once.replace("Au tour", "old"));
    assert!(outcome.is(0, "réécrit").stderr.is_empty() && once.contains("\n#1 (X) a gagné"));
    assert_eq!(once, twice);
}

#[test]
fn what_cannot_be_trusted_fails_and_is_not_rewritten() {
    let cases = [
        (
            ">> play morpion\n# why\n>> quit\n>> expect turn=9\n",
            1,
            "t.transcript:4: cette ligne n'est jamais",
        ),
        (">> quit\nAu revoir !\n>> seed\n", 1, "t.transcript:3"),
        (">> play morpion\n>> quit; expect turn=9\nAu revoir !\n", 1, "t.transcript:2"),
        (">> play morpion\n>> Z9; expect turn=9\n", 1, "t.transcript:2: une vérification échoue"),
        (">> play morpion\n>> !expect tunr=1\n", 1, "clé inconnue « tunr »"),
        (">> play morpion\n>> expect turn=\"1\n", 1, "t.transcript:2: une vérification échoue"),
        (">> quit; seed\nAu revoir !\n", 1, "t.transcript:1: ce qui suit « quit »"),
        (
            ">> seed\n# recre transcript 1\n>> seed\n",
            1,
            "t.transcript:2: cette ligne d'en-tête est sans effet",
        ),
        (">> seed\n# seed 4\nGraine : 0\n", 1, "t.transcript:2: cette ligne d'en-tête est sans effet"),
        (
            "# recre transcript 1\n> play morpion\n> A1\n",
            2,
            "t.transcript:2: une ligne tapée commence par « >> »",
        ),
        (">> play morpion\n> A1\n", 2, "un seul « > »"),
        ("# recre transcript 1\nplay morpion\n>> A1\n", 2, "t.transcript:2: aucune ligne tapée"),
        ("# recre transcript 1\n# seed 4\n", 2, "ne vérifie rien"),
        (">> # only a comment\n>>\n", 2, "ne vérifie rien"),
    ];
    for (transcript, code, words) in cases {
        let (outcome, after) = accepted(transcript);
        outcome.is(code, words);
        assert_eq!(after, transcript);
    }
}

#[test]
fn a_recorded_failure_is_told_to_its_author_and_fails_in_every_version() {
    for (line, words) in [
        ("expect over=true", "une vérification échoue"),
        ("!A1", "une vérification échoue"),
        ("Z9; expect turn=1", "une vérification échoue"),
        ("!shwo", "ce « ! » ne prouve rien"),
    ] {
        let folder = Folder::new();
        let recorded = folder.run(&["--record", "1.transcript"], format!("play morpion\n{line}\nscore\n"));
        recorded.is(1, "échoue à ces lignes tapées : 2\n");
        folder.write("2.transcript", folder.read("1.transcript").replace("transcript 1", "transcript 2"));
        for version in ["1.transcript", "2.transcript"] {
            folder.run(&["check", version], "").is(1, &format!("{version}:11: {words}"));
        }
    }
}

#[test]
fn a_pattern_never_hides_a_refusal() {
    let taken = Folder::new().run(&["-c", "play morpion; A1; A1"], "").stderr;
    let cause = &taken[taken.find(' ').unwrap() + 1..=taken.find('.').unwrap()];
    for (line, reply, place) in [
        ("A1", "...".to_owned(), Some("t.transcript:4")),
        ("A1", "Erreur : [..]\n...".to_owned(), Some("t.transcript:4")),
        ("A1", format!("# {cause}\n..."), Some("t.transcript:4")),
        ("A1", format!("[..]{cause}\n..."), None),
        ("!A1", "...".to_owned(), None),
        ("source twice", "...".to_owned(), Some("twice:1")),
        ("source twice", format!("...\nErreur : {cause}\n..."), Some("twice:2")),
        ("source twice", format!("...\nErreur : {cause}\n...\nErreur : {cause}\n..."), None),
        ("source nested", "...".to_owned(), Some("twice:1")),
        ("!source twice", "...".to_owned(), None),
        ("play sutom word=poubelle; guess pain", "...".to_owned(), Some("t.transcript:4")),
    ] {
        let folder = Folder::new();
        folder.write("twice", "A1\nA1\n");
        folder.write("nested", "source twice\n");
        let transcript = format!("# recre transcript 2\n>> play morpion; A1\n...\n>> {line}\n{reply}\n");
        folder.write("t.transcript", &transcript);
        for call in [&["check", "t.transcript"][..], &["check", "--accept", "t.transcript"]] {
            let outcome = folder.run(call, "");
            match place {
                Some(place) => outcome.is(1, &format!("{place}: un refus n'est pas écrit")).is(1, "« ! »"),
                None => outcome.is(0, "ok t.transcript"),
            };
            assert_eq!(folder.read("t.transcript"), transcript);
        }
    }
}

#[test]
fn a_wrapped_refusal_counts_as_written() {
    let line = format!("source {}", "x".repeat(90));
    let reply = Folder::new().run(&["-c", &line], "").stdout;
    assert!(reply.lines().count() > 2, "{reply}");
    accepted(&format!("# recre transcript 2\n{reply}...\n")).0.is(0, "ok t.transcript");
}

#[test]
fn accept_rewords_a_refusal_but_never_adds_one() {
    let start = "# recre transcript 2\n>> play morpion; A1\n...\n";
    for exchange in [
        ">> A1\n",
        ">> A1\nAu tour de Joueur 1 (X)\n...\n",
        ">> !A1; Z9\nErreur : d'autres mots.\n",
        ">> play sutom word=poubelle; guess pain\n",
    ] {
        let (outcome, after) = accepted(&format!("{start}{exchange}"));
        outcome.is(1, "t.transcript:4: un refus n'est pas écrit").is(1, "ajoutez « ! »");
        assert_eq!(after, format!("{start}{exchange}"));
    }
    let wrapped = format!(">> source {}\nErreur : d'autres mots.\n...\n", "x".repeat(90));
    for exchange in
        [">> A1\nErreur : d'autres mots.\n", ">> A1\nError: other words.\n...\n", &wrapped, ">> !A1\n"]
    {
        let (outcome, after) = accepted(&format!("{start}{exchange}"));
        outcome.is(0, "réécrit");
        assert!(after.contains("Erreur : ") && !after.contains("autres mots"), "{after}");
    }
}

#[test]
fn a_failure_in_a_sourced_file_is_named_with_its_place() {
    for (sourced, words) in [
        ("play morpion\nexpect turn=9\n", "part:2: "),
        ("seed\n!shwo\nseed\n", "part:2: ce « ! » ne prouve rien"),
        ("seed\n!shwo\n", "part:2: ce « ! » ne prouve rien"),
        ("quit\n\n# why\nseed\n", "part:4: ce qui suit « quit »"),
        ("seed\nquit; seed\n", "part:2: ce qui suit « quit »"),
    ] {
        let folder = Folder::new();
        folder.write("part", sourced);
        folder.write("s.recre", "source part\n");
        let run = folder.run(&["--record", "t.transcript", "s.recre"], "");
        assert_eq!(run.is(1, words).stderr.matches("part:").count(), 1, "{}", run.stderr);
        for file in ["s.recre", "t.transcript"] {
            folder.run(&["check", file], "").is(1, words);
        }
    }
    let folder = Folder::new();
    folder.write("part", "quit\n\n# end\n");
    folder.run(&["-c", "source part"], "").is(0, "Au revoir");
    folder.run(&["-c", "quit; expect turn=9"], "").is(1, "-c:1: ce qui suit « quit »");
}

#[test]
fn a_mistyped_header_line_is_refused_and_a_comment_is_not() {
    for line in [
        "sede 4",
        "seed: 4",
        "seed=4",
        "seed 4 # why",
        "graine 4",
        "seed x",
        "lnag en",
        "cards xyz",
        "crads vdr",
        "dtae 2026-03-01",
        "greeting nnoe",
        "greting none",
        "nmae Eve",
        "lnik http://a/",
        "takne 1 | x",
        "recre transcirpt 2",
        "seed 1\n# seed 2",
        "recre transcript 1\n# recre transcript 2",
    ] {
        accepted(&format!("# {line}\n{GOOD}")).0.is(2, "t.transcript : ").is(2, "en-tête");
    }
    for line in ["step 4", "game over", "seed 0 is the default", "cards are dealt", "line 4", "see below", ""]
    {
        accepted(&format!("# {line}\n{GOOD}# {line}\n# name the winner\n")).0.is(0, "ok t.transcript");
    }
}

#[cfg(unix)]
#[test]
fn nothing_in_a_folder_is_skipped_in_silence() {
    let folder = Folder::new();
    for name in ["s/BAD.TRANSCRIPT", "s/.transcript", "elsewhere/far.transcript", "s/shut/hidden.transcript"]
    {
        folder.write(name, STALE);
    }
    folder.write("s/z.transcript", GOOD);
    let links = "cd s; ln -s ../elsewhere linked; ln -s . loop; ln -s nowhere gone; ln -s self self";
    folder.sh(&format!("{links}; mkfifo pipe.transcript; chmod 0 shut")).is(0, "");
    let outcome = folder.run(&["check", "s"], "");
    folder.sh("chmod 700 s/shut").is(0, "");
    for words in [
        "DIFFÉRENT s/BAD.TRANSCRIPT",
        "DIFFÉRENT s/.transcript",
        "DIFFÉRENT s/linked/far.transcript",
        "« s/loop » ramène à un dossier",
        "« s/gone » ne mène à rien",
        "impossible de lire « s/self »",
        "« s/pipe.transcript » n'est pas un fichier ordinaire",
        // The administrator reads it all the same.
        "s/shut",
        "ok s/z.transcript",
    ] {
        outcome.is(2, words);
    }
}

#[test]
fn no_block_of_a_page_is_skipped_in_silence() {
    let block = format!("```transcript\n{STALE}```\n");
    let indented = String::from_iter(block.lines().map(|line| format!("    {line}\n")));
    let (unseen, unclosed, differs) = ("Markdown ne voit pas ce bloc", "n'est pas fermé", "- Graine : 1");
    let folder = Folder::new();
    for (page, words) in [
        (format!("<details>\n<summary>More</summary>\n{block}</details>\n"), "p.md:3: Markdown ne voit pas"),
        (format!("<details>\n\n{block}\n</details>\n"), differs),
        (format!("<div>{block}</div>\n"), unseen),
        (format!("<!--\n{block}-->\n"), unseen),
        (format!("Text\n\n{indented}"), unseen),
        (format!("Text\n{indented}"), unseen),
        (format!("- Text\n\n{indented}"), differs),
        (format!("```transcript\n{GOOD}"), unclosed),
        (format!("```sh\nls\n\n{block}"), unclosed),
        (format!("~~~sh\nls\n\n{block}"), unclosed),
        (block.replace("transcript", "{transcript}"), differs),
        (block.replace("transcript", "{.Transcript title=x}"), differs),
        (block.replace("transcript", "transcirpt"), "un bloc « transcirpt » n'est pas vérifié"),
    ] {
        folder.write("s/p.md", &page);
        folder.run(&["check", "--all", "s"], "").is(1, words);
    }
    for example in [
        format!("````md\n{block}````\n"),
        format!("~~~\n{block}~~~\n"),
        format!("<details>\n````md\n{block}````\n</details>\n"),
        block.replace("transcript", "typescript"),
        "Start with ```transcript and go on.\n\n```` ```transcript ````\n".to_owned(),
    ] {
        folder.write("s/p.md", format!("{example}\n```transcript\n{GOOD}```"));
        folder.run(&["check", "--all", "s"], "").is(0, "ok s/p.md");
    }
}

/// The same text, saved in each way. `¤` stands for a byte of Latin-2 where the encoding has a byte a character.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let units = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16());
    let mut files = Vec::new();
    for end in ["\n", "\r\n", "\r"] {
        let ended = text.replace('\n', end);
        for text in [&ended[..], ended.trim_end()] {
            files.extend([
                text.into(),
                format!("\u{feff}{text}").into(),
                units(text).into_iter().flat_map(u16::to_le_bytes).collect(),
                units(text).into_iter().flat_map(u16::to_be_bytes).collect(),
                text.chars().map(|c| if c == '¤' { 0xb3 } else { u8::try_from(c).unwrap() }).collect(),
            ]);
        }
    }
    files
}

#[test]
fn accept_changes_no_byte_but_those_of_the_replies() {
    let refusal = Folder::new().run(&["-c", "!show"], "").stdout.replace(">> !show\n", "");
    assert!(!refusal.is_ascii());
    let long = "x".repeat(70_000);
    let transcript =
        |first: &str, last: &str| format!("# ¤ód¤ \t\n>> !show\n{first}# ¤{long}\n>> seed\n{last}");
    let page = |first: &str, last: &str| {
        format!("¤ód¤  \n{long}\n\n```transcript\n{}```\n¤\n", transcript(first, last))
    };
    let folder = Folder::new();
    for (name, text) in [("t.transcript", &transcript as &dyn Fn(&str, &str) -> String), ("p.md", &page)] {
        for (first, last) in [("a\nb\n", ""), ("a\nb\n", "c\nd\n")] {
            for (old, new) in
                savings(&text(first, last)).into_iter().zip(savings(&text(&refusal, "Graine : 0\n")))
            {
                folder.write(name, &old);
                folder.run(&["check", "--accept", name, name], "").is(0, "réécrit");
                assert!(std::fs::read(folder.path(name)).unwrap() == new, "{name}: {:?}", &old[..30]);
            }
        }
    }
}

#[test]
fn accept_refuses_a_reply_that_the_encoding_cannot_hold() {
    let folder = Folder::new();
    let old = b"# \xe9t\xe9\n>> play belote\n";
    folder.write("t.transcript", old);
    folder.run(&["check", "--accept", "t.transcript"], "").is(1, "windows-1252, ne peut pas écrire");
    assert_eq!(std::fs::read(folder.path("t.transcript")).unwrap(), old);
}

#[test]
fn accept_keeps_to_utf8_where_only_the_prose_is_latin_2() {
    let dialogue = Folder::new().run(&["-c", "play belote"], "").stdout;
    let page = |block: &str| [b"\xa3\xf3d\xbc\n```transcript\n", block.as_bytes(), b"```\n"].concat();
    let folder = Folder::new();
    folder.write("p.md", page(">> play belote\n♠\n"));
    folder.run(&["check", "--accept", "p.md"], "").is(0, "réécrit");
    assert_eq!(std::fs::read(folder.path("p.md")).unwrap(), page(&dialogue));
}

#[test]
fn accept_rewrites_twenty_thousand_blocks() {
    let page = |block: &str| {
        format!("Text\r\n```transcript\r\n{}```\r\n", block.replace('\n', "\r\n")).repeat(20_000)
    };
    let folder = Folder::new();
    folder.write("p.md", page(">> seed\n"));
    folder.run(&["check", "--accept", "p.md"], "").is(0, "réécrit");
    assert!(folder.read("p.md") == page(GOOD));
}

#[test]
fn patterns_count_in_version_2_alone_and_accept_keeps_those_that_match() {
    let sample = include_str!("../../formats/patterns-2.transcript");
    accepted(sample).0.is(0, "ok t.transcript");
    let (outcome, after) = accepted(&sample.replace("Conseil : [..]C1[..]", "Conseil : [..]C2[..]"));
    outcome.is(0, "réécrit");
    let hint = after.lines().find(|line| line.starts_with("Conseil")).unwrap();
    assert_eq!(after.replace(hint, "Conseil : [..]C1[..]"), sample);

    let (outcome, after) = accepted(&sample.replace("transcript 2", "transcript 1"));
    assert!(outcome.is(0, "réécrit").code == 0 && !after.contains("[..]") && !after.contains("..."));
}

#[test]
fn the_sample_of_each_version_passes() {
    let samples = std::path::absolute("tests/formats").unwrap();
    Folder::new().run(&["check", samples.to_str().unwrap()], "").is(0, "Identiques : 2.");
}

#[test]
fn many_wildcards_on_a_long_reply_do_not_backtrack() {
    let folder = Folder::new();
    folder.write("long.recre", format!("demo morpion\n{}", "again\n".repeat(500)));
    let patterns = format!("{}...\n{}never\n...\n", "...\n[..]|[..]\n".repeat(1000), "[..]_".repeat(50));
    folder.write("t.transcript", format!("# recre transcript 2\n>> source long.recre\n{patterns}"));
    folder.run(&["check", "t.transcript"], "").is(1, "never");
}

fn suite() -> Folder {
    let folder = Folder::new();
    folder.write("s/a.transcript", GOOD);
    folder.write(
        "s/b.recre",
        "play morpion first=1\nsource parts/move.txt\n!B2\nexpect refused=taken\nsave out.save\n",
    );
    folder.write("s/parts/move.txt", "B2\n");
    folder.write("s/c.md", format!("# Title\n\n```transcript\n{GOOD}```\n\n```transcript\n{STALE}```\n"));
    folder.write("s/d.recre", "expect game=morpion\nsource parts/move.txt\n");
    folder.write("s/e <&\">.transcript", STALE);
    folder.write("s/f.transcript", "# recre transcript 1\n");
    folder.write("s/notes.md", "No block here.\n");
    folder
}

#[test]
fn scripts_and_pages_are_checked_when_named_or_with_all() {
    let folder = suite();
    assert!(
        !folder.run(&["check", "s"], "").is(2, "Identiques : 1. Différentes : 1.").stdout.contains("recre")
    );
    folder.run(&["check", "s/b.recre"], "").is(0, "ok s/b.recre");
    assert!(!folder.path("out.save").exists() && !folder.path("home").exists());
    folder.run(&["check", "s/b.recre", "s/d.recre"], "").is(1, "s/d.recre:1: aucune").is(1, "move.txt:1: ");
    folder.run(&["check", "s/c.md"], "").is(1, "@@ ligne 10 @@ >> seed\n- Graine : 1\n+ Graine : 0\n");
    folder.run(&["check", "s/notes.md"], "").is(2, "aucun bloc");

    let outcome = folder.run(&["check", "--all", "--json", "s"], "");
    let objects = outcome.is(2, "").stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let found: Vec<Value> =
        objects.map(|it| json!([it["path"], it["ok"], it["verdict"], it["line"]])).collect();
    let expected = json!([
        ["s/a.transcript", true, "passed", null],
        ["s/b.recre", true, "passed", null],
        ["s/c.md", false, "failed", 9],
        ["s/d.recre", false, "failed", 1],
        ["s/e <&\">.transcript", false, "failed", 1],
        ["s/f.transcript", false, "unusable", null],
    ]);
    assert_eq!(json!(found), expected);
}

#[test]
fn a_script_fails_if_it_tests_nothing_or_leaves_a_line_unreached() {
    let folder = Folder::new();
    for (script, code) in
        [("# nothing\n", 2), ("quit\nexpect turn=9\n", 1), ("quit; !seed\n", 1), ("quit\n\n# end\n", 0)]
    {
        folder.write("s.recre", script);
        folder.run(&["check", "s.recre"], "").is(code, "s.recre");
    }
}

#[test]
fn quiet_shows_only_failures_and_bail_touches_nothing_after_the_first() {
    let folder = suite();
    assert_eq!(folder.run(&["check", "-q", "s/a.transcript", "s/b.recre"], "").is(0, "").stdout, "");
    assert!(
        folder.run(&["check", "-q", "s/a.transcript", "s/c.md"], "").stdout.starts_with("DIFFÉRENT s/c.md")
    );
    let outcome = folder.run(&["check", "--all", "--accept", "--bail", "s"], "");
    outcome.is(1, "réécrit s/c.md\nÉCHEC s/d.recre").is(1, "« --bail » : 2.");
    assert_eq!(folder.read("s/e <&\">.transcript"), STALE);
}

#[test]
fn files_are_reported_in_order_whichever_ends_first() {
    let folder = Folder::new();
    folder.write("00.recre", format!("demo morpion\n{}", "again\n".repeat(3000)));
    for number in 1..40 {
        folder.write(&format!("{number:02}.recre"), "seed");
    }
    let report = String::from_iter((0..40).map(|number| format!("ok ./{number:02}.recre\n")));
    folder.run(&["check", "--all", "."], "").is(0, &report);
}

#[test]
fn accept_changes_only_the_blocks_of_a_page() {
    let page = |seed| {
        format!(
            "Text  \n\n````md\n```transcript\n>> an example\n```\n````\n\n1. ```transcript\n   >> seed\n   Graine : {seed}\n   ```\n\n\
             > ~~~transcript title\n> >> seed\n> Graine : {seed}\n> ~~~\n"
        )
    };
    let folder = Folder::new();
    folder.write("p.md", page(1));
    folder.run(&["check", "--accept", "p.md"], "").is(0, "réécrit");
    assert_eq!(folder.read("p.md"), page(0));
}

#[test]
fn the_junit_report_has_a_case_a_file_and_spares_other_files() {
    let folder = suite();
    folder.run(&["check", "--all", "--junit", "r.xml", "s"], "").is(2, "");
    let report = folder.read("r.xml");
    for part in [
        r#"tests="6" skipped="0" failures="3" errors="1""#,
        r#"name="s/e &lt;&amp;&quot;&gt;.transcript""#,
        "- Graine : 1\n+ Graine : 0\n</failure>",
        r#"file="s/e &lt;&amp;&quot;&gt;.transcript""#,
        r#"file="s/a.transcript""#,
        r#"type="no_transcript""#,
    ] {
        assert!(report.contains(part), "{part} in {report}");
    }
    folder.run(&["check", "--all", "--bail", "--junit", "r.xml", "s"], "").is(1, "");
    assert_eq!(folder.read("r.xml").matches("<skipped/>").count(), 3);
    folder.run(&["check", "--junit", "s/a.transcript", "s"], "").is(2, "pas un rapport JUnit");
    assert_eq!(folder.read("s/a.transcript"), GOOD);
}

#[cfg(unix)]
#[test]
fn the_junit_report_keeps_odd_text_as_text() {
    let folder = Folder::new();
    folder.write("a\x1b[1m\u{ffff}.transcript", ">> seed\n]]></failure>\x01\u{ffff}\n");
    folder.run(&["check", "--junit", "r.xml", "."], "").is(1, "");
    let report = folder.read("r.xml");
    assert!(!report.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{ffff}'), "{report:?}");
    assert!(report.contains("file=\"./a␛[1m") && report.contains("]]&gt;&lt;/failure&gt;␁"), "{report}");
}

#[test]
fn a_negated_typo_fails_unless_its_refusal_is_expected() {
    let folder = Folder::new();
    for (lines, to_write) in [
        ("!crad 7S\nshow", "!crad 7S; expect refused=unknown_command"),
        ("!crad 7S", "!crad 7S; expect refused=unknown_command"),
        ("!crad 7S; show; expect refused=none", "!crad 7S; expect refused=unknown_command"),
        ("!play morpoin; expect text~morpion", "!play morpoin; expect refused=unknown_game"),
        ("trump ♥; !card Z♦", "!card Z♦; expect refused=bad_notation"),
        ("!seed 1 2", "!seed 1 2; expect refused=extra_argument"),
        ("!source nowhere", "!source nowhere; expect refused=unreadable"),
        ("!crad 7S\n# why\nexpect over=false\nexpect refused=unknown_command", ""),
        ("!crad 7S; expect refused=unknown_command; show", ""),
        ("!card 7S", ""),
    ] {
        let script = format!("play belote\n{lines}\n");
        let typed = String::from_iter(script.lines().map(|line| format!(">> {line}\n...\n")));
        folder.write("s.recre", &script);
        folder.write("s.transcript", format!("# recre transcript 2\n{typed}"));
        folder.write("s.md", format!("```transcript\n# recre transcript 2\n{typed}```\n"));
        for (call, place) in [
            (&["run", "s.recre"][..], "s.recre:2"),
            (&[], "stdin:2"),
            (&["--json"], "stdin:2"),
            (&["check", "s.recre"], "s.recre:2"),
            (&["check", "s.transcript"], "s.transcript:4"),
            (&["check", "s.md"], "s.md:5"),
        ] {
            let outcome = folder.run(call, &script);
            if to_write.is_empty() {
                assert_eq!(outcome.is(0, "").stderr, "");
            } else {
                outcome.is(1, &format!("{place}: ce « ! »")).is(1, &format!("écrivez « {to_write} »"));
            }
        }
    }
    folder.write("s.recre", "!shwo\n\nseed\n");
    folder.run(&["check", "--json", "s.recre"], "").is(1, r#""line":1,"#).is(1, r#""warnings":[]"#);
}

#[test]
fn bail_runs_no_command_after_a_negated_typo() {
    let folder = Folder::new();
    folder.write("part", "!shwo\nseed\n");
    for lines in ["!shwo\nseed\nseed\n", "!shwo; seed\nseed\n", "source part\nseed\n"] {
        let outcome = folder.run(&["--bail"], lines);
        assert!(!outcome.is(1, ":1: ce « ! »").stdout.contains("Graine"), "{}", outcome.stdout);
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
        folder.run(&[], lines).is(1, "Graine");
    }
    folder
        .run(&["--bail", "--json"], "!shwo\nseed\n")
        .is(1, r#"{"ok":false,"error":"cette commande n'a pas été"#);
}
