pub(crate) mod cell;
pub(crate) mod cycle;
pub(crate) mod list_rule;
pub(crate) mod symmetry;
