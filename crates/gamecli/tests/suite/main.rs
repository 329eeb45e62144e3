//! The tests of the program and the library. They are one binary, since linking each costs time.

mod as_saved;
mod corpus;
mod damage_spread;
mod damaged;
mod dialects;
mod docs;
mod errors;
mod exports;
mod files;
mod formats;
mod judge;
mod limits;
mod matches;
mod pipes;
mod positions;
mod properties;
mod query_library;
mod samples;
mod schemas;
mod searches;
mod shell;
mod show;
mod show_folder;
mod show_words;
mod support;
