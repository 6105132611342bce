// The loop of a Web Worker that runs a WebAssembly module in slices, and listens between them.

/**
 * Handles the worker's messages once `loading` has finished, and calls `tick` after them and
 * whenever it asks to be. If `loading` fails, the page gets the worker's `error` event.
 * @template Module, Message
 * @param {Promise<Module>} loading
 * @param {(module: Module, message: Message) => void} receive
 * @param {(module: Module) => number | undefined} tick Returns the milliseconds until the next
 *   tick, or nothing to sleep until a message comes.
 * @returns {() => void} Asks for a tick now.
 */
export function runLoop(loading, receive, tick) {
  /** @type {Message[]} */
  const inbox = [];
  /** @type {{ module: Module } | undefined} */
  let loaded;
  let timer = 0;
  let isQueued = false;

  // A message to ourselves lets the page's messages in, without the 4 ms that a timer would wait.
  const { port1, port2 } = new MessageChannel();
  function wake() {
    if (!isQueued) port2.postMessage(null);
    isQueued = true;
  }

  port1.onmessage = () => {
    isQueued = false;
    if (!loaded) return;
    clearTimeout(timer);
    for (const message of inbox.splice(0)) receive(loaded.module, message);
    const sleepMs = tick(loaded.module) ?? Infinity;
    if (sleepMs <= 0) wake();
    else if (sleepMs < Infinity) timer = setTimeout(wake, Math.ceil(sleepMs));
  };
  onmessage = ({ data }) => {
    inbox.push(data);
    wake();
  };
  loading.then((module) => {
    loaded = { module };
    wake();
  }, reportError);
  return wake;
}
