//! Relays messages between a page's WebSocket and its tab's workbench.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, CloseFrame, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Query, State};
use axum::response::Response;
use lifeloom_workbench::Message;
use lifeloom_workbench::protocol::MAX_FILE_BYTES;
use serde::Deserialize;

use super::tabs::{AttachError, Attachment, Tabs};

/// Tells a duplicated tab to choose an id of its own. The page's `connection/server.js` has the same number.
const TAB_IN_USE: u16 = 4409;
/// How long a page has to answer the closing of its socket.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub struct SocketQuery {
    /// Chosen by the page, and kept across its reloads.
    tab: String,
}

pub async fn upgrade(
    State(tabs): State<Arc<Tabs>>,
    Query(query): Query<SocketQuery>,
    request: WebSocketUpgrade,
) -> Response {
    let request = request
        .max_message_size(MAX_FILE_BYTES)
        .max_frame_size(MAX_FILE_BYTES);
    request.on_upgrade(|mut socket| async move {
        let (code, reason) = match tabs.attach(query.tab).await {
            Ok(attachment) => relay(&mut socket, attachment).await,
            Err(AttachError::InUse) => (TAB_IN_USE, "another tab has this id"),
            Err(AttachError::NoThread) => (close_code::AGAIN, "cannot start a workbench"),
        };
        let close = ws::Message::Close(Some(CloseFrame {
            code,
            reason: reason.into(),
        }));
        // The page may have gone already.
        let _ = socket.send(close).await;
        // Closing with messages unread would reset the connection, and lose the code on its way.
        let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
        let _ = tokio::time::timeout(CLOSE_TIMEOUT, drain).await;
    })
}

/// Runs until either side stops, and returns the code and reason to close with.
async fn relay(socket: &mut WebSocket, mut attachment: Attachment) -> (u16, &'static str) {
    // While a message waits for room, no other is read, but the workbench's are still passed on.
    let mut waiting = None;
    loop {
        tokio::select! {
            incoming = socket.recv(), if waiting.is_none() => {
                let message = match incoming {
                    Some(Ok(ws::Message::Text(json))) => Message::Text(json.to_string()),
                    Some(Ok(ws::Message::Binary(file))) => Message::Binary(file.into()),
                    Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => continue,
                    Some(Ok(ws::Message::Close(_))) | None => return (close_code::NORMAL, ""),
                    Some(Err(_)) => return (close_code::POLICY, "the message is malformed or too large"),
                };
                waiting = Some(Box::pin(attachment.send(message)));
            }
            () = async { if let Some(sending) = &mut waiting { sending.await } }, if waiting.is_some() => {
                waiting = None;
            }
            outgoing = attachment.receive() => {
                let message = match outgoing {
                    Some(Message::Text(json)) => ws::Message::text(json),
                    Some(Message::Binary(frame)) => ws::Message::binary(frame),
                    None => return (close_code::ERROR, "the workbench has stopped"),
                };
                if socket.send(message).await.is_err() {
                    return (close_code::AWAY, "");
                }
            }
        }
    }
}
