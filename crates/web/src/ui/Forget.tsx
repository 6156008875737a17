import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { forget, hasWork } from "../state/saved.ts";
import { useFocusRescue } from "./focus.ts";

interface Props {
  readonly label: string;
  readonly question: string;
  /** The puzzle to forget. Without it, all are forgotten. */
  readonly path?: string;
}

/** Clears what the user typed, after asking. */
export function Forget({ label, question, path }: Props): VNode {
  const [step, setStep] = useState<"idle" | "asking" | "cleared">("idle");
  const box = useFocusRescue<HTMLDivElement>(step);

  function clear(): void {
    forget(path);
    setStep("cleared");
  }

  return (
    <div class="row forget" ref={box} tabIndex={-1}>
      <span role="status">
        {step === "asking" && question}
        {step === "cleared" && !hasWork(path) && "Cleared."}
      </span>
      {step === "asking" && (
        <div class="row">
          <button type="button" onClick={() => setStep("idle")}>
            Keep
          </button>
          <button type="button" class="danger" onClick={clear}>
            Clear
          </button>
        </div>
      )}
      {step !== "asking" && hasWork(path) && (
        <button type="button" class="quiet" onClick={() => setStep("asking")}>
          {label}
        </button>
      )}
    </div>
  );
}
