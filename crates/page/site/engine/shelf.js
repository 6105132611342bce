// The static site's storage for boards: IndexedDB, with a Web Lock on the board that a tab shows.
// The requests and answers are those of the workbench's `shelf` module.

/**
 * @typedef {{ type: "hold", id: string | null }
 *   | { type: "list" }
 *   | { type: "load", id: string }
 *   | { type: "save", id: string, file: string, replaces: string | null }
 *   | { type: "delete", id: string }} Request
 */

/** @typedef {{ id: string, header: string, savedAtMs: number }} Listing */

/** A reloaded tab may ask for its board before its old worker has gone. */
const HANDOVER_MS = 500;
/** A browser can leave the opening of a database unanswered. */
const OPENING_MS = 10_000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {{ id: string, release: () => void } | undefined} */
let held;

/**
 * @param {Request} request
 * @returns {Promise<object | undefined>} The answer, if the request has one.
 */
export async function carryOut(request) {
  try {
    switch (request.type) {
      case "hold":
        return hold(request.id);
      case "list": {
        const { listings } = await begin("readonly");
        return { type: "listed", boards: await result(listings.getAll()) };
      }
      case "load": {
        const inUse = await isInUse(request.id);
        const { files } = await begin("readonly");
        return { type: "loaded", file: (await result(files.get(request.id))) ?? null, inUse };
      }
      case "save":
        return await save(request.id, request.file, request.replaces);
      case "delete":
        return (await isInUse(request.id)) ? { type: "refused" } : await remove(request.id);
    }
  } catch (error) {
    // The browser may have closed the database, as it does when the user clears the site's data.
    database?.then((opened) => opened.close()).catch(() => {});
    database = undefined;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? { type: "full" } : { type: "failed", detail: String(error) };
  }
}

/**
 * @param {string} id
 * @param {string} file
 * @param {string | null} replaces
 */
async function save(id, file, replaces) {
  const { listings, files, finish } = await begin("readwrite");
  /** @type {Listing | undefined} */
  const old = await result(listings.get(id));
  if (old && old.header !== replaces) return { type: "refused" };
  listings.put({ id, header: file.slice(0, file.indexOf("\n")), savedAtMs: Date.now() });
  files.put(file, id);
  return finish();
}

/** @param {string} id */
async function remove(id) {
  const { listings, files, finish } = await begin("readwrite");
  listings.delete(id);
  files.delete(id);
  return finish();
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const transaction = (await (database ??= open())).transaction(["listings", "files"], mode);
  return {
    listings: transaction.objectStore("listings"),
    files: transaction.objectStore("files"),
    /** @returns {Promise<object>} */
    finish: () =>
      new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve({ type: "done" });
        transaction.onabort = () => reject(transaction.error);
        // Committing now, and not at the end of the task, lets a closing tab's last save through.
        transaction.commit();
      }),
  };
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const opening = indexedDB.open("lifeloom-boards", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("listings", { keyPath: "id" });
    opening.result.createObjectStore("files");
  };
  /** @type {Promise<never>} */
  const silence = new Promise((_, reject) => {
    setTimeout(() => reject(new Error("the database does not answer")), OPENING_MS);
  });
  const opened = await Promise.race([result(opening), silence]);
  // A later release, in another tab, must be able to upgrade it.
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * If another tab has the board, this one waits in line for it. Without Web Locks, which a page
 * served by plain HTTP lacks, a copy is made only when two tabs have both edited the board.
 * @param {string | null} id
 * @returns {undefined}
 */
function hold(id) {
  if (held?.id === id) return;
  held?.release();
  held = undefined;
  if (id === null) return;
  const waiting = new AbortController();
  const { signal } = waiting;
  const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks?.request(`lifeloom-board-${id}`, { signal }, () => released).catch(() => {});
  held = { id, release: () => waiting.abort() };
}

/** @param {string} id */
async function isInUse(id) {
  if (held?.id === id || !navigator.locks) return false;
  const signal = AbortSignal.timeout(HANDOVER_MS);
  const trial = navigator.locks.request(`lifeloom-board-${id}`, { signal }, () => false);
  return trial.catch(() => signal.aborted);
}
