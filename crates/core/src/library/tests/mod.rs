//! The library's figures, words and look-ups.

mod facts;
mod lookup;
mod text;
