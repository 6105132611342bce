//! A workbench for each browser tab, on a thread of its own.
//!
//! A workbench outlives its socket, so a reloaded tab can still undo. While no page is attached it
//! only finishes its saves. Those are made on a second thread, so a slow disk holds nothing up.
//!
//! Messages wait in a short queue each way. So a page that sends faster than its workbench can
//! follow, or that stops reading, holds up only itself, and costs no more memory than another.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use lifeloom_workbench::jobs::{SearchJob, SearchThreads, Tools};
use lifeloom_workbench::storage::{Reply, Request, StoreError};
use lifeloom_workbench::{Message, Session, Settings, Workbench};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::sync::{Mutex, OwnedMutexGuard, OwnedSemaphorePermit, Semaphore, watch};

use super::board_folder::BoardFolder;

/// A reloaded page may connect before its old socket has closed. After this long, it is a duplicate.
const HANDOVER_TIMEOUT: Duration = Duration::from_secs(1);
/// A page that has been away this long was closed, not reloaded: its caches are freed.
const SHRINK_AFTER: Duration = Duration::from_secs(10);
/// The workbenches of this many closed tabs are kept, in case the user reopens one.
const CLOSED_TABS_KEPT: usize = 16;
/// The algorithms recurse once for each level of a pattern's tree.
const STACK_BYTES: usize = 16 << 20;
/// The queue to a workbench. A message takes at least 1 KiB of it, and a large file all of it.
const INBOX_KIB: usize = 1024;
/// The queue to a page.
const OUTBOX_MESSAGES: usize = 4;
/// After taking messages for this long, a workbench answers and saves before it takes more.
const MAX_RECEIVE_TIME: Duration = Duration::from_millis(50);
/// A busy engine fills every core, and the page needs one for a moment in each frame.
const WORKBENCH_NICENESS: i32 = 5;
/// Added to that for the soup search's threads, so that a running board comes before them.
const SEARCH_NICENESS: i32 = 10;

pub struct Tabs {
    folder: Option<PathBuf>,
    settings: Box<dyn Fn() -> Settings + Send + Sync>,
    /// A tab is locked for as long as a page is attached to it.
    tabs: Mutex<HashMap<String, Arc<Mutex<Tab>>>>,
    /// Whether the program is ending. Each thread that saves holds a receiver until it has finished.
    is_closing: watch::Sender<bool>,
    /// Why a save failed while the program was ending, when no page could be told.
    last_save_failure: Arc<OnceLock<String>>,
}

struct Tab {
    inbox: mpsc::Sender<Input>,
    /// What is free of [`INBOX_KIB`].
    capacity: Arc<Semaphore>,
    thread: JoinHandle<()>,
    last_seen: Instant,
}

enum Input {
    Attach(Sender<Message>),
    /// With the permit for its share of the queue.
    Message(Message, OwnedSemaphorePermit),
    Reply(Reply),
    Detach,
    Close,
}

pub enum AttachError {
    InUse,
    NoThread,
    Closing,
}

/// A page's connection to its tab's workbench.
pub struct Attachment {
    tab: OwnedMutexGuard<Tab>,
    outbox: Receiver<Message>,
}

impl Tabs {
    pub fn new(
        folder: Option<PathBuf>,
        settings: impl Fn() -> Settings + Send + Sync + 'static,
    ) -> Self {
        Self {
            folder,
            settings: Box::new(settings),
            tabs: Mutex::default(),
            is_closing: watch::Sender::new(false),
            last_save_failure: Arc::default(),
        }
    }

    /// Attaches a page to the workbench with this id, which is made if there is none.
    pub async fn attach(&self, id: String) -> Result<Attachment, AttachError> {
        let tab = self.find_or_start(id).await?;
        let waiting = tokio::time::timeout(HANDOVER_TIMEOUT, tab.lock_owned());
        let mut tab = waiting.await.map_err(|_| AttachError::InUse)?;
        if tab.thread.is_finished() {
            *tab = self.start()?;
        }
        let (sender, outbox) = channel(OUTBOX_MESSAGES);
        tab.post(Input::Attach(sender));
        Ok(Attachment { tab, outbox })
    }

