//! Relays messages between a page's WebSocket and its tab's workbench.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, CloseFrame, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Query, State};
use axum::response::Response;
use lifeloom_workbench::Message;
use lifeloom_workbench::protocol::MAX_FILE_BYTES;
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};

use super::tabs::{AttachError, Attachment, Tabs};

/// Tells a duplicated tab to choose an id of its own. The page's `connection/server.js` has the same number.
const TAB_IN_USE: u16 = 4409;
/// How long a page has to answer the closing of its socket.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const PROGRAM_ENDS: CloseReason = (close_code::AWAY, "the program is ending");

/// The code and the text that a socket is closed with.
type CloseReason = (u16, &'static str);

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
            Ok(attachment) => return serve(socket, attachment, &tabs).await,
            Err(AttachError::InUse) => (TAB_IN_USE, "another tab has this id"),
            Err(AttachError::NoThread) => (close_code::AGAIN, "cannot start a workbench"),
            Err(AttachError::Closing) => PROGRAM_ENDS,
        };
        close(&mut socket, (code, reason), None).await;
    })
}

/// Relays messages until the page, its workbench or the program stops. Whatever the page has sent
/// by then still reaches the workbench.
async fn serve(mut socket: WebSocket, mut attachment: Attachment, tabs: &Tabs) {
    // While a message waits for room, no other is read, but the workbench's are still passed on.
    let mut waiting = None;
    let reason = tokio::select! {
        reason = relay(&mut socket, &mut attachment, &mut waiting) => reason,
        () = tabs.closing() => PROGRAM_ENDS,
    };
    attachment.stop_receiving();
    if let Some(sending) = waiting {
        sending.await;
    }
    close(&mut socket, reason, Some(&attachment)).await;
}

/// Runs until either side stops.
async fn relay(
    socket: &mut WebSocket,
    attachment: &mut Attachment,
    waiting: &mut Option<Pin<Box<dyn Future<Output = ()> + Send>>>,
) -> CloseReason {
    loop {
        tokio::select! {
            incoming = socket.recv(), if waiting.is_none() => match incoming {
                Some(Ok(ws::Message::Close(_))) | None => return (close_code::NORMAL, ""),
                Some(Ok(message)) => if let Some(message) = for_workbench(message) {
                    *waiting = Some(Box::pin(attachment.send(message)));
                },
                Some(Err(_)) => return (close_code::POLICY, "the message is malformed or too large"),
            },
            () = async { if let Some(sending) = waiting { sending.await } }, if waiting.is_some() => {
                *waiting = None;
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

/// Closes the socket, and passes on the messages that the page sent before it learnt of that.
async fn close(socket: &mut WebSocket, (code, reason): CloseReason, to: Option<&Attachment>) {
    let mut deadline = Instant::now() + CLOSE_TIMEOUT;
    let reason = reason.into();
    let frame = ws::Message::Close(Some(CloseFrame { code, reason }));
    // The page may have gone already.
    let _ = timeout_at(deadline, socket.send(frame)).await;
    // Closing with messages unread would also reset the connection, and lose the code on its way.
    while let Ok(Some(Ok(message))) = timeout_at(deadline, socket.recv()).await {
        if let Some((attachment, message)) = to.zip(for_workbench(message)) {
            let start = Instant::now();
            attachment.send(message).await;
            // A wait for the workbench is not the page's delay.
            deadline += start.elapsed();
        }
    }
}

fn for_workbench(message: ws::Message) -> Option<Message> {
    match message {
        ws::Message::Text(json) => Some(Message::Text(json.to_string())),
        ws::Message::Binary(file) => Some(Message::Binary(file.into())),
        ws::Message::Ping(_) | ws::Message::Pong(_) | ws::Message::Close(_) => None,
    }
}
