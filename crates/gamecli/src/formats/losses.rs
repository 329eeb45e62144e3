//! What a format can hold, and the count of what it had to leave out.

use crate::record::{Info, Mark};
use crate::words::counted;
use crate::{Hint, Rules};

/// What the output could not hold, and the games in it that need a word of caution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// The format of the first game that was written.
    pub(crate) format: Option<&'static str>,
    pub(crate) tags: u64,
    pub(crate) comments: u64,
    pub(crate) side_lines: u64,
    pub(crate) annotations: u64,
    /// Blokus games with a surrender, in a format that is read under the standard rules.
    pub(crate) surrenders: u64,
    /// 20x20 games whose colours do not start in the corners that Pentobi gives them.
    pub(crate) other_corners: u64,
}

impl Losses {
    /// Adds the losses of games that were written later.
    pub fn add(&mut self, other: &Self) {
        self.format = self.format.or(other.format);
        self.tags += other.tags;
        self.comments += other.comments;
        self.side_lines += other.side_lines;
        self.annotations += other.annotations;
        self.surrenders += other.surrenders;
        self.other_corners += other.other_corners;
    }

    /// Whether some game is only valid if it is read back under the contest rules.
    pub fn needs_contest_rules(&self) -> bool {
        self.surrenders > 0
    }

    /// A sentence for each kind of loss. `wording` puts a hint into the caller's own words.
    pub fn warnings(&self, wording: fn(&Hint) -> String) -> Vec<String> {
        let kinds = [
            (self.tags, "tag"),
            (self.comments, "comment"),
            (self.side_lines, "side line"),
            (self.annotations, "move annotation"),
        ];
        let lost = kinds.into_iter().filter(|(count, _)| *count > 0);
        let lost: Vec<_> = lost.map(|(count, kind)| counted(count, kind)).collect();
        let mut warnings = Vec::new();
        if let Some(format) = self.format.filter(|_| !lost.is_empty()) {
            warnings.push(format!("left out what {format} cannot hold: {}", lost.join(", ")));
        }
        if self.surrenders > 0 {
            let games = counted(self.surrenders, "game");
            let advice = wording(&Hint::ReadOutputUnder(Rules::Contest));
            warnings.push(format!(
                "in {games} a colour surrenders while it can move, which only the contest rules \
                 allow; {advice}"
            ));
        }
        if self.other_corners > 0 {
            let games = counted(self.other_corners, "game");
            warnings.push(format!(
                "Pentobi will not accept {games}: it starts colours 1 to 4 on a20, t20, t1 and a1"
            ));
        }
        warnings
    }

    /// Counts what `info` has and a format that `holds` only so much leaves out.
    pub(super) fn count(&mut self, info: &Info, holds: Holds) {
        if !holds.tags {
            self.tags += info.tags.count() as u64;
        }
        let mut in_main_line = true;
        let mut previous = None;
        for mark in info.marks() {
            let line_kept = in_main_line || holds.sgf_tree;
            match mark {
                Mark::Close => in_main_line = false,
                // Of the variations that branch at one place, the first continues the line.
                Mark::Open => {
                    self.side_lines += u64::from(!line_kept && previous == Some(&Mark::Close))
                }
                Mark::Comment(_) => self.comments += u64::from(!(holds.comments && line_kept)),
                Mark::SgfProperty(_) => self.annotations += u64::from(!holds.sgf_tree),
                Mark::GgfSuffix(_) => self.annotations += u64::from(!holds.ggf_suffixes),
            }
            previous = Some(mark);
        }
    }
}

/// What a format can hold beside the main line. Its writer counts any exceptions itself.
#[derive(Clone, Copy, Debug)]
pub struct Holds {
    pub tags: bool,
    pub comments: bool,
    /// Side lines, and the properties of their nodes.
    pub sgf_tree: bool,
    pub ggf_suffixes: bool,
}

impl Holds {
    pub const MOVES: Self =
        Self { tags: false, comments: false, sgf_tree: false, ggf_suffixes: false };
    pub const TAGS: Self = Self { tags: true, ..Self::MOVES };
    pub const SGF: Self = Self { comments: true, sgf_tree: true, ..Self::TAGS };
}
