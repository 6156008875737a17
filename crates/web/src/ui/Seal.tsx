import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

import { useTask, type Work } from "../state/task.ts";
import { useFocusRescue } from "./focus.ts";
import { Outcome } from "./Outcome.tsx";

interface Props<Value> {
  readonly title: string;
  /** What opening it gives away. */
  readonly warning: string;
  /** The ways to open it, by the labels of their buttons. */
  readonly openers: Readonly<Record<string, Work<Value>>>;
  /** It closes again when one of these changes. */
  readonly subjects: readonly unknown[];
  readonly children: (value: Value) => ComponentChildren;
}

/** A spoiler, which is not even worked out until the user asks for it. */
export function Seal<Value>({ title, warning, openers, subjects, children }: Props<Value>): VNode {
  const task = useTask<Value>(subjects);
  const { state } = task;
  const isOpen = state.is === "done";
  const box = useFocusRescue<HTMLElement>(isOpen);
  const id = useId();

  return (
    <section class={isOpen ? "seal open" : "seal"} aria-labelledby={id} ref={box} tabIndex={-1}>
      <div class="row spread">
        <h2 id={id}>{title}</h2>
        {isOpen && (
          <button type="button" class="quiet" onClick={task.reset}>
            Hide
          </button>
        )}
      </div>
      {isOpen ? (
        children(state.value)
      ) : (
        <>
          <p class="soft">{warning}</p>
          <div class="row">
            {Object.entries(openers).map(([label, work]) => (
              <button type="button" onClick={() => task.start(work)}>
                {label}
              </button>
            ))}
          </div>
          <Outcome task={task} />
        </>
      )}
    </section>
  );
}
