import { expect } from "@playwright/test";

/** Playwright's own intervals begin at 100 ms, and the page usually answers within a frame or two. */
const INTERVALS_MS = [15, 15, 30, 30, 60, 100];

/** Like `expect`, but calls `read` until its result passes the assertion that follows. */
export function eventually(read, message) {
  return expect.poll(read, { message, intervals: INTERVALS_MS });
}
