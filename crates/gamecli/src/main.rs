//! The `gamecli` program.

fn main() {}
