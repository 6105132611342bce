//! The pattern library: classics of Life and its relatives, described in English and Chinese.
//!
//! ```
//! use lifeloom_core::Universe;
//! use lifeloom_core::library::{self, Language};
//!
//! let acorn = library::find("acorn").unwrap();
//! assert_eq!(acorn.name(Language::Chinese), "橡子");
//! assert_eq!(acorn.facts(Language::English), "settles at generation 5,206 with 633 cells");
//!
//! let mut universe = Universe::from_document(&acorn.document());
//! universe.advance(5206u32)?;
//! assert_eq!(universe.population(), 633u32.into());
//! # Ok::<(), lifeloom_core::EngineError>(())
//! ```

mod catalogue;
mod entry;
mod facts;
mod kind;
mod language;
mod lookup;
#[cfg(test)]
mod tests;

pub use catalogue::entries;
pub use entry::Entry;
pub use kind::Kind;
pub use language::Language;
pub use lookup::{find, search, suggest};
