//! The tests of the library's facts, text and look-ups.

mod facts;
mod lookup;
mod text;
