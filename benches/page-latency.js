// How soon the page answers pan, zoom and Pause while a pattern runs at full speed, on both hosts.
//
// Each time runs from a real input event to the end of the screen refresh that shows the answer.
// "Moved" is the old picture in its new place; "sharp" is a new picture from the engine.
// The goal is under 100 ms for every answer.

import { join } from "node:path";

import { button, GOLLY_PATTERNS, openPlayground, printRow, runBenchmark } from "./browser.js";

const PATTERN = join(GOLLY_PATTERNS, "HashLife/metapixel-galaxy.mc.gz");
const WINDOW = { width: 1440, height: 900 };
const ROUNDS = 12;
const GOAL_MS = 100;
/** At the first, the engine streams frames; the last is the top of the speed control. */
const SPEEDS = ["4,096 a jump", "2¹²⁸ a jump"];

/** Runs in the page. It listens to the protocol from outside, so the page needs no hooks. */
function instrument() {
  /** The input event that is being timed, and the answers to it that are awaited. */
  let trial;

  /** Records an answer during a screen refresh, by a task that runs once the refresh is drawn. */
  function record(name) {
    const current = trial;
    if (!current?.start || current.recorded.has(name)) return;
    current.recorded.add(name);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      current.times[name] = performance.now() - current.start;
      if (current.names.every((wanted) => wanted in current.times)) current.resolve(current.times);
    };
    port2.postMessage(null);
  }

  function onSend(message) {
    const command = typeof message === "string" && JSON.parse(message);
    if (command.type !== "setView" || !trial?.start) return;
    trial.view = command.view;
  }

  for (const name of ["drawImage", "putImageData"]) {
    const paint = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...parameters) {
      if (trial?.view) record("moved");
      paint.apply(this, parameters);
    };
  }

  function onReceive({ data }) {
    if (!(data instanceof ArrayBuffer) || !trial?.start) return;
    const length = new DataView(data).getUint32(0, true);
    const status = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
    const [asked, got] = [trial.view, status.view];
    const near = (axis) =>
      (BigInt(asked.corner[axis]) - BigInt(got.corner[axis])) >> BigInt(got.scaleLog2) === 0n;
    const sharp = asked?.scaleLog2 === got.scaleLog2 && near("x") && near("y");
    // The page paints a frame at the first refresh after it arrives.
    if (sharp) requestAnimationFrame(() => record("sharp"));
    if (!status.running) requestAnimationFrame(() => record("paused"));
  }

  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", onReceive);
    }
    postMessage(message, ...rest) {
      onSend(message);
      super.postMessage(message, ...rest);
    }
  };

  window.beginTrial = (type, names) => {
    window.answer = new Promise((resolve) => {
      trial = { names, resolve, times: {}, recorded: new Set() };
    });
    addEventListener(type, (event) => (trial.start = event.timeStamp), {
      once: true,
      capture: true,
    });
  };
}

/** Gives the times in milliseconds of each kind of answer, on one host at one speed. */
async function measure(browser, address, speed) {
  const page = await browser.newPage({ viewport: WINDOW, locale: "en" });
  await page.addInitScript(instrument);
  await openPlayground(page, address, PATTERN, speed);

  const samples = {};
  async function time(label, eventType, names, act) {
    await page.evaluate((trial) => window.beginTrial(...trial), [eventType, names]);
    await act();
    const times = await page.evaluate(() => window.answer);
    for (const name of names) (samples[`${label} ${name}`] ??= []).push(times[name]);
    await page.waitForTimeout(100);
  }

  const [x, y] = [WINDOW.width / 2, WINDOW.height / 2];
  for (let round = 0; round < ROUNDS; round++) {
    await button(page, "Start").click();
    await button(page, "Pause").waitFor();
    await page.waitForTimeout(300);

    await page.mouse.move(x, y);
    await page.mouse.down({ button: "right" });
    const across = () => page.mouse.move(x + (round % 2 ? 80 : -80), y);
    await time("pan", "pointermove", ["moved", "sharp"], across);
    await page.mouse.up({ button: "right" });

    // Six doublings in from the whole pattern, and six out again.
    const turn = () => page.mouse.wheel(0, round % 12 < 6 ? -240 : 240);
    await time("zoom", "wheel", ["moved", "sharp"], turn);
    await time("Pause", "pointerup", ["paused"], () => button(page, "Pause").click());
  }
  await page.close();
  return Object.values(samples);
}

await runBenchmark(async (browser, addresses) => {
  printRow("Host", "Speed", "Pan, moved", "Pan, sharp", "Zoom, moved", "Zoom, sharp", "Pause");
  console.log("|---|---|--:|--:|--:|--:|--:|");
  let worst = 0;
  for (const [host, address] of Object.entries(addresses)) {
    for (const speed of SPEEDS) {
      const columns = (await measure(browser, address, speed)).map((times) => {
        times.sort((a, b) => a - b);
        worst = Math.max(worst, times.at(-1));
        return `${times[times.length >> 1].toFixed(0)} / ${times.at(-1).toFixed(0)}`;
      });
      printRow(host, speed, ...columns);
    }
  }
  return worst < GOAL_MS;
});
