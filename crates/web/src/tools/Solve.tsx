import type { VNode } from "preact";

import { partLabel } from "../days.ts";
import { engine } from "../engine/index.ts";
import { Notice } from "../ui/Notice.tsx";
import { Seal } from "../ui/Seal.tsx";
import { required, type Subject } from "./subject.ts";

function duration(milliseconds: number): string {
  if (milliseconds < 1) return "under a millisecond";
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

/** The answer itself, for whoever asks. */
export function Solve({ day, part, input }: Subject): VNode {
  return (
    <Seal
      title={`The answer to ${partLabel(part)}`}
      warning="This is the real answer for your input. If you only want to know whether yours is right, use “Check”."
      openers={{
        "Show the answer": async (options) => engine.solve(day, part, required(input), options),
      }}
      subjects={[part, input]}
    >
      {(solution) =>
        solution.ok ? (
          <>
            <pre class={solution.answer.includes("\n") ? "answer board" : "answer"} tabIndex={0}>
              {solution.answer}
            </pre>
            <p class="soft">Solved in {duration(solution.milliseconds)}.</p>
          </>
        ) : (
          <Notice tone="warn" title={solution.reason} />
        )
      }
    </Seal>
  );
}
