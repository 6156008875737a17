/** Work that takes a while, shows its progress and can be stopped. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { CallOptions } from "../engine/api.ts";

/** Something to do. It must end when its signal says so. */
export type Work<Value> = (options: Required<CallOptions>) => Promise<Value>;

/** Where a task stands. */
export type TaskState<Value> =
  | { readonly is: "idle" | "stopped" }
  | { readonly is: "running"; readonly doing: string }
  | { readonly is: "failed"; readonly message: string }
  | { readonly is: "done"; readonly value: Value };

/** One piece of work at a time: starting another stops the last. */
export interface Task<Value> {
  readonly state: TaskState<Value>;
  readonly start: (work: Work<Value>) => void;
  readonly stop: () => void;
  readonly reset: () => void;
  /** Starts it again, if it has no button of its own for that. */
  readonly retry?: () => void;
}

/** A task that is reset when one of its `subjects` changes, so that no stale result shows. */
export function useTask<Value>(subjects: readonly unknown[]): Task<Value> {
  const [state, setState] = useState<TaskState<Value>>({ is: "idle" });
  const running = useRef<AbortController | null>(null);

  function end(is: "idle" | "stopped"): void {
    running.current?.abort();
    setState({ is });
  }

  function start(work: Work<Value>): void {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const update = (next: TaskState<Value>): void => {
      if (!signal.aborted) setState(next);
    };
    const onProgress = (doing: string): void => update({ is: "running", doing });
    onProgress("working");
    work({ signal, onProgress }).then(
      (value) => update({ is: "done", value }),
      (error: unknown) => update({ is: "failed", message: (error as Error).message }),
    );
  }

  useLayoutEffect(() => (): void => end("idle"), subjects);
  return { state, start, stop: () => end("stopped"), reset: () => end("idle") };
}
