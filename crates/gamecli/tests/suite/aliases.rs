//! Every way in which an output can be an input or another output, and what the guard makes of it.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::support::{Folder, case, read_fixture, run};

/// The one file that all the names below stand for. It is called as `-o d/` calls its first game.
const FILE: &str = "d/game-000001.txt";
const NAMES: [&str; 7] = [
    FILE,
    "./d/../d/game-000001.txt",
    "{absolute}",
    "link.txt",
    "link-to-link.txt",
    "hard.txt",
    "linked-folder/game-000001.txt",
];

fn aliased(content: &[u8]) -> Folder {
    let folder = Folder::with(&[("other.txt", "f5\n")]);
    folder.write(FILE, content);
    symlink(FILE, folder.path("link.txt")).unwrap();
    symlink("link.txt", folder.path("link-to-link.txt")).unwrap();
    symlink("d", folder.path("linked-folder")).unwrap();
    fs::hard_link(folder.path(FILE), folder.path("hard.txt")).unwrap();
    folder
}

/// Runs a line in a shell, for the sake of its redirections, and gives its status and its messages.
fn in_shell(folder: &Folder, line: &str) -> (i32, String) {
    let line = line.replace("{absolute}", &format!("\"$PWD/{FILE}\""));
    let args = ["-c", &format!("\"$0\" {line}"), env!("CARGO_BIN_EXE_gamecli")];
    let ended = Command::new("sh").args(args).current_dir(&folder.0).output().unwrap();
    (ended.status.code().unwrap(), String::from_utf8(ended.stderr).unwrap())
}

/// Asserts that a line writes to `written`, and keeps what that had beside it.
fn assert_kept(content: &[u8], line: &str, written: &str) {
    let folder = aliased(content);
    let (status, messages) = in_shell(&folder, line);
    assert!(status < 2 && messages.contains("is kept as it was"), "{line}: {messages}");
    assert_ne!(folder.bytes(written), content, "{line}");
    assert_eq!(folder.bytes(&format!("{written}.orig")), content, "{line}");
    assert!(folder.path("link.txt").is_symlink(), "{line}");
}

fn assert_refused(content: &[u8], line: &str, reason: &str) {
    let folder = aliased(content);
    let (status, messages) = in_shell(&folder, line);
    assert!(status == 2 && messages.contains(reason), "{line}: {messages}");
    assert_eq!(folder.bytes(FILE), content, "{line}");
    assert_eq!(folder.names("d").len(), 1, "{line}");
}

#[test]
fn an_input_survives_every_pair_of_names_for_it() {
    let content = case("one.pgn");
    for input in
        NAMES.into_iter().chain(["d", "< link.txt", "- < hard.txt", "/dev/stdin < hard.txt"])
    {
        let convert = format!("convert --to transcript {input}");
        for output in NAMES {
            let written = if output == "hard.txt" { output } else { FILE };
            assert_kept(&content, &format!("{convert} -o {output}"), written);
            assert_refused(&content, &format!("{convert} --rejects {output}"), "of its own");
        }
        for output in ["d/", "linked-folder"] {
            assert_kept(&content, &format!("{convert} -o {output}"), FILE);
        }
        for output in [">> link.txt", "-o /dev/stdout >> hard.txt"] {
            let reason = if input == "d" { "is the output" } else { "redirected to an input" };
            assert_refused(&content, &format!("{convert} {output}"), reason);
        }
    }
}

#[test]
fn every_command_keeps_the_input_that_it_replaces() {
    let (game, positions) = (b"f5d6\nf5f6\n".to_vec(), case("one-unreachable.obf"));
    let board = read_fixture("blokus/sample-board.txt").into_bytes();
    let after_f5 = positions[..66].to_vec();
    let commands = [
        (&game, "convert --to board"),
        (&game, "validate"),
        (&game, "validate --json"),
        (&game, "show"),
        (&game, "show --json"),
        (&game, "reversi count"),
        (&positions, "reversi solve"),
        (&board, "blokus solve"),
        (&board, "blokus analyze"),
        (&after_f5, "validate other.txt --board"),
    ];
    for (content, command) in commands {
        assert_kept(content, &format!("{command} link.txt -o {FILE}"), FILE);
        assert_kept(content, &format!("{command} - -o link.txt < {FILE}"), FILE);
        assert_refused(content, &format!("{command} link.txt >> {FILE}"), "to an input");
    }
    let folder = Folder::with(&[("in", "5F ##\n"), ("out", "1\n")]);
    folder.run("judge --protocol testlib in out out in").ok();
    assert_eq!(folder.read("in.orig"), "5F ##\n");
}

#[test]
fn two_outputs_are_never_one_file() {
    for rejects in NAMES {
        let convert = format!("convert other.txt --to transcript --rejects {rejects}");
        for output in ["-o link.txt", "-o d/", ">> hard.txt"] {
            assert_refused(b"old", &format!("{convert} {output}"), "the same file");
        }
    }
    for outputs in ["-o n.txt --rejects d/../n.txt", "-o link.txt --json >> link.txt"] {
        assert_refused(b"old", &format!("convert other.txt {outputs}"), "the same file");
    }
}

