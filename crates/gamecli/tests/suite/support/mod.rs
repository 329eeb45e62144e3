//! Running the real binary, for every test of the program.

pub mod contestant;
mod folder;
pub mod invariants;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub use self::folder::Folder;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The path of a file under `fixtures/`.
pub fn fixture(path: &str) -> String {
    repository().join("fixtures").join(path).display().to_string()
}

pub fn read_fixture(path: &str) -> String {
    std::fs::read_to_string(fixture(path)).unwrap()
}

/// One of the files that were once read wrongly.
pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("misread/{name}"))).unwrap()
}

/// For each record, the number of its moves if it is good, and else the code of its fault.
pub fn verdicts(input: impl AsRef<[u8]>) -> Vec<String> {
    let verdict = |object: &Value| match object["error"]["code"].as_str() {
        Some(code) => code.to_owned(),
        None => object["move_count"].to_string(),
    };
    run("validate --json", input).objects().iter().map(verdict).collect()
}

pub struct Invocation {
    pub command: Command,
    stdin: Vec<u8>,
}

pub fn gamecli<S: AsRef<OsStr>>(args: &[S]) -> Invocation {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamecli"));
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    // A match finds `gamecli bot` by its name, as it would for a user.
    let own_folder = Path::new(env!("CARGO_BIN_EXE_gamecli")).parent().unwrap().to_owned();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::iter::once(own_folder).chain(std::env::split_paths(&path));
    command.env("PATH", std::env::join_paths(folders).unwrap());
    Invocation { command, stdin: Vec::new() }
}

/// Runs a command whose arguments have no spaces in them, on `input`.
pub fn run(line: &str, input: impl AsRef<[u8]>) -> Ran {
    gamecli(&line.split(' ').collect::<Vec<_>>()).stdin(input).run()
}

/// Splits at spaces, except between single quotes.
fn words(command: &str) -> Vec<&str> {
    let split =
        |(at, part)| if at % 2 == 1 { vec![part] } else { str::split_whitespace(part).collect() };
    command.split('\'').enumerate().flat_map(split).collect()
}

/// Runs a pipeline of `echo`, `cat` and `gamecli` without a shell. Only its last stage may fail.
pub fn run_pipeline(line: &str, folder: &Path) -> Ran {
    let echo = |text: String| Ran {
        status: 0,
        bytes: text.clone().into(),
        stdout: text,
        stderr: String::new(),
    };
    line.split('|').fold(echo(String::new()), |before, stage| match &words(stage)[..] {
        ["echo", text @ ..] => echo(text.join(" ") + "\n"),
        ["cat", path] => echo(std::fs::read_to_string(folder.join(path)).unwrap()),
        ["head", "-n", count] => {
            echo(before.ok().split_inclusive('\n').take(count.parse().unwrap()).collect())
        }
        ["gamecli", args @ ..] => {
            gamecli(args).inside(folder).stdin(before.expect_status(0).bytes).run()
        }
        _ => panic!("`{stage}` is not echo, cat, head or gamecli"),
    })
}

impl Invocation {
    pub fn stdin(mut self, input: impl AsRef<[u8]>) -> Self {
        self.stdin = input.as_ref().to_vec();
        self
    }

    pub fn inside(mut self, folder: impl AsRef<Path>) -> Self {
        self.command.current_dir(folder);
        self
    }

    pub fn run(mut self) -> Ran {
        let command =
            self.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // The program may stop without reading its input, which is no failure of the test.
        let feeder = std::thread::spawn(move || stdin.write_all(&self.stdin).is_ok());
        let output = child.wait_with_output().unwrap();
        feeder.join().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(!stderr.contains("panicked"), "{stderr}");
        Ran {
            status: output.status.code().expect("the program was killed"),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            bytes: output.stdout,
            stderr,
        }
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    /// Standard output as it was written.
    pub bytes: Vec<u8>,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn expect_status(self, status: i32) -> Self {
        assert_eq!(self.status, status, "stdout: {}\nstderr: {}", self.stdout, self.stderr);
        self
    }

    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        self.expect_status(0).stdout
    }

    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn object(&self) -> Value {
        let [object] =
            self.objects().try_into().unwrap_or_else(|_| panic!("not one object: {self:?}"));
        object
    }

    #[track_caller]
    pub fn expect_stderr(self, part: &str) -> Self {
        assert!(self.stderr.contains(part), "no `{part}` in: {}", self.stderr);
        self
    }
}
