// A workbench with no page: the protocol, spoken from a browser tab to either host.

/** Gives the tab a `wire` to the host at `address`. */
export async function connect(page, address) {
  // Any document of the host's origin will do, and this one starts no workbench of its own.
  await page.goto(new URL("icon.svg", address).href);
  await page.evaluate(plugIn, new URL(address).searchParams.get("token"));
}

/** Runs in the page. */
async function plugIn(token) {
  const query = new URLSearchParams({ token, tab: crypto.randomUUID() });
  const [release] = token ? [] : (await (await fetch(".")).text()).match(/release-\w+/);
  const link = token
    ? new WebSocket(`ws://${location.host}/socket?${query}`)
    : new Worker(`${release}/engine/worker.js`, { type: "module" });
  link.binaryType = "arraybuffer";
  if (token) await new Promise((resolve) => (link.onopen = resolve));
  const post = (message) => (token ? link.send(message) : link.postMessage(message));
  const events = [];
  let onFrame;
  let mark = 0;
  link.onmessage = ({ data }) => {
    if (typeof data === "string") return events.push(JSON.parse(data));
    const length = new DataView(data).getUint32(0, true);
    const status = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
    onFrame({ status, planes: new Uint8Array(data, 4 + length) });
  };

  window.wire = {
    events,
    send: (command) => post(JSON.stringify(command)),
    sendFile: (bytes) => post(bytes),
    /** The first frame of `view` that reflects every command, with no journey under way. */
    async settle(view) {
      this.send({ type: "look", view });
      this.send({ type: "mark", mark: ++mark });
      for (;;) {
        this.send({ type: "nextFrame" });
        const frame = await new Promise((resolve) => (onFrame = resolve));
        if (frame.status.mark === mark && !frame.status.journey) return frame;
      }
    },
  };
}
