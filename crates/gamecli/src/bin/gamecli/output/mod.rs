//! Taking results to standard output, a file or a folder, so that a failed run replaces nothing.

mod destination;
mod folder;
mod rejects;
mod results;

pub use destination::{Destination, content_extension, is_closed_pipe};
pub use folder::Folder;
pub use rejects::Rejects;
pub use results::Output;
