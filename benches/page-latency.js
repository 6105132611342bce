// How soon the page answers pan, zoom and Pause while a pattern runs flat out, on both hosts.
//
//     cargo build --release && scripts/build-site && node benches/page-latency.js [PATTERN]
//
// Each time runs from a real input event to the end of the screen refresh that shows the answer.
// "Moved" is the old picture in its new place; "sharp" is a new picture from the engine.
// Exits 1 if any answer took 100 ms or more.

import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/chromium.js";
import { startServer, startSite } from "../tests/browser/hosts.js";

const PATTERN = process.argv[2] ?? "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz";
const WINDOW = { width: 1440, height: 900 };
const ROUNDS = 24;
const GOAL_MS = 100;
/** At the first, the engine streams frames; the last is the top of the speed control. */
const SPEEDS = ["4,096 a jump", "2¹²⁸ a jump"];

/** Runs in the page. It listens to the protocol from outside, so the page needs no hooks. */
function instrument() {
  let trial;

  /** Called during a refresh: a task queued now runs when that refresh has been drawn. */
  function note(name) {
    const mine = trial;
    if (!mine?.start || mine.noted.has(name)) return;
    mine.noted.add(name);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      mine.times[name] = performance.now() - mine.start;
      if (mine.names.every((wanted) => wanted in mine.times)) mine.resolve(mine.times);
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
      if (trial?.view) note("moved");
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
    if (sharp) requestAnimationFrame(() => note("sharp"));
    if (!status.running) requestAnimationFrame(() => note("paused"));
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
      trial = { names, resolve, times: {}, noted: new Set() };
    });
    addEventListener(type, (event) => (trial.start = event.timeStamp), {
      once: true,
      capture: true,
    });
  };
}

async function measure(browser, address, speed) {
  const page = await browser.newPage({ viewport: WINDOW, locale: "en" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.addInitScript(instrument);
  // Otherwise the server would show the board that the last page left.
  const url = new URL(address);
  url.searchParams.set("preset", "plane");
  await page.goto(url.href);
  await button("Pause").waitFor();
  await page.locator("[type=file]").setInputFiles(PATTERN);
  await button("Start").waitFor();
  const slider = page.getByRole("slider", { name: "Speed" });
  while ((await slider.getAttribute("aria-valuetext")) !== speed) {
    await slider.press("ArrowRight");
    await page.waitForTimeout(150);
  }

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
    await button("Start").click();
    await button("Pause").waitFor();
    await page.waitForTimeout(300);

    await page.mouse.move(x, y);
    await page.mouse.down({ button: "right" });
    const across = () => page.mouse.move(x + (round % 2 ? 80 : -80), y);
    await time("pan", "pointermove", ["moved", "sharp"], across);
    await page.mouse.up({ button: "right" });

    // Six doublings in from the whole pattern, and six out again.
    const turn = () => page.mouse.wheel(0, round % 12 < 6 ? -240 : 240);
    await time("zoom", "wheel", ["moved", "sharp"], turn);
    await time("Pause", "pointerup", ["paused"], () => button("Pause").click());
  }
  const generation = await page.locator("#generation").textContent();
  await page.close();
  return { samples, generation };
}

const browser = await chromium.launch(launchOptions);
console.log(`${PATTERN}, ${WINDOW.width}×${WINDOW.height}, Chromium ${browser.version()}`);
console.log(`${cpus().length} × ${cpus()[0].model}; median / worst of ${ROUNDS}, in ms\n`);
console.log(
  "| Host | Speed | Pan, moved | Pan, sharp | Zoom, moved | Zoom, sharp | Pause | Reached |",
);
console.log("|---|---|---|---|---|---|---|---|");
let worst = 0;
for (const [name, start] of [
  ["`lifeloom play`", () => startServer({ profile: "release" })],
  ["static site", startSite],
]) {
  const host = await start();
  try {
    for (const speed of SPEEDS) {
      const { samples, generation } = await measure(browser, host.address, speed);
      const columns = Object.values(samples).map((times) => {
        times.sort((a, b) => a - b);
        worst = Math.max(worst, times.at(-1));
        return `${times[times.length >> 1].toFixed(0)} / ${times.at(-1).toFixed(0)}`;
      });
      console.log(`| ${[name, speed, ...columns, generation].join(" | ")} |`);
    }
  } finally {
    await host.stop();
  }
}
await browser.close();
process.exitCode = worst < GOAL_MS ? 0 : 1;
