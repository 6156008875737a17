import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { partLabel } from "../days.ts";
import type { ByHand as Session, Turn } from "../engine/api.ts";
import { engine } from "../engine/index.ts";
import { useTask } from "../state/task.ts";
import { useFocusRescue } from "../ui/focus.ts";
import { Listing } from "../ui/Listing.tsx";
import { Notice, Paragraphs } from "../ui/Notice.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { AnswerForm } from "./AnswerForm.tsx";
import { Answers, FoldedWorking } from "./Fault.tsx";
import type { Subject } from "./subject.ts";

/** A turn, with the input and the answer that its mark is about. */
interface Step extends Turn {
  readonly asked?: string;
  readonly given?: string;
}

function Miss({ mark, asked = "", given = "" }: Step): VNode | null {
  if (!mark || mark.verdict === "right") return null;
  return (
    <>
      <Listing label="The input that went wrong" text={asked} fileName="small-input.txt" />
      <Answers right={[["Right answer", mark.expected]]} given={given} />
      <FoldedWorking key={asked} text={mark.working} />
    </>
  );
}

/** Asks what the user's method gives on small inputs. Give it a new `key` for another part. */
export function ByHand({ day, part, input }: Subject): VNode {
  const task = useTask<Step>([]);
  const [session, setSession] = useState<Session | null>(null);
  const [answer, setAnswer] = useState("");
  const step = task.state.is === "done" ? task.state.value : null;
  const question = step?.question;
  const box = useFocusRescue<HTMLDivElement>(task.state);
  useEffect(() => (): void => session?.close(), [session]);

  function begin(): void {
    task.start(async (options) => {
      const begun = await engine.byHand(day, part, input, options);
      setSession(begun);
      return begun.first;
    });
  }

  function reply(given: string | null): void {
    if (!session || !question) return;
    setAnswer("");
    task.start(async (options) => {
      const turn = await session.reply(given, options);
      return { ...turn, asked: question.input, given: given ?? "" };
    });
  }

  function finish(last: Step): void {
    setSession(null);
    task.start(() => Promise.resolve({ mark: null, question: null, summary: last.summary }));
  }

  return (
    <div class="stack" ref={box} tabIndex={-1}>
      <p class="soft">
        For any other language, a spreadsheet or paper. You get one small input at a time, and say
        what your solution gives for {partLabel(part)}.
      </p>
      <Outcome task={task}>
        {({ mark, question: next, summary }) => (
          <>
            {mark && (
              <Notice tone={mark.verdict === "right" ? "good" : "bad"} title={mark.sentence}>
                <Paragraphs texts={mark.mistakes} />
              </Notice>
            )}
            {!next && <Notice tone="plain" title={summary} />}
          </>
        )}
      </Outcome>
      {step && <Miss {...step} />}
      {question ? (
        <div class="question stack">
          <Listing
            label={`Input ${question.number}: ${question.origin}`}
            text={question.input}
            fileName={`input-${question.number}.txt`}
          />
          <AnswerForm
            day={day}
            label={`What do you get for input ${question.number}?`}
            answer={answer}
            onInput={setAnswer}
            onSubmit={() => reply(answer)}
          >
            <button type="button" onClick={() => reply(null)}>
              Skip
            </button>
            <button type="button" onClick={() => finish(step)}>
              Finish
            </button>
          </AnswerForm>
        </div>
      ) : (
        task.state.is !== "running" && (
          <button type="button" class="primary" onClick={begin}>
            {step ? "Start again" : "Give me an input"}
          </button>
        )
      )}
    </div>
  );
}
