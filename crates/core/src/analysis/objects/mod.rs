//! Objects as Catagolue counts them: how a periodic pattern splits into them, and their apgcodes
//! and common names.

pub(crate) mod apgcode;
mod groups;
pub(super) mod names;
mod object;
mod separation;

pub use groups::named_group;
pub use object::Object;
pub(crate) use object::of_cycle;
pub(crate) use separation::split_first_phase;
