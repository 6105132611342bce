// Reads picture files back with Chromium's own decoders, which share no code with the writers.

import { inflateSync } from "node:zlib";

import { cellSet } from "./reference-life.js";

const TYPES = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" };

/**
 * Decodes a file in `page`, which must show a loopback origin because `ImageDecoder` needs a secure
 * context. Each frame has a `delayMs`, RGBA `data`, and a `colourAt(x, y)` that gives 0xrrggbb.
 */
export async function decode(page, bytes, format) {
  const { encoded, ...properties } = await page.evaluate(
    async ([base64, type]) => {
      const sources = [];
      let repeats;
      if (type === "image/svg+xml") {
        const image = Object.assign(new Image(), { src: `data:${type};base64,${base64}` });
        await image.decode();
        sources.push([image, image.width, image.height]);
      } else {
        const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        repeats = repetitionCount;
        for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          sources.push([image, image.displayWidth, image.displayHeight]);
        }
      }
      const [[, width, height]] = sources;
      const frames = [];
      for (const [source] of sources) {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(source, 0, 0);
        // Raw pixels would take far longer to leave the browser than they take to compress.
        const pixels = new Blob([context.getImageData(0, 0, width, height).data]).stream();
        const deflated = new Response(pixels.pipeThrough(new CompressionStream("deflate")));
        const reader = new FileReader();
        reader.readAsDataURL(await deflated.blob());
        await new Promise((resolve) => (reader.onload = resolve));
        frames.push({ rgba: reader.result.split(",")[1], delayMs: source.duration / 1000 });
        source.close?.();
      }
      return { width, height, repeats, encoded: frames };
    },
    [bytes.toString("base64"), TYPES[format]],
  );
  const { width, height } = properties;
  return {
    ...properties,
    frames: encoded.map(({ rgba, delayMs }) => {
      const data = inflateSync(Buffer.from(rgba, "base64"));
      const colourAt = (x, y) => data.readUIntBE(4 * (Math.floor(y) * width + Math.floor(x)), 3);
      return { width, height, delayMs, data, colourAt };
    }),
  };
}

/**
 * The set of square cells, `side` pixels wide, whose centre has `colour`. `left` and `top` place the
 * frame's corner on the board, in cells, and may be fractions.
 */
export function cellsIn({ width, height, colourAt }, colour, side, [left, top] = [0, 0]) {
  const found = [];
  for (let y = Math.round(top); (y + 0.5 - top) * side < height; y++) {
    for (let x = Math.round(left); (x + 0.5 - left) * side < width; x++) {
      if (colourAt((x + 0.5 - left) * side, (y + 0.5 - top) * side) === colour) found.push([x, y]);
    }
  }
  return cellSet(found);
}
