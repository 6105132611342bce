//! The playground's files, embedded so that the program builds and installs with Rust alone.
//!
//! This is a part of the program `lifeloom`, and any release may change it.

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "playground"]
#[exclude = "*.ts"]
struct Playground;

#[derive(Embed)]
#[folder = "shared"]
#[exclude = "*.ts"]
struct Shared;

/// The file at a URL's path, given without its first slash.
///
/// The playground is at the root. A URL cannot climb above that, so the playground's imports from
/// `../shared/` arrive here as `shared/`.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    let file = match path.strip_prefix("shared/") {
        Some(path) => Shared::get(path),
        None => Playground::get(path),
    };
    Some(file?.data)
}
