// When the disk fills up during any kind of save, there is a clear message and the old file is intact.
//
// The disk is a small tmpfs, in a mount namespace that ends with this process.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { scratchFolder, startProcess } from "./processes.js";
import { SocketClient, startReleaseServer } from "./socket-client.js";

if (process.argv[2] !== "inside") {
  const again = [process.execPath, ...process.execArgv, process.argv[1], "inside"];
  const { status } = spawnSync("unshare", ["--map-root-user", "--mount", ...again], {
    stdio: "inherit",
  });
  process.exit(status ?? 1);
}

const { SAVES, SOUP, requestSiteAddress } = await import("./saves.js");
const DISK_BYTES = 16 << 20;

for (const { name, file, command, before, after } of SAVES) {
  test(name, async (t) => {
    const disk = smallDisk(t);
    const path = join(disk, file);
    writeFileSync(path, before);
    for (const room of [0, after.length / 2]) {
      fill(disk, room);
      const { status, errors } = await startProcess([...command, path]).ended;
      assert(status > 0);
      assert.match(errors, new RegExp(`${file}.*no space|no space.*${file}`, "i"));
      assert.doesNotMatch(errors, /panicked/);
      assert(readFileSync(path).equals(before));
      assert.deepEqual(readdirSync(disk).sort(), ["filler", file]);
      if (room === 0) t.diagnostic(errors.trim().split("\n").at(-1));
    }
    rmSync(join(disk, "filler"));
    assert.equal((await startProcess([...command, path]).ended).status, 0);
    assert(readFileSync(path).equals(after));
  });
}

test("a board of the server is saved once another has been deleted", async (t) => {
  const boards = smallDisk(t);
  const server = await startReleaseServer(t, { boards });
  const tab = await SocketClient.open(server);
  const large = await tab.request(Buffer.concat([Buffer.from("#C spare\n"), SOUP]), "opened");
  await tab.waitForSave();
  await tab.request(Buffer.from("bo$2bo$3o!"), "opened");
  await tab.waitForSave();
  const path = join(boards, `${tab.board.id}.board`);
  const before = readFileSync(path);

  fill(boards, 0);
  tab.draw(9, 9);
  assert.equal((await tab.waitForSave()).saveState, "failed");
  assert.deepEqual(tab.notices, ["storageFull"]);
  assert(readFileSync(path).equals(before));

  await tab.request({ type: "deleteBoard", board: large.board.id }, "boards");
  assert.equal((await tab.waitForSave(["saved"])).saveState, "saved");
  await server.stop();
  const next = await startReleaseServer(t, { boards });
  const reopened = await SocketClient.open(next, { kind: "saved", board: tab.board.id });
  assert.equal((await reopened.status()).population, "6");
});

test("the site's address", async (t) => {
  const boards = smallDisk(t);
  const server = await startReleaseServer(t, { boards });
  await requestSiteAddress(server, "http://127.0.0.1/old/");
  fill(boards, 0);
  const refusal = await requestSiteAddress(server, "http://127.0.0.1/new/");
  assert.equal(refusal.status, 507);
  assert.match(await refusal.text(), /no space/i);
  assert.equal(await (await requestSiteAddress(server)).text(), "http://127.0.0.1/old/");
});

function smallDisk(t) {
  const disk = scratchFolder();
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${DISK_BYTES}`, "tmpfs", disk]);
  t.after(() => execFileSync("umount", ["--lazy", disk]));
  return disk;
}

/** Fills the disk until at most `room` bytes are free. */
function fill(disk, room) {
  rmSync(join(disk, "filler"), { force: true });
  const { blocks, bavail, bsize } = statfsSync(disk);
  assert.equal(blocks * bsize, DISK_BYTES, "this is not the small disk");
  writeFileSync(join(disk, "filler"), Buffer.alloc(bavail * bsize - Math.floor(room)));
}