    /// Detaches every page, and waits for the last saves of every tab. Returns the cause if one of
    /// those failed.
    pub async fn close(&self) -> Option<String> {
        self.is_closing.send_replace(true);
        self.tabs.lock().await.clear();
        self.is_closing.closed().await;
        self.last_save_failure.get().cloned()
    }

    /// Waits for [`Self::close`] to be called. Every [`Attachment`] must then be dropped.
    pub async fn closing(&self) {
        let _ = (self.is_closing.subscribe())
            .wait_for(|&is_closing| is_closing)
            .await;
    }

    async fn find_or_start(&self, id: String) -> Result<Arc<Mutex<Tab>>, AttachError> {
        let mut tabs = self.tabs.lock().await;
        if *self.is_closing.borrow() {
            return Err(AttachError::Closing);
        }
        if let Some(tab) = tabs.get(&id) {
            return Ok(Arc::clone(tab));
        }
        let mut closed: Vec<_> = tabs
            .iter()
            .filter_map(|(id, tab)| Some((tab.try_lock().ok()?.last_seen, id.clone())))
            .collect();
        closed.sort();
        for (_, id) in closed.iter().rev().skip(CLOSED_TABS_KEPT) {
            tabs.remove(id);
        }
        let tab = Arc::new(Mutex::new(self.start()?));
        tabs.insert(id, Arc::clone(&tab));
        Ok(tab)
    }

    fn start(&self) -> Result<Tab, AttachError> {
        let (inbox, inputs) = mpsc::channel();
        let settings = (self.settings)();
        let (requests, pending) = mpsc::channel::<Request>();
        let (mut folder, replies) = (BoardFolder::new(self.folder.clone()), inbox.clone());
        let (is_closing, failure) = (self.is_closing.subscribe(), self.last_save_failure.clone());
        let store = move || {
            for reply in pending.iter().filter_map(|it| it.run(&mut folder)) {
                if let Some(cause) = save_failure(&reply).filter(|_| *is_closing.borrow()) {
                    failure.get_or_init(|| cause.to_owned());
                }
                // The workbench may have crashed, with saves still to make.
                let _ = replies.send(Input::Reply(reply));
            }
        };
        (thread::Builder::new().name("store".into()).spawn(store))
            .map_err(|_| AttachError::NoThread)?;
        let thread = thread::Builder::new()
            .name("workbench".into())
            .stack_size(STACK_BYTES)
            .spawn(move || run_workbench(settings, &inputs, &requests))
            .map_err(|_| AttachError::NoThread)?;
        Ok(Tab {
            inbox,
            capacity: Arc::new(Semaphore::new(INBOX_KIB)),
            thread,
            last_seen: Instant::now(),
        })
    }
}

impl Tab {
    fn post(&self, input: Input) {
        // If the thread has ended, the page learns it from its outbox closing.
        let _ = self.inbox.send(input);
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.post(Input::Close);
    }
}

impl Attachment {
    /// Queues a message for the workbench, when there is room for it.
    pub fn send(&self, message: Message) -> impl Future<Output = ()> + use<> {
        let (inbox, capacity) = (self.tab.inbox.clone(), Arc::clone(&self.tab.capacity));
        let bytes = match &message {
            Message::Text(json) => json.len(),
            Message::Binary(file) => file.len(),
        };
        let kib = bytes.div_ceil(1024).clamp(1, INBOX_KIB);
        async move {
            if let Ok(permit) = capacity.acquire_many_owned(kib as u32).await {
                // If the thread has ended, the page learns it from its outbox closing.
                let _ = inbox.send(Input::Message(message, permit));
            }
        }
    }

    /// The next message for the page, or nothing if the workbench has stopped.
    pub async fn receive(&mut self) -> Option<Message> {
        self.outbox.recv().await
    }

