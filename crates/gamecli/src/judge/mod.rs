//! A checker for the two contest problems.

mod problem;
mod protocol;
mod submission;
mod tokens;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

pub use problem::{Problem, Rejection};
pub use protocol::{OUR_FAULT, Protocol};
pub use submission::{read_counts, read_moves};
pub use tokens::Refusal;

use crate::input::{Expectation, Input, Reading};
use crate::text::inert;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grade {
    Accepted,
    Wrong,
    Malformed,
    OurFault,
}

struct Verdict {
    grade: Grade,
    message: String,
    /// SVG.
    picture: Option<String>,
}

impl From<anyhow::Error> for Verdict {
    fn from(error: anyhow::Error) -> Self {
        Self { grade: Grade::OurFault, message: format!("{error:#}"), picture: None }
    }
}

/// The jury's files are checked first, so that a broken test never fails a contestant.
fn judge(input: &Path, answer: &Path, submission: impl Read) -> Result<Verdict> {
    let inputs = [Input::File { path: input.to_owned(), found_in_folder: false }];
    let problem = Problem::read(Reading::new(&inputs, Expectation::default()))
        .context("the input file is bad")?;
    match problem.check(open(answer)?).map_err(|rejection| rejection.refusal) {
        Ok(_) => {}
        Err(Refusal::Wrong(why) | Refusal::Malformed(why)) => {
            bail!("the jury's answer is bad: {why}")
        }
        Err(Refusal::Unreadable(error)) => bail!("cannot read the jury's answer: {error}"),
    }
    let (grade, message, picture) = match problem.check(submission) {
        Ok(message) => (Grade::Accepted, message, None),
        Err(Rejection { refusal, picture }) => match refusal {
            Refusal::Wrong(why) => (Grade::Wrong, why, picture),
            Refusal::Malformed(why) => (Grade::Malformed, why, picture),
            Refusal::Unreadable(error) => bail!("cannot read the submission: {error}"),
        },
    };
    Ok(Verdict { grade, message, picture })
}

fn open(path: &Path) -> Result<File> {
    let name = || inert(&path.display().to_string());
    File::open(path).map_err(|error| anyhow!("cannot read {}: {error}", name()))
}
