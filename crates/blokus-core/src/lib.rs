//! The rules of Blokus.
