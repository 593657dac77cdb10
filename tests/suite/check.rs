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
    let long_comment = format!(">> seed\n# {}\n", "x".repeat(70_000));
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
        (&long_comment, 1, "t.transcript:2: la ligne dépasse 64 Kio"),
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
fn a_recorded_failure_of_expect_warns_in_version_1_and_fails_in_version_2() {
    let folder = Folder::new();
    folder.run(&["--record", "1.transcript"], "play morpion\nexpect over=true\n").is(1, "");
    folder.run(&["check", "1.transcript"], "").is(0, "attention, une vérification échoue");
    folder.write("2.transcript", folder.read("1.transcript").replace("transcript 1", "transcript 2"));
    folder.run(&["check", "2.transcript"], "").is(1, "ÉCHEC 2.transcript");
}

#[test]
fn patterns_count_in_version_2_alone_and_accept_keeps_those_that_match() {
    let sample = include_str!("../formats/patterns-2.transcript");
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
        r#"tests="6" failures="3" errors="1" skipped="0""#,
        r#"name="s/e &lt;&amp;&quot;&gt;.transcript""#,
        "- Graine : 1\n+ Graine : 0\n</failure>",
        r#"<error type="no_transcript""#,
    ] {
        assert!(report.contains(part), "{part} in {report}");
    }
    folder.run(&["check", "--all", "--bail", "--junit", "r.xml", "s"], "").is(1, "");
    assert_eq!(folder.read("r.xml").matches("<skipped/>").count(), 3);
    folder.run(&["check", "--junit", "s/a.transcript", "s"], "").is(2, "pas un rapport JUnit");
    assert_eq!(folder.read("s/a.transcript"), GOOD);
}

#[test]
fn a_negated_typo_is_warned_of_unless_its_refusal_is_expected() {
    let folder = Folder::new();
    for (script, warning) in [
        ("play belote\n!crad 7S\nshow\n", "s.recre:2: attention, « !crad 7S »"),
        ("play belote\n!crad 7S", "s.recre:2: attention"),
        ("!play morpoin; expect text~morpion", "s.recre:1: attention"),
        ("play belote\n!crad 7S\n# why\nexpect refused=unknown_command\n", ""),
        ("play belote\n!card 7S\n", ""),
    ] {
        folder.write("s.recre", script);
        for call in ["run", "check"] {
            let stderr = folder.run(&[call, "s.recre"], "").is(0, "").stderr.clone();
            assert!(
                stderr.starts_with(warning) && stderr.is_empty() == warning.is_empty(),
                "{script}: {stderr}"
            );
        }
    }
}
