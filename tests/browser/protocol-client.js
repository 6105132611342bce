// Speaks the workbench's protocol to either host from a browser tab, without the playground.

/** Sets `window.client` to a connection to the host at `address`. */
export async function connect(page, address) {
  // Any document of the host's origin will do, and this one starts no workbench of its own.
  await page.goto(new URL("icon.svg", address).href);
  await page.evaluate(createClient, new URL(address).searchParams.get("token"));
}

/** Runs in the page. */
async function createClient(token) {
  const query = new URLSearchParams({ token, tab: crypto.randomUUID() });
  const [release] = token ? [] : (await (await fetch(".")).text()).match(/release-\w+/);
  const channel = token
    ? new WebSocket(`ws://${location.host}/socket?${query}`)
    : new Worker(`${release}/engine/worker.js`, { type: "module" });
  channel.binaryType = "arraybuffer";
  if (token) await new Promise((resolve) => (channel.onopen = resolve));
  const post = (message) => (token ? channel.send(message) : channel.postMessage(message));
  const events = [];
  let onFrame;
  let mark = 0;
  channel.onmessage = ({ data }) => {
    if (typeof data === "string") return events.push(JSON.parse(data));
    const length = new DataView(data).getUint32(0, true);
    const status = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
    onFrame({ status, planes: new Uint8Array(data, 4 + length) });
  };

  window.client = {
    events,
    send: (command) => post(JSON.stringify(command)),
    sendFile: (bytes) => post(bytes),
    /** The first frame of `view` that reflects every command, once any Go to has finished. */
    async currentFrame(view) {
      this.send({ type: "setView", view });
      this.send({ type: "mark", mark: ++mark });
      for (;;) {
        this.send({ type: "nextFrame" });
        const frame = await new Promise((resolve) => (onFrame = resolve));
        if (frame.status.mark === mark && !frame.status.seek) return frame;
      }
    },
  };
}
