import type { VNode } from "preact";

import { partLabel, pathOf } from "../days.ts";
import type { Judgement } from "../engine/api.ts";
import { engine } from "../engine/index.ts";
import { save, saved } from "../state/saved.ts";
import { useTask } from "../state/task.ts";
import { Notice, Paragraphs } from "../ui/Notice.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { AnswerForm } from "./AnswerForm.tsx";
import { required, type Subject } from "./subject.ts";

const NO_KNOWN_MISTAKE =
  "No mistake that we know of gives that answer. “Find my bug” looks for a small input on which you go wrong.";

/** Judges an answer, without showing the right one. */
export function Check({ day, part, input }: Subject): VNode {
  const field = `answer ${part}` as const;
  const answer = saved(pathOf(day), field);
  const task = useTask<Judgement>([part, input, answer]);
  const check = (): void =>
    task.start(async (options) => engine.check(day, part, required(input), answer, options));

  return (
    <>
      <p class="soft">
        Find out if an answer is too high or too low, and whether a classic mistake explains it.
        There is no waiting, and the right answer stays hidden.
      </p>
      <div>
        <AnswerForm
          day={day}
          label={`Your answer to ${partLabel(part)}`}
          answer={answer}
          onInput={(text) => save(pathOf(day), field, text)}
          onSubmit={check}
        />
        <Outcome task={task}>
          {({ verdict, sentence, mistakes }) => (
            <Notice tone={verdict === "right" ? "good" : "bad"} title={sentence}>
              {verdict !== "right" && (
                <Paragraphs texts={mistakes.length > 0 ? mistakes : [NO_KNOWN_MISTAKE]} />
              )}
            </Notice>
          )}
        </Outcome>
      </div>
    </>
  );
}
