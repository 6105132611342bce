//! The soup search, as a WebAssembly module that is loaded on first use. One Web Worker runs its
//! [`Tool`], which starts others that each run a [`Batches`].

#[path = "../../tool.rs"]
pub mod tool;

use lifeloom_workbench::jobs::{BatchWorker, SearchWorkers, ToolSession};
use tool::Tool;
use wasm_bindgen::prelude::*;

type Job = lifeloom_workbench::jobs::SearchJob;

#[wasm_bindgen]
extern "C" {
    /// The page's `site/engine/search-workers.js`.
    pub type WebWorkers;

    #[wasm_bindgen(method, getter, js_name = count)]
    fn js_count(this: &WebWorkers) -> usize;
    #[wasm_bindgen(method, js_name = send)]
    fn js_send(this: &WebWorkers, worker: usize, request: &str);
    #[wasm_bindgen(method, js_name = receive)]
    fn js_receive(this: &WebWorkers) -> Option<String>;
    #[wasm_bindgen(method, js_name = stop)]
    fn js_stop(this: &WebWorkers);
}

impl SearchWorkers for WebWorkers {
    fn count(&self) -> usize {
        self.js_count()
    }

    fn send(&mut self, worker: usize, request: String) {
        self.js_send(worker, &request);
    }

    fn receive(&mut self) -> Option<String> {
        self.js_receive()
    }

    fn stop(&mut self) {
        self.js_stop();
    }
}

#[wasm_bindgen]
impl Tool {
    /// A search that shares its soups with `workers`.
    #[wasm_bindgen(js_name = withWorkers)]
    pub fn with_workers(workers: WebWorkers) -> Self {
        Self(ToolSession::new(Job::with_workers(workers)))
    }
}

/// The binding of a [`BatchWorker`]. The page's `site/engine/batch-worker.js` drives it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Batches(BatchWorker);

#[wasm_bindgen]
impl Batches {
    /// A worker that waits for its first request.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches a whole batch, and returns the reply. To stop it, terminate the Web Worker.
    pub fn answer(&mut self, request: &str) -> Option<String> {
        self.0.answer(request, || false)
    }
}
