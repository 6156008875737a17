/** Node's `fs`, in which any file that the program has not written holds the input. */

import { Buffer } from "buffer";

import { holdsInput } from "../files.ts";
import type { Reporter } from "../report.ts";
import { Lines, Readable } from "./streams.ts";
import { later } from "./timers.ts";

type Path = string | number | URL;
type Options = BufferEncoding | { encoding?: BufferEncoding } | undefined;
type Callback = (error: unknown, value?: unknown) => void;

/** What the worker needs to know of `fs`. */
export interface Fs {
  readonly promises: object;
}

function encodingOf(options: Options): BufferEncoding | undefined {
  return typeof options === "string" ? options : options?.encoding;
}

/** The form of a function that returns a promise. */
function promising<Values extends unknown[]>(
  work: (...values: Values) => unknown,
): (...values: Values) => Promise<unknown> {
  return (...values) => Promise.resolve().then(() => work(...values));
}

/** The form of a function that takes a callback last. */
function callingBack(work: (...values: never[]) => unknown): (...values: unknown[]) => void {
  return (...values) => {
    const callback = values.pop() as Callback;
    promising(work)(...(values as never[])).then(
      (value) => later(() => callback(null, value)),
      (error: unknown) => later(() => callback(error)),
    );
  };
}

/** The `fs` of one run. */
export function createFs(input: Uint8Array, reporter: Reporter): Fs {
  const written = new Map<string, string>();
  const existsSync = (path: Path): boolean => written.has(String(path)) || holdsInput(String(path));

  function contents(path: Path): Buffer {
    const text = written.get(String(path));
    if (text !== undefined) return Buffer.from(text);
    if (!existsSync(path)) {
      const message = `ENOENT: no such file or directory, open '${String(path)}'`;
      throw Object.assign(new Error(message), { code: "ENOENT" });
    }
    reporter.read();
    return Buffer.from(input);
  }

  function readFileSync(path: Path, options?: Options): Buffer | string {
    const encoding = encodingOf(options);
    return encoding ? contents(path).toString(encoding) : contents(path);
  }

  function createReadStream(path: Path, options?: Options): Readable {
    return new Readable(() => contents(path), encodingOf(options));
  }

  function writeFileSync(path: Path, text: string | Buffer): void {
    if (path === 1 || path === "/dev/stdout") reporter.print("stdout", text.toString());
    else written.set(String(path), text.toString());
  }

  function open(path: Path): object {
    return {
      readFile: promising((options?: Options) => readFileSync(path, options)),
      readLines: () => new Lines(createReadStream(path)),
      createReadStream: (options?: Options) => createReadStream(path, options),
      close: () => Promise.resolve(),
    };
  }

  const promises = {
    readFile: promising(readFileSync),
    writeFile: promising(writeFileSync),
    open: promising(open),
  };
  const callbacks = { readFile: callingBack(readFileSync), writeFile: callingBack(writeFileSync) };
  const direct = { existsSync, readFileSync, createReadStream, writeFileSync };
  return { ...direct, ...callbacks, promises };
}
