/** The worker that holds one instance of one module. */

import { expose } from "comlink";

import * as bindings from "../../generated/advent.js";
import type { Picture } from "./api.ts";

/** Instantiates a module, which the bindings then call. */
function start(module: WebAssembly.Module): void {
  bindings.initSync({ module });
}

/** Draws a part, as plain data that can be sent from a worker. */
function draw(day: number, part: number, input: string | null): Picture | null {
  const picture = bindings.picture(day, part, input);
  if (picture === undefined) {
    return null;
  }
  const { width, height, pixels, legend } = picture;
  picture.free();
  return { width, height, legend, pixels: Uint8ClampedArray.from(pixels) };
}

const exposed = { ...bindings, start, draw };

/** What a worker can be asked. */
export type Exposed = typeof exposed;

expose(exposed);
