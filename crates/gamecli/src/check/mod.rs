//! From records to verdicts. The rules are the cores'; this module decides what to ask of them.

mod checker;
mod early_result;
mod ending;
mod mend;
mod mend_board;
mod reader;
mod rebuild;
mod reorient;
mod replay;
mod result;
mod suggest;
mod suggest_board;
mod verdict;

pub use checker::Checker;
pub use reader::Reader;
pub(crate) use rebuild::explain_unsolved;
pub(crate) use replay::check_game;
pub use suggest::Suggestion;
pub use verdict::Verdict;
