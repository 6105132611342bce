//! The tests of reading and writing, and the functions that they share.

mod damage;
mod reading;
mod saved_and_pasted;
mod writing;

use num_bigint::BigUint;

use super::*;
use crate::pattern::{Pattern, Point, Rect};
use crate::testing::draw;

const GLIDER: &str = ".O\n..O\nOOO";

#[track_caller]
fn document(text: impl AsRef<[u8]>) -> Document {
    read(text.as_ref()).unwrap().document
}

#[track_caller]
fn error_message(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref()).unwrap_err().to_string()
}

fn written(document: &Document, format: Format) -> (String, Vec<Loss>) {
    let mut file = Vec::new();
    let losses = write(document, format, &mut file).unwrap();
    (String::from_utf8(file).unwrap(), losses)
}

#[track_caller]
fn warnings(text: impl AsRef<[u8]>) -> Vec<Warning> {
    read(text.as_ref()).unwrap().warnings
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    std::io::Write::write_all(&mut encoder, bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// `picture` with its top-left corner at (x, y).
fn draw_at(x: i64, y: i64, picture: &str) -> Pattern {
    draw(picture).translated(&Point::new(x, y)).unwrap()
}
