//! Opening the page in the user's browser.
//!
//! Other users of the machine can read any command line, so the address and its token must not be
//! in the browser's. It is given a private file that redirects there.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use lifeloom_files::temp_file::{Readers, TempFile};

/// Starts the browser on `address`. The file that is returned must stay until that has been loaded.
pub fn open(address: &str) -> io::Result<TempFile> {
    // Linux's sandboxed browsers, such as Ubuntu's, can read neither the temporary folder nor
    // anything hidden in the home folder.
    let home = dirs::home_dir().filter(|_| cfg!(target_os = "linux"));
    let write_in = |folder: PathBuf| -> io::Result<_> {
        let redirect = TempFile::create(&folder, ["lifeloom-", ".html"], Readers::Owner)?;
        redirect.file().write_all(page(address).as_bytes())?;
        Ok(redirect)
    };
    let redirect = match home.map(write_in) {
        Some(Ok(redirect)) => redirect,
        _ => write_in(env::temp_dir())?,
    };
    open::that_detached(redirect.path())?;
    Ok(redirect)
}

/// `address` has no character that HTML would need escaped.
fn page(address: &str) -> String {
    format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>Lifeloom</title>\n\
         <meta http-equiv=\"refresh\" content=\"0; url={address}\">\n\
         <a href=\"{address}\">Open Lifeloom · 打开 Lifeloom</a>\n"
    )
}
