import type { VNode } from "preact";

import { pathOf } from "../days.ts";
import { save, saved } from "../state/saved.ts";
import { Choice } from "../ui/Choice.tsx";
import { ByHand } from "./ByHand.tsx";
import { Crosscheck } from "./Crosscheck.tsx";
import type { Subject } from "./subject.ts";

const METHODS = [
  ["python", "Python"],
  ["javascript", "JavaScript"],
  ["hand", "By hand"],
] as const;

/** The ways to find a small input on which the user goes wrong. */
export function FindBug(subject: Subject): VNode {
  const path = pathOf(subject.day);
  const [method] = METHODS.find(([name]) => name === saved(path, "view method")) ?? METHODS[0];

  return (
    <>
      <Choice
        label="How to run your solution"
        options={METHODS}
        value={method}
        onChange={(name) => save(path, "view method", name)}
      />
      {method !== "hand" && <Crosscheck key={method} language={method} {...subject} />}
      <div class="stack" hidden={method !== "hand"}>
        <ByHand key={subject.part} {...subject} />
      </div>
    </>
  );
}
