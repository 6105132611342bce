//! Access control for the local server.
//!
//! Any web page that the user visits can send requests to loopback, and so can other users of the
//! machine. The `Host` check stops DNS rebinding, the `Origin` check stops other pages, and the
//! token stops everyone who was not given the address.

use std::io;
use std::sync::Arc;

use axum::extract::{Query, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use subtle::ConstantTimeEq;
use tokio::sync::Notify;

const WRONG_TOKEN: &str = "\
This address is incomplete, or is from an earlier run. Open the one that `lifeloom play` printed.
这个地址不完整，或者已经过期。请打开 `lifeloom play` 显示的地址。
";

pub struct Guard {
    pub token: String,
    /// Notified by each request that has the token.
    pub token_used: Notify,
}

#[derive(Deserialize)]
struct Credentials {
    token: String,
}

impl Guard {
    /// A guard with a new random token.
    pub fn new() -> io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(io::Error::other)?;
        let token = format!("{:032x}", u128::from_le_bytes(secret));
        let token_used = Notify::new();
        Ok(Self { token, token_used })
    }

    /// Why the request is refused, if it is.
    fn refusal(&self, request: &Request) -> Option<&'static str> {
        let header = |name| {
            request
                .headers()
                .get(name)
                .map(|value| value.to_str().unwrap_or(""))
        };
        let Some(host) = header(HOST).filter(|host| is_loopback(host)) else {
            return Some("Lifeloom answers only at 127.0.0.1 and localhost.\n");
        };
        if header(ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Some("Lifeloom answers only its own page.\n");
        }
        // Scripts, styles and the icon are the same for everyone, and a module cannot pass the
        // token on to the modules that it imports.
        let path = request.uri().path();
        let public = [".js", ".css", ".svg"]
            .iter()
            .any(|suffix| path.ends_with(suffix));
        if self.has_token(request.uri()) {
            self.token_used.notify_one();
            return None;
        }
        (!public).then_some(WRONG_TOKEN)
    }

    fn has_token(&self, uri: &Uri) -> bool {
        Query::<Credentials>::try_from_uri(uri)
            .is_ok_and(|given| given.token.as_bytes().ct_eq(self.token.as_bytes()).into())
    }
}

/// Whether a `Host` header names this machine. Any port will do, so that the page works through `ssh -L`.
fn is_loopback(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost") && port.parse::<u16>().is_ok()
}

pub async fn check(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    match guard.refusal(&request) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    }
}
