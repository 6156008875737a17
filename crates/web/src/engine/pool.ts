/** Lends out workers, one to a call, so that stopping a call can end its worker. */

import { type Endpoint, type Remote, wrap } from "comlink";

import { type CallOptions, EngineError, type EventName } from "./api.ts";
import type { Exposed } from "./worker.ts";

/** How many workers are kept for later calls. Each holds the most memory that it ever needed. */
const MAX_IDLE = 3;

/** The event whose module does the work that needs no puzzle, since it is the smallest. */
export const ANY_EVENT: EventName = "practice";

/** A module's functions, as they are called from outside its worker. */
export type Module = Remote<Exposed>;

/** A worker that runs `worker.ts`. */
export interface Thread {
  readonly endpoint: Endpoint;
  /** Rejects if the worker cannot start, or dies. */
  readonly failure: Promise<never>;
  terminate(): void;
}

/** What differs between a browser and Node. */
export interface Host {
  compile(event: EventName): Promise<WebAssembly.Module>;
  spawn(): Thread;
}

/** A worker that has one event's module, and one caller at a time. */
export class Lease {
  readonly event: EventName;
  readonly #thread: Thread;
  readonly #module: Module;
  readonly #ended = new AbortController();

  constructor(event: EventName, thread: Thread) {
    this.event = event;
    this.#thread = thread;
    this.#module = wrap<Exposed>(thread.endpoint);
  }

  /** Whether the worker is gone. */
  get isEnded(): boolean {
    return this.#ended.signal.aborted;
  }

  /** Does some work, and ends the worker if that is stopped or crashes. */
  async call<T>(work: (module: Module) => Promise<T>, { signal }: CallOptions = {}): Promise<T> {
    try {
      this.#ended.signal.throwIfAborted();
      const working = unlessStopped(this.#ended.signal, this.#thread.failure, work(this.#module));
      return await unlessStopped(signal, working);
    } catch (thrown) {
      if (typeof thrown === "string" && signal?.aborted !== true) {
        throw new EngineError("refused", thrown);
      }
      this.end();
      signal?.throwIfAborted();
      throw thrown instanceof EngineError ? thrown : crash(thrown);
    }
  }

  /** Ends the worker, and any call that is under way. */
  end(): void {
    this.#thread.terminate();
    this.#ended.abort(new EngineError("refused", "That check is over."));
  }
}

/** The workers, and the compiled modules that they share. */
export class Pool {
  readonly #host: Host;
  readonly #compiled = new Map<EventName, Promise<WebAssembly.Module>>();
  #idle: Lease[] = [];

  constructor(host: Host) {
    this.#host = host;
  }

  /** Does some work with an event's module. */
  async call<T>(
    event: EventName,
    work: (module: Module) => Promise<T>,
    options?: CallOptions,
  ): Promise<T> {
    const lease = await this.lease(event, options);
    try {
      return await lease.call(work, options);
    } finally {
      this.#keep(lease);
    }
  }

  /** Takes a worker, which the caller has to end. */
  async lease(event: EventName, options: CallOptions = {}): Promise<Lease> {
    options.signal?.throwIfAborted();
    const idle = this.#idle.find((lease) => lease.event === event);
    if (idle !== undefined) {
      this.#idle = this.#idle.filter((lease) => lease !== idle);
      return idle;
    }
    const compiled = await unlessStopped(options.signal, this.#compile(event, options));
    const lease = new Lease(event, this.#host.spawn());
    await lease.call((module) => module.start(compiled), options);
    return lease;
  }

  #keep(lease: Lease): void {
    if (!lease.isEnded) {
      this.#idle.push(lease);
    }
    if (this.#idle.length > MAX_IDLE) {
      this.#idle.shift()?.end();
    }
  }

  async #compile(event: EventName, { onProgress }: CallOptions): Promise<WebAssembly.Module> {
    onProgress?.(event === ANY_EVENT ? "loading" : `loading ${event}`);
    const compiling = this.#compiled.get(event) ?? this.#host.compile(event);
    this.#compiled.set(event, compiling);
    try {
      return await compiling;
    } catch (thrown) {
      this.#compiled.delete(event);
      const message = `A part of the page could not be loaded (${reasonOf(thrown)}). Try again.`;
      throw new EngineError("unavailable", message);
    }
  }
}

/** The first of some promises to settle, unless the signal comes sooner. */
export async function unlessStopped<T>(
  signal: AbortSignal | undefined,
  ...work: Promise<T>[]
): Promise<T> {
  const listening = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    const stop = (): void => reject(signal?.reason as Error);
    signal?.addEventListener("abort", stop, { signal: listening.signal });
    if (signal?.aborted === true) {
      stop();
    }
  });
  try {
    return await Promise.race([stopped, ...work]);
  } finally {
    listening.abort();
  }
}

function crash(thrown: unknown): EngineError {
  const message = `advent crashed or ran out of memory on this input (${reasonOf(thrown)}).`;
  return new EngineError("crashed", message);
}

function reasonOf(thrown: unknown): string {
  return (thrown instanceof Error ? thrown.message : String(thrown)).replaceAll("\n", " ");
}
