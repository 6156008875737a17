import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { partLabel } from "../days.ts";
import { engine } from "../engine/index.ts";
import { useTask } from "../state/task.ts";
import { useFocusRescue } from "../ui/focus.ts";
import { Prose } from "../ui/Notice.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import type { Subject } from "./subject.ts";

/** A part's hints, one for each time of asking. Give it a new `key` for another part. */
export function Hints({ day, part }: Subject): VNode {
  const task = useTask<readonly string[]>([]);
  const [count, setCount] = useState(1);
  const hints = task.state.is === "done" ? task.state.value : null;
  const isLast = hints !== null && count >= hints.length;
  const box = useFocusRescue<HTMLDivElement>(isLast);

  function showNext(): void {
    if (hints) setCount(count + 1);
    else task.start((options) => engine.hints(day, part, options));
  }

  return (
    <>
      <p class="soft">
        Each hint gives away more than the last, so try the puzzle again after each one.
      </p>
      <ol class="hints" aria-live="polite">
        {hints?.slice(0, count).map((hint) => (
          <li>
            <p>
              <Prose text={hint} />
            </p>
          </li>
        ))}
      </ol>
      <div ref={box} tabIndex={-1}>
        {isLast ? (
          <p class="soft">That was the last hint. “Explain” has the whole method.</p>
        ) : (
          <button type="button" class={hints ? "" : "primary"} onClick={showNext}>
            {hints
              ? `Show hint ${count + 1} of ${hints.length}`
              : `Show the first hint for ${partLabel(part)}`}
          </button>
        )}
        <Outcome task={task} />
      </div>
    </>
  );
}
