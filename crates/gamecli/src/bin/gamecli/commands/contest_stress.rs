//! `contest stress`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gamecli::contest::{Attempt, Input, Mishap, Stress};

use super::contest_args::TestSetArgs;
use crate::args::{seconds, time_limit};
use crate::output::{Destination, is_closed_pipe};
use crate::process::{self, Exit, Halt, Limits};
use crate::progress::{self, Progress};
use crate::status::Status;
use crate::wording;

/// Kattis's default limit on a submission's output.
const OUTPUT_MEBIBYTES: usize = 8;

#[derive(Debug, clap::Args)]
#[command(before_help = "\
Example: gamecli contest stress reversi --tests 10 -- gamecli reversi count")]
pub struct ContestStress {
    #[command(flatten)]
    test_set: TestSetArgs,

    /// How many tests to run in all. The hard ones come first, and there are under 100
    #[arg(long, value_name = "N", default_value_t = 250)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    tests: u32,

    /// The time that the solution has for each test, on the wall clock
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,

    /// Stop shrinking a failing input after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,

    /// Write the smallest failing input to this file, if there is one
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The solution, such as `./a.out` or `python3 solution.py`. It is run without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl ContestStress {
    pub fn run(self) -> Result<Status> {
        // The report has the failing input, so `-o -` needs nothing more.
        let path = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        path.map_or(Ok(()), |path| self.refuse_to_replace_the_solution(path))?;
        let saved_input = path.map(|path| Destination::open(Some(path))).transpose()?;

        let (progress, mut runs) = (Progress::new(|| Some(self.tests.into())), 0);
        let stress = Stress::new(self.test_set.problem, self.test_set.seed, self.tests as usize);
        let report = stress.shrinking_within(time_limit(self.shrink_time)).run(|input| {
            runs += 1;
            progress.update(runs, 0);
            self.attempt(input)
        });
        progress::finish();
        let report = report?;

        let text = match self.json {
            true => serde_json::to_string(&report)? + "\n",
            false => wording::reporter().stress(&report),
        };
        // The status is the verdict, so a reader that leaves early must not turn it into a pass.
        let printed = anstream::stdout().lock().write_all(text.as_bytes());
        printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
        let Some(input) = report.failing_input() else { return Ok(Status::Good) };
        if let Some(mut file) = saved_input {
            file.put(input.as_bytes())?;
            file.close()?.commit()?;
        }
        Ok(Status::BadRecord)
    }

    /// A habit from compilers makes `-o solution -- ./solution` an easy slip.
    fn refuse_to_replace_the_solution(&self, output: &Path) -> Result<()> {
        let Ok(file) = output.canonicalize() else { return Ok(()) };
        if self.command.iter().any(|word| Path::new(word).canonicalize().is_ok_and(|it| it == file))
        {
            bail!("`-o` would replace {}, which is part of the solution", wording::path(output));
        }
        Ok(())
    }

    fn attempt(&self, input: &Input) -> Result<Attempt> {
        let limits = Limits { time: self.time_limit, output_bytes: OUTPUT_MEBIBYTES << 20 };
        let run = process::run(&self.command, input.to_string().as_bytes(), limits)
            .with_context(|| format!("cannot start {}", wording::path(self.command[0].as_ref())))?;
        let mishap = match (run.halt, run.remains.exit) {
            (Some(Halt::Interrupted), _) => bail!("interrupted"),
            (Some(Halt::Flood), _) => Some(Mishap::OutputLimit(format!(
                "the solution printed more than {OUTPUT_MEBIBYTES} MiB"
            ))),
            (Some(_), _) => Some(Mishap::TimeLimit(format!(
                "the solution was still running after {} s",
                self.time_limit.as_secs_f64()
            ))),
            (None, Exit::Status(0)) => None,
            (None, exit) => Some(Mishap::Crash(format!("the solution {exit}"))),
        };
        let mut attempt = Attempt::default();
        (attempt.output, attempt.stderr, attempt.mishap) =
            (run.output, run.remains.last_words, mishap);
        Ok(attempt)
    }
}
