//! The public address that Share's links point at, kept in `site.txt` beside the boards.
//!
//! The browser cannot keep it: its storage goes by the port, which changes at each launch.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};
use lifeloom_files::{atomic, io_error_text};

const FILE_NAME: &str = "site.txt";
const MAX_ADDRESS_BYTES: usize = 500;

/// `GET` gives the address and `PUT` replaces it. An empty one means that none is set.
pub fn route<S>(folder: Option<PathBuf>) -> MethodRouter<S> {
    get(read).put(write).with_state(folder)
}

async fn read(State(folder): State<Option<PathBuf>>) -> impl IntoResponse {
    let text = folder.and_then(|folder| fs::read_to_string(folder.join(FILE_NAME)).ok());
    let address = text.as_deref().map(str::trim).filter(|it| is_address(it));
    let headers = [(header::CACHE_CONTROL, "no-store")];
    (headers, address.unwrap_or_default().to_owned())
}

async fn write(State(folder): State<Option<PathBuf>>, address: String) -> (StatusCode, String) {
    if !address.is_empty() && !is_address(&address) {
        let cause = "not an http or https address without a query";
        return (StatusCode::BAD_REQUEST, cause.into());
    }
    let folder = folder.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "no data folder"));
    match folder.and_then(|folder| store(&folder, &address)) {
        Ok(()) => (StatusCode::NO_CONTENT, String::new()),
        Err(error) => (StatusCode::INSUFFICIENT_STORAGE, io_error_text(&error)),
    }
}

fn store(folder: &Path, address: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    atomic::replace(&folder.join(FILE_NAME), |file| writeln!(file, "{address}"))
}

/// Whether `text` is an http or https address with no query, so that it cannot hold a token.
fn is_address(text: &str) -> bool {
    let rest = (text.strip_prefix("https://")).or_else(|| text.strip_prefix("http://"));
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !b"?#\"<>".contains(&byte);
    text.len() <= MAX_ADDRESS_BYTES
        && rest.is_some_and(|rest| !rest.is_empty() && rest.bytes().all(is_plain))
}
