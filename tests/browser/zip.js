// Writes zip files, as PKWARE's APPNOTE lays them out, with no code of the product's.

import { gzipSync } from "node:zlib";

/** A zip of deflated members, from their texts by path. */
export function zipOf(members) {
  const number = (value, bytes) => Buffer.from(Uint32Array.of(value).buffer, 0, bytes);
  const [files, directory] = [[], []];
  for (const [path, text] of Object.entries(members)) {
    // Gzip has the deflated data after ten bytes, and then its checksum and its length.
    const [name, gzip] = [Buffer.from(path), gzipSync(text)];
    const [data, crc, size] = [gzip.subarray(10, -8), gzip.subarray(-8, -4), gzip.subarray(-4)];
    const start = Buffer.from([20, 0, 0, 0, 8, 0, 0, 0, 0, 0]);
    const header = [start, crc, number(data.length, 4), size, number(name.length, 4)];
    const offset = number(Buffer.concat(files).length, 4);
    directory.push(Buffer.from("PK\x01\x02\x14\0"), ...header, Buffer.alloc(10), offset, name);
    files.push(Buffer.from("PK\x03\x04"), ...header, name, data);
  }
  const count = number(Object.keys(members).length, 2);
  const sizes = [directory, files].map((parts) => number(Buffer.concat(parts).length, 4));
  const end = [Buffer.from("PK\x05\x06\0\0\0\0"), count, count, ...sizes, number(0, 2)];
  return Buffer.concat([...files, ...directory, ...end]);
}
