//! The workbench as a user meets it: press, drag, release, wait, and look.

mod backup;
mod boards;
mod clearing;
mod drawing;
mod editing;
mod files;
mod grids;
mod learning;
mod model;
mod objects;
mod past;
mod pictures;
mod rules;
mod running;
mod saving;
mod search;
mod session;
mod sharing;
mod status;
mod store;
mod table;
mod tools;
mod user;
mod verdict;
