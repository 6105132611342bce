// Limits how often a crashed workbench is restarted, since its board may be what crashes it.

const MAX_RESTARTS = 3;
const WINDOW_MS = 60_000;

/** Returns a function to call at each crash, which says whether to restart. */
export function makeRestartLimiter() {
  /** @type {number[]} */
  let crashes = [];
  return () => {
    const now = performance.now();
    crashes = [...crashes.filter((time) => now - time < WINDOW_MS), now];
    return crashes.length <= MAX_RESTARTS;
  };
}
