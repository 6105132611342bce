//! The soup search, as a WebAssembly module that is loaded on first use.

#[path = "../../tool.rs"]
pub mod tool;

type Job = lifeloom_workbench::jobs::SearchJob;
