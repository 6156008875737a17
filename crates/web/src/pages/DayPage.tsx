import type { VNode } from "preact";

import { dayLabel, findDay, pathOf } from "../days.ts";
import type { Day } from "../engine/api.ts";
import { DayInput } from "../input/DayInput.tsx";
import { linkTo } from "../state/route.ts";
import { save, saved } from "../state/saved.ts";
import { Check } from "../tools/Check.tsx";
import { Explain } from "../tools/Explain.tsx";
import { FindBug } from "../tools/FindBug.tsx";
import { Hints } from "../tools/Hints.tsx";
import { Solve } from "../tools/Solve.tsx";
import type { Subject } from "../tools/subject.ts";
import { Choice } from "../ui/Choice.tsx";
import { Forget } from "../ui/Forget.tsx";
import { Prose } from "../ui/Notice.tsx";
import { Tabs } from "../ui/Tabs.tsx";

const PARTS = [
  [1, "Part one"],
  [2, "Part two"],
] as const;

function Heading({ day }: { readonly day: Day }): VNode {
  const neighbours = [day.day - 1, day.day + 1].flatMap((it) => findDay({ ...day, day: it }) ?? []);
  return (
    <div class="day-heading">
      <span class="door lit" aria-hidden="true">
        {day.day}
      </span>
      <div>
        <h1 tabIndex={-1}>
          <span class="eyebrow">{dayLabel(day)}</span> {day.title}
        </h1>
        <p class="soft">
          <Prose text={day.summary} />
        </p>
      </div>
      <nav class="row wide" aria-label="Other puzzles">
        <a href={linkTo(day.event)}>All days</a>
        {neighbours.map((other) => (
          <a href={linkTo(pathOf(other))}>Day {other.day}</a>
        ))}
      </nav>
    </div>
  );
}

/** One puzzle: its input, and the kinds of help in order of how much they give away. */
export function DayPage({ day }: { readonly day: Day }): VNode {
  const path = pathOf(day);
  const text = saved(path, "input");
  const part = saved(path, "view part") === "2" ? 2 : 1;
  const subject: Subject = { day, part, input: text.trim() === "" ? null : text };
  const panels = {
    Check: <Check {...subject} />,
    Hints: <Hints key={part} {...subject} />,
    "Find my bug": <FindBug {...subject} />,
    Explain: <Explain {...subject} />,
    Solve: <Solve {...subject} />,
  };

  return (
    <>
      <Heading day={day} />
      <div class="desk">
        <section class="desk-input stack tight" aria-label="Input">
          <DayInput day={day} part={part} />
          <Forget
            path={path}
            label="Clear this day"
            question="Clear this day's input, answers and programs?"
          />
        </section>
        <section class="desk-help" aria-label="Help">
          {day.parts.length > 1 && (
            <div class="row spread part-bar">
              <h2>Where are you stuck?</h2>
              <Choice
                label="Part"
                options={PARTS}
                value={part}
                onChange={(chosen) => save(path, "view part", String(chosen))}
              />
            </div>
          )}
          <Tabs
            label="Kinds of help"
            panels={panels}
            selected={saved(path, "view tool")}
            onSelect={(name) => save(path, "view tool", name)}
          />
        </section>
      </div>
    </>
  );
}
