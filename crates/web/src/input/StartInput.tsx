import type { VNode } from "preact";

import { TextField } from "../editor/TextField.tsx";
import type { Recognition } from "../engine/api.ts";
import { engine } from "../engine/index.ts";
import { saved } from "../state/saved.ts";
import { Notice } from "../ui/Notice.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { useInspection } from "./inspect.ts";
import { isSound, Matches } from "./Matches.tsx";

/** Where an input is kept until its puzzle is known. */
export const START = "start";

const FITS = {
  example: "That is an example.",
  official: "That looks like an official input.",
  readable: "That is unlike official inputs, but it can be read.",
  damaged: "That looks like an official input with some damage.",
};

function Recognised({ matches, accident }: Recognition): VNode {
  const [best] = matches;
  if (!best) {
    return (
      <Notice tone="warn" title={accident ?? "That does not look like any puzzle's input."}>
        <p>If you know its day, pick that below. The page will say what is wrong with it.</p>
      </Notice>
    );
  }
  return (
    <Notice tone={isSound(best) ? "good" : "warn"} title={FITS[best.fit]}>
      {matches.length > 1 && <p>It fits {matches.length} puzzles. Which is yours?</p>}
      <Matches matches={matches} from={START} />
    </Notice>
  );
}

/** Takes any input, and finds its puzzle. */
export function StartInput(): VNode {
  const input = saved(START, "input");
  const task = useInspection(input, (options) => engine.recognise(input, options));
  return (
    <div class="start-input">
      <TextField
        path={START}
        field="input"
        label="Your puzzle input"
        placeholder="Paste it here, or drop its file. The page works out which day it is."
      />
      <Outcome task={task}>{(recognition) => <Recognised {...recognition} />}</Outcome>
    </div>
  );
}
