import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { partLabel, pathOf } from "../days.ts";
import { TextField } from "../editor/TextField.tsx";
import type { Report } from "../engine/api.ts";
import { engine } from "../engine/index.ts";
import { type Language, sandboxFor } from "../sandbox/index.ts";
import { saved } from "../state/saved.ts";
import { useTask } from "../state/task.ts";
import { Notice, Paragraphs } from "../ui/Notice.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { Fault } from "./Fault.tsx";
import type { Subject } from "./subject.ts";

const NAMES = { python: "Python", javascript: "JavaScript" };
const SECONDS = [3, 10, 30, 120];

function toneOf({ verdict }: Report): "good" | "warn" | "bad" {
  if (verdict === "agrees") return "good";
  return verdict === "unreadable" || verdict === "ignores-input" ? "warn" : "bad";
}

/** Runs the user's program until it goes wrong. The report stays while they mend it. */
export function Crosscheck({
  day,
  part,
  input,
  language,
}: Subject & { language: Language }): VNode {
  const source = saved(pathOf(day), language);
  const [isOnePart, setOnePart] = useState(false);
  const [seconds, setSeconds] = useState(10);
  const task = useTask<Report>([source === ""]);

  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The result lies below the editor, and often below the fold. Somebody who is typing stays put.
    if (task.state.is === "idle" || document.activeElement?.closest(".cm-editor")) return;
    result.current?.scrollIntoView({ block: "nearest" });
  }, [task.state.is]);

  function search(): void {
    task.start(async (options) => {
      if (source.trim() === "") throw new Error("Paste your program or open its file first.");
      const run = (await sandboxFor(language)).load(source, options);
      const request = { day, input, source, run, seconds, part: isOnePart ? part : undefined };
      return engine.crosscheck(request, options);
    });
  }

  return (
    <>
      <p class="soft">
        Your program runs here on input after input until it goes wrong. That input is then shrunk
        until you can work it by hand. Your own answers stay hidden.
      </p>
      <TextField
        path={pathOf(day)}
        field={language}
        language={language}
        label={`Your ${NAMES[language]} program`}
        placeholder="Paste it as it is. It may read standard input or any file, and should print its answers."
      />
      <div class="stack result" ref={result}>
        <div class="row wide">
          <button type="button" class="primary" onClick={search}>
            Find my bug
          </button>
          <label class="row">
            Search for
            <select value={seconds} onChange={(it) => setSeconds(Number(it.currentTarget.value))}>
              {SECONDS.map((option) => (
                <option value={option}>{option} s</option>
              ))}
            </select>
          </label>
          {day.parts.length > 1 && (
            <label class="row">
              <input type="checkbox" checked={isOnePart} onChange={() => setOnePart(!isOnePart)} />
              Only {partLabel(part)}
            </label>
          )}
        </div>
        <Outcome task={task}>
          {(report) => (
            <Notice tone={toneOf(report)} title={report.message}>
              <Paragraphs texts={report.notes} />
            </Notice>
          )}
        </Outcome>
        {task.state.is === "done" && <Fault {...task.state.value} />}
      </div>
    </>
  );
}
