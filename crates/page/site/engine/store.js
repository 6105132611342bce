// The static site's store for boards: IndexedDB, with a Web Lock on each board that a tab shows.
// It follows the workbench's `Store` trait, and `tests/storage-contract.json`.

/** @import { Listing, Loaded, StoreError, StoreReply, StoreRequest } from "../../shared/protocol.js" */

/** A reloaded tab may ask for its board before its old worker has gone. */
const HANDOVER_MS = 500;
/** In some browsers, a request to open a database may never finish. */
const OPEN_TIMEOUT_MS = 10_000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Map<string, AbortController>} By board. Aborting releases the lock, or stops waiting for it. */
const locks = new Map();

/** Another tab has the board open, or has changed it. */
class Conflict extends Error {}

/**
 * @param {StoreRequest} request
 * @returns {Promise<StoreReply | void>}
 */
export async function runRequest(request) {
  switch (request.type) {
    case "lock":
      return lock(request.boards);
    case "list":
      return { type: "list", id: request.id, result: await outcomeOf(list()) };
    case "load":
      return { type: "load", id: request.id, result: await outcomeOf(load(request.board)) };
    case "save": {
      const saving = save(request.board, request.file, request.replaces);
      return { type: "save", id: request.id, result: await outcomeOf(saving) };
    }
    case "delete":
      return { type: "delete", id: request.id, result: await outcomeOf(remove(request.board)) };
  }
}

/**
 * @template T
 * @param {Promise<T>} operation
 * @returns {Promise<{ Ok: T } | { Err: StoreError }>}
 */
async function outcomeOf(operation) {
  try {
    return { Ok: await operation };
  } catch (error) {
    if (error instanceof Conflict) return { Err: { kind: "conflict" } };
    // The browser may have closed the database, as it does when the user clears the site's data.
    database?.then((opened) => opened.close()).catch(() => {});
    database = undefined;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { Err: isFull ? { kind: "full" } : { kind: "failed", detail: String(error) } };
  }
}

/** @returns {Promise<Listing[]>} */
async function list() {
  const { listings } = await begin("readonly");
  return result(listings.getAll());
}

/**
 * @param {string} id
 * @returns {Promise<Loaded>}
 */
async function load(id) {
  const inUse = await isInUse(id);
  const { files } = await begin("readonly");
  return { file: (await result(files.get(id))) ?? null, inUse };
}

/**
 * @param {string} id
 * @param {string} file
 * @param {string | null} replaces
 */
async function save(id, file, replaces) {
  const { listings, files, commit } = await begin("readwrite");
  /** @type {Listing | undefined} */
  const old = await result(listings.get(id));
  if (old && old.header !== replaces) throw new Conflict();
  listings.put({ id, header: file.slice(0, file.indexOf("\n")), savedAtMs: Date.now() });
  files.put(file, id);
  return commit();
}

/** @param {string} id */
async function remove(id) {
  if (await isInUse(id)) throw new Conflict();
  const { listings, files, commit } = await begin("readwrite");
  listings.delete(id);
  files.delete(id);
  return commit();
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const transaction = (await (database ??= open())).transaction(["listings", "files"], mode);
  return {
    listings: transaction.objectStore("listings"),
    files: transaction.objectStore("files"),
    /** @returns {Promise<null>} */
    commit: () =>
      new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(null);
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
  const timeout = new Promise((_, reject) => {
    setTimeout(() => reject(new Error("the database does not answer")), OPEN_TIMEOUT_MS);
  });
  const opened = await Promise.race([result(opening), timeout]);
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
 * If another tab has a board, this one queues for it. Without Web Locks, which a page served by
 * plain HTTP lacks, a copy is made only when two tabs have both edited the board.
 * @param {string[]} ids
 */
function lock(ids) {
  for (const [id, controller] of locks) {
    if (ids.includes(id)) continue;
    controller.abort();
    locks.delete(id);
  }
  for (const id of ids.filter((it) => !locks.has(it))) {
    const controller = new AbortController();
    const { signal } = controller;
    const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
    navigator.locks?.request(`lifeloom-board-${id}`, { signal }, () => released).catch(() => {});
    locks.set(id, controller);
  }
}

/** @param {string} id */
async function isInUse(id) {
  if (locks.has(id) || !navigator.locks) return false;
  const signal = AbortSignal.timeout(HANDOVER_MS);
  const trial = navigator.locks.request(`lifeloom-board-${id}`, { signal }, () => false);
  return trial.catch(() => signal.aborted);
}
