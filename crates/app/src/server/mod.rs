//! The local server behind `lifeloom play`: the embedded page, and a workbench for each tab.
//!
//! It listens on loopback only, and touches no file on the page's behalf but the saved boards
//! and the public site's address.

mod board_folder;
mod guard;
mod page;
mod site;
mod socket;
mod tabs;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use lifeloom_workbench::Settings;

use guard::Guard;
use tabs::Tabs;

/// A server that has its port, and is not yet answering.
pub struct Server {
    /// The page's full address, with this launch's token.
    pub address: String,
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    /// Takes `port` on the loopback interface, or any free port if it is 0.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let guard = Guard::new()?;
        Ok(Self {
            address: format!("http://{}/?token={}", listener.local_addr()?, guard.token),
            listener,
            guard,
        })
    }

    /// Serves until the process ends. Each new tab gets a workbench with `settings()`, and keeps its
    /// boards in `folder`, if there is one.
    pub fn serve(
        self,
        folder: Option<PathBuf>,
        settings: impl Fn() -> Settings + Send + Sync + 'static,
    ) -> io::Result<()> {
        let routes = Router::new()
            .route("/socket", get(socket::upgrade))
            .route("/site", site::route(folder.clone()))
            .fallback(get(page::serve))
            .with_state(Arc::new(Tabs::new(folder, settings)))
            .layer(middleware::from_fn_with_state(
                Arc::new(self.guard),
                guard::check,
            ));
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(async {
                // Nagle's algorithm would hold a frame back for 40 ms behind a small event.
                let listener = tokio::net::TcpListener::from_std(self.listener)?
                    .tap_io(|stream| drop(stream.set_nodelay(true)));
                axum::serve(listener, routes).await
            })
    }
}
