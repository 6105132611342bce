// An engine that crashes is started again, but not for ever: its board may be what crashes it.

const MOST_RESTARTS = 3;
const WITHIN_MS = 60_000;

/** Returns a function to call at each crash, which says whether to restart. */
export function rationRestarts() {
  /** @type {number[]} */
  let crashes = [];
  return () => {
    const now = performance.now();
    crashes = [...crashes.filter((time) => now - time < WITHIN_MS), now];
    return crashes.length <= MOST_RESTARTS;
  };
}
