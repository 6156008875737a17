/** Node's `process`. */

import { Buffer } from "buffer";
import { EventEmitter } from "events";

import { INPUT_PATH } from "../files.ts";
import type { Job, Stream } from "../protocol.ts";
import type { Reporter } from "../report.ts";
import { Readable } from "./streams.ts";

/** The folder in which the program lies and runs. */
export const FOLDER = "/advent/work";
/** The program's own path. */
export const PROGRAM = `${FOLDER}/main.js`;

/** What the worker needs to know of `process`. */
export type Process = EventEmitter & { exitCode: number };

const nanoseconds = (): number => Math.round(performance.now() * 1e6);

function hrtime([seconds, rest]: [number, number] = [0, 0]): [number, number] {
  const elapsed = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

/** The `process` of one run. */
export function createProcess(job: Job, reporter: Reporter): Process {
  const writable = (stream: Stream, fd: number): object => ({
    fd,
    write(text: string | Buffer): boolean {
      reporter.print(stream, text.toString());
      return true;
    },
  });
  const process = Object.assign(new EventEmitter(), { exitCode: 0 });
  return Object.assign(process, {
    argv: ["node", PROGRAM, ...(job.withArgument ? [INPUT_PATH] : [])],
    env: {},
    platform: "linux",
    stdin: new Readable(() => {
      reporter.read();
      return Buffer.from(job.input);
    }),
    stdout: writable("stdout", 1),
    stderr: writable("stderr", 2),
    cwd: () => FOLDER,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    nextTick: queueMicrotask.bind(self),
    exit(code: number = process.exitCode): never {
      reporter.exit(code, false);
      throw new Error("The program has ended.");
    },
  });
}
