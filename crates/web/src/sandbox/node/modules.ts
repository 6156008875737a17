/** The modules of Node that puzzle solutions use. */

import { md5 } from "@noble/hashes/legacy";
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import * as path from "pathe";

import { refuse } from "../report.ts";
import { assert } from "./assert.ts";
import type { Fs } from "./fs.ts";
import type { Process } from "./process.ts";
import { Lines, type LineSource } from "./streams.ts";

type Require = (name: string) => unknown;

/** Ends the check, since the program may well be right. */
function lack(what: string): never {
  const reason = `Your program uses ${what}, which is not here. The page runs one file, with the common parts of Node.`;
  refuse(reason);
  throw new Error(reason);
}

function createHash(algorithm: string): object {
  if (algorithm.toLowerCase() !== "md5") lack(algorithm);
  const state = md5.create();
  const hash = {
    update(text: string | Uint8Array): object {
      state.update(text);
      return hash;
    },
    digest(encoding?: BufferEncoding): Buffer | string {
      const bytes = Buffer.from(state.digest());
      return encoding ? bytes.toString(encoding) : bytes;
    },
  };
  return hash;
}

function promisify(work: (...values: unknown[]) => void): (...values: unknown[]) => unknown {
  return (...values) =>
    new Promise((resolve, reject) => {
      work(...values, (error: Error | null, value: unknown) => {
        if (error) reject(error);
        else resolve(value);
      });
    });
}

/** The `require` of one run. */
export function createRequire(fs: Fs, process: Process): Require {
  const readline = { createInterface: (source: LineSource): Lines => new Lines(source) };
  const modules = new Map<string, unknown>(
    Object.entries({
      assert,
      "assert/strict": assert,
      buffer: { Buffer },
      console,
      crypto: { createHash },
      events: EventEmitter,
      fs,
      "fs/promises": fs.promises,
      os: { EOL: "\n" },
      path: { ...path },
      perf_hooks: { performance },
      process,
      readline,
      "readline/promises": readline,
      url: { URL, fileURLToPath: (url: string | URL) => new URL(url).pathname },
      util: { format, inspect, promisify },
    }),
  );
  return (name) => modules.get(name.replace(/^node:/, "")) ?? lack(name);
}
