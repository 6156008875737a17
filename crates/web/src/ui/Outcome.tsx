import type { ComponentChildren, VNode } from "preact";

import type { Task } from "../state/task.ts";
import { useFocusRescue } from "./focus.ts";
import { Notice } from "./Notice.tsx";

interface Props<Value> {
  readonly task: Task<Value>;
  /** Shows the result. A screen reader reads it out, so it should be short. */
  readonly children?: (value: Value) => ComponentChildren;
}

/** A task's progress and its Stop button, and then what came of it. */
export function Outcome<Value>({ task: { state, stop, retry }, children }: Props<Value>): VNode {
  const box = useFocusRescue<HTMLDivElement>(state.is);
  const again = retry && (
    <button type="button" onClick={retry}>
      Try again
    </button>
  );
  return (
    <div class="outcome" ref={box} tabIndex={-1}>
      {state.is === "running" && (
        <div class="progress">
          <span class="spinner" role="progressbar" aria-label={state.doing} />
          <span class="doing">{state.doing}…</span>
          <button type="button" onClick={stop}>
            Stop
          </button>
        </div>
      )}
      <div role="status" class="stack">
        {state.is === "running" && <span class="unseen">Working.</span>}
        {state.is === "stopped" && (
          <Notice tone="plain" title="Stopped.">
            {again}
          </Notice>
        )}
        {state.is === "failed" && (
          <Notice tone="warn" title={state.message}>
            {again}
          </Notice>
        )}
        {state.is === "done" && children?.(state.value)}
      </div>
    </div>
  );
}
