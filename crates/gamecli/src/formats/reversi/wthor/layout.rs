//! The bytes of a WTHOR header, and where the parts of a game lie.

pub const NAME: &str = "wthor";
pub const HEADER_LEN: usize = 16;
pub const GAME_LEN: usize = 68;
/// Three name indexes and two scores come before a game's moves.
pub const MOVES_AT: usize = 8;
pub const SCORE_AT: usize = 6;
pub const THEORY_AT: usize = 7;
/// As the theoretical score, this says that the game has no result. Every game must have a score, so
/// such a game's is only the number of Black's discs.
pub const NO_RESULT: u8 = 255;
/// As the theoretical score, this says that the game has none, though others in its file have.
pub const NO_THEORY: u8 = 254;
/// Edax gives an unfinished game this score, and fills the rest of its moves with the other byte.
pub const EDAX_NO_SCORE: u8 = 225;
pub const EDAX_NO_MOVE: u8 = 92;
/// A puzzle file's header goes on with the number of puzzles for each number of empty squares.
pub const PUZZLE_HEADER_LEN: usize = HEADER_LEN + 256;

#[derive(Clone, Copy, Debug, Default)]
pub struct Header(pub [u8; HEADER_LEN]);

impl Header {
    pub fn game_count(self) -> u32 {
        u32::from_le_bytes([self.0[4], self.0[5], self.0[6], self.0[7]])
    }

    pub fn with_game_count(mut self, count: u32) -> Self {
        self.0[4..8].copy_from_slice(&count.to_le_bytes());
        self
    }

    pub fn name_count(self) -> u16 {
        u16::from_le_bytes([self.0[8], self.0[9]])
    }

    pub fn year(self) -> u16 {
        u16::from_le_bytes([self.0[10], self.0[11]])
    }

    pub fn with_year(mut self, year: u16) -> Self {
        self.0[10..12].copy_from_slice(&year.to_le_bytes());
        self
    }

    pub fn is_10x10(self) -> bool {
        self.0[12] == 10
    }

    pub fn is_puzzle_file(self) -> bool {
        self.0[13] == 1
    }

    /// The number of empty squares from which the theoretical score is computed, or 0 for none.
    pub fn depth(self) -> u8 {
        self.0[14]
    }

    pub fn with_depth(mut self, depth: u8) -> Self {
        self.0[14] = depth;
        self
    }

    pub fn record_len(self) -> usize {
        match () {
            () if self.is_puzzle_file() => 36,
            () if self.is_10x10() => MOVES_AT + 96,
            () => GAME_LEN,
        }
    }

    pub fn is_plausible(self) -> bool {
        let [century, year, month, day, ..] = self.0;
        let is_date = matches!(century, 19..=21) && year < 100 && month <= 12 && day <= 31;
        let is_date = is_date || self.0[..4] == [0; 4];
        is_date && matches!(self.0[12], 0 | 8 | 10) && self.0[13] <= 1 && self.0 != [0; HEADER_LEN]
    }
}
