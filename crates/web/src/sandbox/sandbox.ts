/** Runs the user's program in a worker, within limits of time and output. */

import { MAX_OUTPUT_BYTES, type Offer, type Run } from "../engine/api.ts";
import type { Job, Message } from "./protocol.ts";

/** How much of the end of standard error is kept. */
const STDERR_LENGTH = 4096;

/** How programs in one language are run. */
export interface Runtime {
  /** What to say while a new worker starts, if that takes a while. */
  readonly starting: string | null;
  /** Starts a worker. It must come from a `blob:` URL, to inherit the page's security policy. */
  start(): Worker;
  /** The source as the worker takes it. It throws if there is no running it. */
  prepare(source: string): string;
}

/** A program that is ready to be run on one input after another. */
export type Program = (offer: Offer) => Promise<Run>;

/** How the runs of a program are stopped and followed. */
export interface Supervision {
  readonly signal: AbortSignal;
  readonly onProgress: (doing: string) => void;
}

/** Runs programs of one language, and keeps a worker for as long as it can be used again. */
export class Sandbox {
  private readonly runtime: Runtime;
  private idle: Worker | undefined;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Readies a program. If its first run reads nothing, it is tried with a path as argument. */
  load(text: string, supervision: Supervision): Program {
    const source = this.runtime.prepare(text);
    let needsArgument: boolean | undefined;

    return async ({ input, skipsAssertions, limitMilliseconds }) => {
      const attempt = (withArgument: boolean): Promise<Run> =>
        this.run({ source, input, skipsAssertions, withArgument }, limitMilliseconds, supervision);
      if (needsArgument !== undefined) return attempt(needsArgument);

      const plain = await attempt(false);
      const retry = plain.readInput || plain.ending.kind !== "exited" ? null : await attempt(true);
      needsArgument = retry?.readInput ?? false;
      return retry?.readInput ? retry : plain;
    };
  }

  private run(job: Job, limit: number, { signal, onProgress }: Supervision): Promise<Run> {
    signal.throwIfAborted();
    if (!this.idle && this.runtime.starting) onProgress(this.runtime.starting);
    const worker = this.idle ?? this.runtime.start();
    this.idle = undefined;

    return new Promise((resolve, reject) => {
      const seen = { stdout: "", stderr: "", readInput: false };
      let printed = 0;
      let startedAt = 0;
      let timer: number | undefined;

      const release = (isReusable: boolean): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        worker.onmessage = worker.onerror = null;
        if (isReusable && !this.idle) this.idle = worker;
        else worker.terminate();
      };
      const finish = (ending: Run["ending"], isReusable = false): void => {
        release(isReusable);
        resolve({ ...seen, ending, milliseconds: performance.now() - startedAt });
      };
      const fail = (error: Error): void => {
        release(false);
        reject(error);
      };
      const stop = (): void => fail(signal.reason as Error);

      signal.addEventListener("abort", stop);
      worker.onerror = (): void => fail(new Error("The browser could not run the program."));
      worker.onmessage = ({ data }: MessageEvent<Message>): void => {
        switch (data.kind) {
          case "started":
            startedAt = performance.now();
            timer = window.setTimeout(() => finish({ kind: "timed-out" }), limit);
            break;
          case "read":
            seen.readInput = true;
            break;
          case "printed":
            printed += data.text.length;
            if (printed > MAX_OUTPUT_BYTES) finish({ kind: "flooded" });
            else if (data.stream === "stdout") seen.stdout += data.text;
            else seen.stderr = (seen.stderr + data.text).slice(-STDERR_LENGTH);
            break;
          case "exited":
            finish({ kind: "exited", code: data.code }, data.isReusable);
            break;
          case "unsupported":
            fail(new Error(data.reason));
        }
      };
      worker.postMessage(job);
    });
  }
}
