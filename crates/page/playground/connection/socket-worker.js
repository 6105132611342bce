// A Web Worker that holds the WebSocket to `lifeloom play`, and relays its messages. Receiving a
// large frame takes longer than painting it, so this is kept off the main thread.
//
// Besides those messages, it is sent `{ address }` to open a socket, and answers `{ opened }` and
// `{ closeCode }`.

/** @type {WebSocket | undefined} */
let socket;

addEventListener("message", ({ data }) => {
  if (data.address) connect(data.address);
  else if (socket?.readyState === WebSocket.OPEN) socket.send(data);
});

/** @param {string} address */
function connect(address) {
  socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => postMessage({ opened: true });
  socket.onclose = ({ code }) => postMessage({ closeCode: code });
  socket.onmessage = ({ data }) =>
    postMessage(data, { transfer: typeof data === "string" ? [] : [data] });
}
