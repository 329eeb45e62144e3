//! `judge`

use std::path::PathBuf;
use std::process::ExitCode;

use super::judge_protocol::Protocol;

#[derive(Debug, clap::Args)]
#[command(before_help = "\
Example: gamecli blokus random --seed 1 --to board -o 1.in
         gamecli blokus solve 1.in -o 1.ans
         gamecli judge --protocol testlib 1.in 1.ans 1.ans")]
#[command(override_usage = "\
gamecli judge --protocol testlib INPUT OUTPUT ANSWER [REPORT]
       gamecli judge --protocol kattis INPUT ANSWER FEEDBACK_DIR [FLAGS]... < OUTPUT")]
pub struct Judge {
    /// How the judging system calls its checkers
    #[arg(long)]
    protocol: Protocol,

    /// The test's input: a Blokus board, or lines of Reversi moves
    input: PathBuf,

    /// testlib: the submission's output. Kattis: the jury's answer
    #[arg(value_name = "OUTPUT|ANSWER")]
    second: PathBuf,

    /// testlib: the jury's answer. Kattis: the folder for feedback
    #[arg(value_name = "ANSWER|FEEDBACK_DIR")]
    third: PathBuf,

    /// testlib: a file to write the verdict to. Kattis: validator flags, which are ignored
    #[arg(value_name = "REPORT|FLAGS", trailing_var_arg = true, allow_hyphen_values = true)]
    rest: Vec<PathBuf>,
}

impl Judge {
    pub fn run(self) -> ExitCode {
        self.protocol.run([&self.input, &self.second, &self.third], &self.rest).into()
    }
}
