//! The file and system access that Lifeloom's command line and its Python package share: loading a
//! pattern and its rule file, atomic saves, a census that resumes, and the default memory limit.
//!
//! The crate prints nothing and handles no signal. Errors and warnings are whole sentences, so that
//! the command line and Python give the same messages.
//!
//! This is a part of the program `lifeloom`, and any release may change it. The library for other
//! programs is `lifeloom-core`.

pub mod atomic;
pub mod census;
mod error;
pub mod memory;
mod pattern_file;
mod rule_folders;
mod source;
mod target;
pub mod temp_file;
mod warning;

pub use error::{Error, Result, io_error_text};
pub use pattern_file::{PatternFile, save_as_new_macrocell, split_gzip_suffix, write_pattern};
pub use rule_folders::RuleFolders;
pub use source::{Choices, Source};
pub use warning::Warning;
