//! `match` and `bot`. The scripted engines are written for `sh`, so their tests need Unix.

mod arena;
mod bot;
#[cfg(unix)]
mod misbehaviour;
mod play;
mod real_engines;
#[cfg(unix)]
mod running;
mod saving;
mod standings;
mod statistics;
