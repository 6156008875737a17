import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { dayLabel, pathOf } from "../days.ts";
import type { Editor } from "../editor/editor.ts";
import { TextField } from "../editor/TextField.tsx";
import type { CallOptions, Day, Match, Part, Place, Reading } from "../engine/api.ts";
import { engine } from "../engine/index.ts";
import { save, saved } from "../state/saved.ts";
import { Notice, Paragraphs } from "../ui/Notice.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { useInspection } from "./inspect.ts";
import { isSound, Matches } from "./Matches.tsx";
import { START } from "./StartInput.tsx";

/** Other puzzles that an input fits better. */
async function betterDays(day: Day, input: string, options: CallOptions): Promise<Match[]> {
  const { matches } = await engine.recognise(input, options);
  if (matches.some((match) => pathOf(match) === pathOf(day))) return [];
  return matches.filter(isSound);
}

interface VerdictProps {
  readonly day: Day;
  readonly reading: Reading;
  readonly goTo: (place: Place) => void;
}

function Verdict({ day, reading, goTo }: VerdictProps): VNode {
  if (!reading.ok) {
    const { message, place, hint } = reading.damage;
    return (
      <Notice tone="bad" title={`This cannot be read as ${dayLabel(day)}.`}>
        <Paragraphs texts={[message, hint]} />
        {place && (
          <button type="button" onClick={() => goTo(place)}>
            Go to line {place.line}, column {place.column}
          </button>
        )}
      </Notice>
    );
  }
  const fine = reading.isExample ? "This is an example." : "This input is in good order.";
  return (
    <Notice tone={reading.warning ? "warn" : "good"} title={reading.warning ?? fine}>
      <Paragraphs texts={reading.notes} />
      {reading.brokenPromise && (
        <details>
          <summary>How it differs from official inputs (may spoil the puzzle)</summary>
          <Paragraphs texts={[reading.brokenPromise]} />
        </details>
      )}
    </Notice>
  );
}

/** A puzzle's input, and what is wrong with it if anything is. */
export function DayInput({ day, part }: { readonly day: Day; readonly part: Part }): VNode {
  const path = pathOf(day);
  const input = saved(path, "input");
  const editor = useRef<Editor>(null);
  const task = useInspection(input, (options) => engine.read(day, input, options));
  const reading = task.state.is === "done" ? task.state.value : null;
  const isDoubtful = reading !== null && (!reading.ok || reading.warning !== null);
  const search = useInspection(isDoubtful ? input : "", (it) => betterDays(day, input, it));
  const others = search.state.is === "done" ? search.state.value : [];

  // If another day's input is pasted over this day's and then moved on, this day's comes back.
  const lastSound = useRef("");
  useEffect(() => {
    if (input === "") lastSound.current = "";
  }, [input]);
  useEffect(() => {
    if (reading && !isDoubtful) lastSound.current = input;
  }, [reading]);

  const example = day.examples.find(({ answers }) => answers[part - 1] !== null);
  const pasted = saved(START, "input");
  const offer = (label: string, text: string | undefined): VNode | null =>
    input === "" && text ? (
      <button type="button" class="quiet" onClick={() => save(path, "input", text)}>
        {label}
      </button>
    ) : null;

  return (
    <div>
      <TextField
        path={path}
        field="input"
        label="Your input"
        placeholder="Paste it here, or drop its file."
        damage={reading && !reading.ok ? reading.damage.place : null}
        editorRef={editor}
      >
        {offer("Use what I pasted", pasted)}
        {offer("Use an example", example?.input)}
      </TextField>
      <Outcome task={task}>
        {(found) =>
          others.length === 0 && (
            <Verdict day={day} reading={found} goTo={(place) => editor.current?.goTo(place)} />
          )
        }
      </Outcome>
      <Outcome task={search}>
        {() =>
          others.length > 0 && (
            <Notice tone="warn" title="This looks like another day's input.">
              <Matches matches={others} from={path} leaves={lastSound.current} />
            </Notice>
          )
        }
      </Outcome>
    </div>
  );
}
