// Two releases of the site, for the tests of what happens after a deployment.

import { createHash } from "node:crypto";
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { DIST } from "./hosts.js";

export const OLD = "release-000000000000";
export const NEW = (await readdir(DIST)).find((name) => name.startsWith("release-"));

/** Copies the site as if it were another release, with another folder name and matching digests. */
export async function olderRelease(folder) {
  await cp(DIST, folder, { recursive: true });
  await rename(join(folder, NEW), join(folder, OLD));
  const digest = (text) => createHash("sha256").update(text).digest("base64");
  const worker = join(folder, "service-worker.js");
  let script = await readFile(worker, "utf8");
  for (const name of await readdir(folder, { recursive: true })) {
    if (!/\.(html|js)$/.test(name)) continue;
    const before = await readFile(join(folder, name), "utf8");
    const after = before.replaceAll(NEW, OLD);
    await writeFile(join(folder, name), after);
    script = script.replace(digest(before), digest(after));
  }
  await writeFile(worker, script.replaceAll(NEW, OLD));
  return folder;
}