    /// Discards the workbench's messages from now on, so that it never waits for the page.
    pub fn stop_receiving(&mut self) {
        self.outbox.close();
    }
}

impl Drop for Attachment {
    fn drop(&mut self) {
        self.tab.post(Input::Detach);
        self.tab.last_seen = Instant::now();
    }
}

/// The workbench's thread. It ends when its tab is dropped and its saves are made.
fn run_workbench(
    settings: Settings,
    inputs: &mpsc::Receiver<Input>,
    store: &mpsc::Sender<Request>,
) {
    lower_priority(WORKBENCH_NICENESS);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let on_start = || lower_priority(SEARCH_NICENESS);
    let threads = SearchThreads::new(cores, settings.memory_limit_bytes(), on_start);
    let tools = Tools::built_in(SearchJob::with_workers(threads));
    let mut session = Session::new(Workbench::with_tools(settings, tools));
    let start = Instant::now();
    let mut page = None;
    let mut sleep = None;
    let mut is_closed = false;
    let mut unanswered = 0;
    while !is_closed || unanswered > 0 || sleep.is_some() {
        let is_unused = page.is_none() && sleep.is_none();
        let timeout = sleep.unwrap_or(if is_unused {
            SHRINK_AFTER
        } else {
            Duration::MAX
        });
        let mut first = inputs.recv_timeout(timeout).ok();
        if first.is_none() && is_unused {
            session.shrink();
            first = inputs.recv().ok();
        }
        let end = Instant::now() + MAX_RECEIVE_TIME;
        for input in first.into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Attach(outbox) => page = Some(outbox),
                Input::Message(message, permit) => {
                    drop(permit);
                    match message {
                        Message::Text(json) => session.receive_text(&json),
                        Message::Binary(file) => session.receive_binary(&file),
                    }
                }
                Input::Reply(reply) => {
                    unanswered -= 1;
                    session.receive_reply(reply);
                }
                Input::Detach => {
                    page = None;
                    session.detach();
                }
                Input::Close => {
                    is_closed = true;
                    // This also gives a save that has failed a last try.
                    session.detach();
                }
            }
            if Instant::now() >= end {
                break;
            }
        }
        let tick = session.tick(|| start.elapsed());
        for request in tick.requests {
            unanswered += usize::from(!matches!(request, Request::Lock { .. }));
            // That thread ends only after this one.
            let _ = store.send(request);
        }
        for message in tick.messages {
            // If the page has gone, `Input::Detach` is on its way.
            let _ = page.as_ref().map(|outbox| outbox.blocking_send(message));
        }
        sleep = tick.sleep;
    }
}

/// The cause, if `reply` is to a save that failed. After a conflict, the board is saved as a copy.
fn save_failure(reply: &Reply) -> Option<&str> {
    match reply {
        Reply::Save {
            result: Err(StoreError::Full),
            ..
        } => Some("the disk is full"),
        Reply::Save {
            result: Err(StoreError::Failed { detail }),
            ..
        } => Some(detail),
        _ => None,
    }
}

/// Lowers the priority of this thread, and of those that it starts, such as the engine's. Other
/// systems favour the window in front by themselves.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(niceness);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_page_that_stops_reading_is_held_up_and_later_gets_every_answer() {
        let tabs = Tabs::new(None, || Settings::new(0, 1 << 20));
        let Ok(mut page) = tabs.attach("a".into()).await else {
            panic!("no workbench");
        };
        let (most, timeout) = (1_000_000, Duration::from_millis(200));
        let nonsense = || Message::Text("?".into());
        let mut sent = 0;
        while sent < most && (tokio::time::timeout(timeout, page.send(nonsense())).await).is_ok() {
            sent += 1;
        }
        assert!((INBOX_KIB..most).contains(&sent));
        for _ in 0..sent {
            assert!(page.receive().await.is_some());
        }
    }
}
