/** JavaScript as Node runs it. Every run gets a new worker, so nothing is left of the last. */

import { transform } from "sucrase";

import { Sandbox } from "../sandbox.ts";
import NodeWorker from "./worker.ts?worker&inline";

/** Turns a module into a script with the same line numbers. A script stays as it is. */
function asScript(source: string): string {
  try {
    const { code } = transform(source, { transforms: ["imports"], disableESTransforms: true });
    return code
      .replace(/^#!.*/, "")
      .replace('"use strict";', "")
      .replaceAll(/\bimport\.meta\b/g, "import_meta");
  } catch (cause) {
    const fault = (cause as Error).message.replace(/\((\d+):(\d+)\)$/, "at line $1, column $2");
    throw new Error(`That is not valid JavaScript: ${fault}.`, { cause });
  }
}

/** The sandbox for JavaScript. */
export const sandbox = new Sandbox({
  starting: null,
  start: (): Worker => new NodeWorker(),
  prepare: asScript,
});
