/** Runs Python programs. The first message is the address of Pyodide, and the others are jobs. */

import type * as Pyodide from "pyodide";

import { holdsInput, INPUT_PATH } from "../files.ts";
import type { Job, Stream } from "../protocol.ts";
import { refuse, Reporter } from "../report.ts";
import harness from "./harness.py?raw";

const TOO_DEEP = `RecursionError: the browser's stack is full.
It holds only a few hundred nested calls through @cache or a built-in function,
so a program that goes deeper on purpose may still be right.`;

interface Python {
  readonly pyodide: Pyodide.PyodideAPI;
  /** `run` in `harness.py`. */
  readonly run: (source: string, withArgument: boolean, skipsAssertions: boolean) => number;
}

/** A file in Emscripten's file system. */
interface FileNode {
  stream_ops: { read: (...values: unknown[]) => number };
}

type Config = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>;
type Instantiated = WebAssembly.WebAssemblyInstantiatedSource;

let python: Promise<Python>;
let reporter: Reporter | undefined;

function giveUp(error: unknown): never {
  refuse(`Python could not be started (${String(error)}).`);
  throw error;
}

// Pyodide waits for ever if this fails, and the real one needs the host to know the media type.
WebAssembly.instantiateStreaming = (response, imports): Promise<Instantiated> =>
  Promise.resolve(response)
    .then((download) => download.arrayBuffer())
    .then((bytes) => WebAssembly.instantiate(bytes, imports))
    .catch(giveUp);

async function start(indexURL: string): Promise<Python> {
  const load = (name: string): Promise<unknown> => import(/* @vite-ignore */ indexURL + name);
  const [{ loadPyodide }, { default: createPyodideModule }] = (await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(load),
  )) as [typeof Pyodide, { default: Config["createPyodideModule"] }];
  const pyodide = await loadPyodide({ indexURL, createPyodideModule });
  pyodide.setStdout(writer("stdout"));
  pyodide.setStderr(writer("stderr"));
  pyodide.registerJsModule("_host", { INPUT_PATH, holdsInput, refuse });
  pyodide.FS.writeFile("harness.py", harness);
  const run = pyodide.pyimport("harness.run") as Python["run"];
  watchInput(pyodide);
  return { pyodide, run };
}

/** Reports every read of the input as it happens, which a later time-out cannot undo. */
function watchInput({ FS }: Pyodide.PyodideAPI): void {
  const file = FS.lookupPath(INPUT_PATH, {}).node as unknown as FileNode;
  const { read } = file.stream_ops;
  file.stream_ops = {
    ...file.stream_ops,
    read(...values): number {
      reporter?.read();
      return read(...values);
    },
  };
}

function writer(stream: Stream): { write: (bytes: Uint8Array) => number } {
  const decoder = new TextDecoder();
  return {
    write(bytes): number {
      reporter?.print(stream, decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

function execute({ pyodide, run }: Python, job: Job): void {
  reporter = new Reporter();
  pyodide.FS.writeFile(INPUT_PATH, job.input);
  try {
    reporter.exit(run(job.source, job.withArgument, job.skipsAssertions), true);
  } catch (error) {
    // The interpreter itself has ended: by `os._exit`, or because the browser's stack ran out.
    const status = (error as { status?: number }).status;
    const complaint = error instanceof RangeError ? TOO_DEEP : String(error);
    if (status === undefined) reporter.print("stderr", `${complaint}\n`);
    reporter.exit(status ?? 1, false);
  }
}

self.onmessage = ({ data }: MessageEvent<string | Job>): void => {
  if (typeof data === "string") {
    python = start(data);
    return;
  }
  python.then((ready) => execute(ready, data)).catch(giveUp);
};
