//! How judging systems call a checker, and how they want its verdict.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use gamecli::contest::{BadInput, Problem, Refusal, Rejection};

use crate::input::{Input, open};
use crate::output::Destination;
use crate::{console, wording};

/// The status that blames the checker under both protocols.
pub const OUR_FAULT: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// `INPUT OUTPUT ANSWER [REPORT]`; exits 0 if accepted, 1 if wrong, 2 if malformed
    Testlib,
    /// `INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT`; exits 42 if accepted, 43 if not
    Kattis,
}

impl Protocol {
    /// Judges one submission, tells of the verdict, and gives the exit status.
    pub fn run(self, [input, second, third]: [&Path; 3], rest: &[PathBuf]) -> u8 {
        let told = match self {
            Self::Testlib => testlib(input, second, third, rest),
            // Kattis hands every validator the problem's flags, and none means anything here.
            Self::Kattis => kattis(input, second, third),
        };
        let verdict = told.unwrap_or_else(Judgement::from);
        console::print(&line(&verdict));
        match (self, verdict.grade) {
            (_, Grade::OurFault) => OUR_FAULT,
            (Self::Testlib, Grade::Accepted) => 0,
            (Self::Testlib, Grade::Wrong) => 1,
            (Self::Testlib, Grade::Malformed) => 2,
            (Self::Kattis, Grade::Accepted) => 42,
            (Self::Kattis, Grade::Wrong | Grade::Malformed) => 43,
        }
    }
}

fn testlib(input: &Path, output: &Path, answer: &Path, rest: &[PathBuf]) -> Result<Judgement> {
    if rest.len() > 1 {
        return Err(anyhow!("too many arguments: testlib's are INPUT OUTPUT ANSWER [REPORT]"));
    }
    let verdict = open(output).and_then(|output| judge(input, answer, output));
    let verdict = verdict.unwrap_or_else(Judgement::from);
    if let Some(report) = rest.first() {
        Destination::write_whole(Some(report), line(&verdict).as_bytes())?;
    }
    Ok(verdict)
}

fn kattis(input: &Path, answer: &Path, feedback: &Path) -> Result<Judgement> {
    let verdict = judge(input, answer, std::io::stdin()).unwrap_or_else(Judgement::from);
    let write =
        |name, text: &str| Destination::write_whole(Some(&feedback.join(name)), text.as_bytes());
    write("judgemessage.txt", &line(&verdict))?;
    verdict.picture.iter().try_for_each(|picture| write("judgeimage.svg", picture))?;
    Ok(verdict)
}

/// The verdict under the words that testlib's own checkers open with.
fn line(verdict: &Judgement) -> String {
    let opening = match verdict.grade {
        Grade::Accepted => "ok",
        Grade::Wrong => "wrong answer",
        Grade::Malformed => "wrong output format",
        Grade::OurFault => "FAIL",
    };
    format!("{opening}: {}\n", verdict.message)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grade {
    Accepted,
    Wrong,
    Malformed,
    OurFault,
}

struct Judgement {
    grade: Grade,
    message: String,
    /// The board at the fault, as SVG.
    picture: Option<String>,
}

impl From<anyhow::Error> for Judgement {
    fn from(error: anyhow::Error) -> Self {
        Self { grade: Grade::OurFault, message: format!("{error:#}"), picture: None }
    }
}

/// The jury's files are checked first, so that a broken test never fails a contestant.
fn judge(input: &Path, answer: &Path, submission: impl Read) -> Result<Judgement> {
    let problem = read_problem(input).context("the input file is bad")?;
    match problem.check(open(answer)?).map_err(|rejection| rejection.refusal) {
        Ok(_) => {}
        Err(Refusal::Wrong(why) | Refusal::Malformed(why)) => {
            bail!("the jury's answer is bad: {why}")
        }
        Err(Refusal::Unreadable(error)) => bail!("cannot read the jury's answer: {error}"),
    }
    let (grade, message, picture) = match problem.check(submission) {
        Ok(message) => (Grade::Accepted, message, None),
        Err(Rejection { refusal, picture, .. }) => match refusal {
            Refusal::Wrong(why) => (Grade::Wrong, why, picture),
            Refusal::Malformed(why) => (Grade::Malformed, why, picture),
            Refusal::Unreadable(error) => bail!("cannot read the submission: {error}"),
        },
    };
    Ok(Judgement { grade, message, picture })
}

fn read_problem(path: &Path) -> Result<Problem> {
    let source = Input::File { path: path.to_owned(), found_in_folder: false }.source();
    Problem::read(open(path)?, source).map_err(|bad| match bad {
        BadInput::Unread(error) => anyhow!(wording::read_error(&error)),
        other => other.into(),
    })
}