#[test]
fn a_conversion_in_place_keeps_only_what_it_must() {
    let remarked = [&case("one-unreachable.obf"), &b"% the hard one\n"[..]].concat();
    let noted = run("convert --to json", "f5").ok().replacen('{', r#"{"mine":"precious","#, 1);
    let cases: [(&[u8], &str, &[&str]); 9] = [
        (b"F5 D6\n", "convert s.txt -o s.txt", &[]),
        (b"id,moves\n1,F5\n", "convert s.txt --to json -o s.txt", &[]),
        (b"F5 D6\nf5f5\n", "convert -o s.txt < s.txt", &["s.txt.rejects"]),
        (b"F5 D6\nf5f5\n", "convert s.txt -o s.txt --rejects r", &["r"]),
        (b"F5 D6\nf5f5\n", "convert s.txt -o s.txt --rejects /dev/null", &["s.txt.orig"]),
        (b"My games\nf5d6\n", "convert s.txt -o s.txt", &["s.txt.orig"]),
        (&remarked, "convert s.txt -o s.txt --to board", &["s.txt.orig"]),
        (noted.as_bytes(), "convert s.txt -o s.txt --to json", &["s.txt.orig"]),
        (b"[Result \"*\"]\n1. f5 {good} d6 *\n", "convert s.txt -o s.txt", &["s.txt.orig"]),
    ];
    for (content, line, kept) in cases {
        let folder = Folder::with(&[]);
        folder.write("s.txt", content);
        let (_, messages) = in_shell(&folder, line);
        let others: Vec<_> = folder.names("").into_iter().filter(|it| it != "s.txt").collect();
        assert_eq!(others, kept, "{line}: {messages}");
        assert_ne!(folder.bytes("s.txt"), content, "{line}");
    }
}

#[test]
fn a_file_that_a_folder_skips_is_kept_and_its_copy_is_not_read() {
    let folder = Folder::with(&[("u/a.txt", "c4\n"), ("u/all.txt.orig", "e6\n")]);
    // Without the damaged game, the others would be found as a paste.
    let skipped = [&case("long-title.txt")[..], b"f5d6c\n"].concat();
    folder.write("u/all.txt", &skipped);
    folder.run("convert u -o u/all.txt").expect_stderr("u/all.txt.orig2").ok();
    assert_eq!(folder.bytes("u/all.txt.orig2"), skipped);
    assert_eq!([folder.read("u/all.txt"), folder.read("u/all.txt.orig")], ["c4\n", "e6\n"]);
    assert_eq!(folder.run("reversi count u").expect_stderr("an earlier copy").ok(), "1\n1\n");
}

#[test]
fn a_closed_pipe_does_not_cancel_the_other_output() {
    let folder = Folder::with(&[("a.txt", &"f5\nf5f5\n".repeat(20_000))]);
    for (line, file, each) in [
        ("convert a.txt -o good.txt --rejects -", "good.txt", "f5\n"),
        ("convert a.txt -o reported.txt --json", "reported.txt", "f5\n"),
        ("convert a.txt --to pgn --rejects bad.txt", "bad.txt", "f5f5\n"),
    ] {
        let mut command = folder.invocation(line).command;
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1), "{line}");
        assert!(folder.read(file) == each.repeat(20_000), "{line}");
    }
}

#[test]
fn links_and_permissions_are_respected() {
    let folder = Folder::with(&[("a.txt", "F5\nf5f5\n"), ("f/game-000001.txt", "old")]);
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    symlink("new.txt", folder.path("dangling.txt")).unwrap();
    folder.run("convert a.txt -o dangling.txt").expect_status(1);
    assert!(folder.path("dangling.txt").is_symlink());
    assert_eq!((folder.read("new.txt"), mode("new.txt")), ("f5\n".to_owned(), mode("a.txt")));
    symlink("loop.txt", folder.path("loop.txt")).unwrap();
    folder.run("convert a.txt -o loop.txt").expect_status(2).expect_stderr("form a loop");

    folder.make_read_only("f/game-000001.txt");
    for output in ["-o f/game-000001.txt", "-o f/", "--rejects f/game-000001.txt"] {
        let ran = folder.run(&format!("convert a.txt --to transcript {output}"));
        ran.expect_status(2).expect_stderr("it is read-only");
        assert_eq!((folder.read("f/game-000001.txt"), folder.names("f").len()), ("old".into(), 1));
    }

    fs::set_permissions(folder.path("a.txt"), Permissions::from_mode(0o600)).unwrap();
    folder.run("convert a.txt -o b.txt --rejects asked.txt").expect_status(1);
    folder.run("convert a.txt -o a.txt --to board").expect_status(1);
    assert_eq!(["asked.txt", "a.txt", "a.txt.rejects", "a.txt.orig"].map(mode), [0o600; 4]);
}

#[test]
fn an_interrupted_folder_is_left_empty() {
    // The first run is stopped while it reads, and the second once it has started on the files.
    for is_writing in [false, true] {
        let folder = Folder::with(&[]);
        let mut command = folder.invocation("convert --to transcript -o games/").command;
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        // This is more than a pipe holds, so the folder has been made by the time it is written.
        child.stdin.as_mut().unwrap().write_all("f5d6c3\n".repeat(30_000).as_bytes()).unwrap();
        let input = child.stdin.take().filter(|_| !is_writing);
        while is_writing && folder.names("games").is_empty() {
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", "kill -TERM $0", &child.id().to_string()]).status().unwrap();
        let (status, names) = (child.wait().unwrap(), folder.names("games"));
        // On a busy machine the files may all be whole before the signal comes, and then all stay.
        assert!(names.len() == 30_000 || (names.is_empty() && status.code().is_none()));
        drop(input);
    }
}
