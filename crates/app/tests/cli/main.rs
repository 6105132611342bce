//! The command line, called as a user calls it.

mod analyze;
mod bgolly;
mod census;
mod convert;
mod files;
mod golly;
mod help;
mod library;
mod long_runs;
mod manual;
mod random;
mod render;
mod run;
mod saves;
mod shell;
#[cfg(unix)]
mod signals;
