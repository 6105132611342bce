//! Serves the page's files, with their content types and security headers.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

/// The policy in `index.html`, less what only the static site needs, plus what only a header can say.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub async fn serve(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some((file, content_type)) = lifeloom_page::file(path).zip(content_type(path)) else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        // Another release may be the next to use this port.
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, file).into_response()
}

fn content_type(path: &str) -> Option<&'static str> {
    match path.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
