pub(crate) mod apgcode;
pub(crate) mod name_table;
pub(crate) mod names;
pub(crate) mod object;
pub(crate) mod separation;
