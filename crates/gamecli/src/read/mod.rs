//! From a stream of bytes to chunks of whole records.

mod buffer;
mod chunk;
mod decode;
mod detect;
mod error;
mod options;
mod split;

pub use chunk::{Chunk, Origin};
pub(crate) use decode::decoded;
pub use error::ReadError;
pub use options::{ReadOptions, Rebuild, Source};
pub use split::Chunks;
