import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

import type { Day } from "../engine/api.ts";

interface Props {
  readonly day: Day;
  readonly label: string;
  readonly answer: string;
  readonly onInput: (answer: string) => void;
  readonly onSubmit: () => void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** A field for an answer. It has several lines for a puzzle whose answer is a board. */
export function AnswerForm({ day, label, answer, onInput, onSubmit, children }: Props): VNode {
  const id = useId();
  const isBoard = day.examples.some(({ answers }) => answers.some((it) => it?.includes("\n")));
  const field = {
    id,
    value: answer,
    required: true,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    onInput: (event: { currentTarget: { value: string } }): void =>
      onInput(event.currentTarget.value),
  };

  return (
    <form
      class="answer-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <label for={id}>{label}</label>
      <div class="row">
        {isBoard ? <textarea rows={5} {...field} /> : <input type="text" {...field} />}
        <button class="primary">Check</button>
        {children}
      </div>
    </form>
  );
}
