//! The examples in the README and the manual.

use std::path::Path;

use crate::support::{contestant, repository, run, run_pipeline};

fn page(path: &str) -> String {
    std::fs::read_to_string(repository().join(path)).unwrap()
}

/// The contents of the fenced blocks that are marked as `language`.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// The lines of `text`. Those with a solution's time and memory, which differ from run to run, lose
/// the figures and the spacing round them.
fn without_usage(text: &str) -> Vec<String> {
    let is_steady = |word: &&str| {
        !(word.contains('.') && word.parse::<f64>().is_ok() || word.starts_with("(over)"))
    };
    let steady = |line: &str| match line.contains("MiB") || line.contains("slowest") {
        true => Vec::from_iter(line.split_whitespace().filter(is_steady)).join(" "),
        false => line.to_owned(),
    };
    text.trim_end().lines().map(steady).collect()
}

/// Runs a page's examples in `folder`, compares what they print, and gives their number.
fn run_examples(path: &str, folder: &Path) -> usize {
    let mut commands = 0;
    for block in blocks(&page(path), "console") {
        for example in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let ran = run_pipeline(command, folder);
            let printed = ran.stderr + &ran.stdout;
            assert_eq!(without_usage(&printed), without_usage(shown), "{path}: {command}");
            commands += 1;
        }
    }
    commands
}

#[test]
fn every_command_prints_what_is_shown_under_it() {
    let manual = ["commands", "json", "pastes", "reversi-solve", "show"];
    let pages = manual.map(|name| format!("docs/{name}.md"));
    for path in pages.iter().map(String::as_str).chain(["README.md"]) {
        assert!(run_examples(path, &repository()) > 0, "the examples of {path} were not found");
    }
}

/// Standard error has the running score, whose lines depend on the machine's speed.
#[test]
fn the_match_in_the_manual_ends_as_shown() {
    let page = page("docs/matches.md");
    let (command, shown) = blocks(&page, "console")[0].split_once('\n').unwrap();
    assert_eq!(run_pipeline(command.strip_prefix("$ ").unwrap(), &repository()).ok(), shown);
}

#[test]
fn the_contest_examples_print_what_is_shown_under_them() {
    let folder = contestant::folder_with(&["solution", "misses-runs-of-six"]);
    for name in ["ada", "misses-runs-of-six", "negative-index-wraps"] {
        contestant::place(&folder.path().join("class").join(name));
    }
    assert!(run_examples("docs/judge.md", folder.path()) >= 8, "the examples were not found");
}

#[test]
fn the_recipes_run_in_a_copy_of_their_files() {
    for (name, fewest) in [("collections", 10), ("tournament", 4), ("review", 3)] {
        let folder = tempfile::tempdir().unwrap();
        for file in std::fs::read_dir(repository().join("fixtures").join(name)).unwrap() {
            let file = file.unwrap();
            std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        let path = format!("docs/{name}.md");
        assert!(run_examples(&path, folder.path()) >= fewest, "{name}");
        for excerpt in blocks(&page(&path), "pgn") {
            let written = std::fs::read_to_string(folder.path().join("reviewed.pgn")).unwrap();
            assert!(written.contains(excerpt.trim_end()), "{written}");
        }
    }
}

#[test]
fn every_formats_example_is_valid() {
    let page = page("docs/formats.md");
    let examples = blocks(&page, "text");
    assert!(examples.len() >= 10);
    for example in examples {
        assert_eq!(run("validate", example).expect_status(0).stderr, "", "{example}");
    }
}
