// Measures the memory of a Linux process, or of the site's engine, in MiB.

import { readFileSync } from "node:fs";

export const MIB = 2 ** 20;

export const residentMib = (pid) => field(pid, "VmRSS");
export const peakMib = (pid) => field(pid, "VmHWM");

/** The resident memory of the largest process in which a Chromium runs a page and its workers. */
export async function rendererMib(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return Math.max(...renderers.map(({ id }) => residentMib(id)));
}

/** The size of the engine's WebAssembly memory, which never shrinks. */
export async function wasmMib(ui) {
  const [worker] = ui.page.workers();
  // The worker does not expose its memory, but passes views of it to `TextDecoder`.
  await worker.evaluate(() => {
    if ("wasmBytes" in self) return;
    self.wasmBytes = 0;
    const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = function (bytes) {
      self.wasmBytes = bytes.buffer.byteLength;
      return decode.call(this, bytes);
    };
  });
  await ui.press("Fit");
  await ui.waitForEngine();
  return Math.round((await worker.evaluate(() => self.wasmBytes)) / MIB);
}

/** A field of /proc/PID/status in MiB, or NaN if the process has ended. */
function field(pid, name) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    return Math.round(status.match(new RegExp(`${name}:\\s*(\\d+) kB`))[1] / 1024);
  } catch {
    return NaN;
  }
}
