import type { VNode } from "preact";

import { partLabel } from "../days.ts";
import type { Evidence, Report } from "../engine/api.ts";
import { Listing } from "../ui/Listing.tsx";
import { Paragraphs } from "../ui/Notice.tsx";

interface AnswersProps {
  /** The right answers, each with its label. */
  readonly right: readonly (readonly [string, string])[];
  readonly given: string | null;
}

/** The right answers beside the user's. */
export function Answers({ right, given }: AnswersProps): VNode {
  return (
    <dl class="answers">
      {right.map(([label, answer]) => (
        <div class="right">
          <dt>{label}</dt>
          <dd>{answer}</dd>
        </div>
      ))}
      {given !== null && (
        <div>
          <dt>Yours</dt>
          <dd>{given}</dd>
        </div>
      )}
    </dl>
  );
}

/** Our working on a small input, folded away since it shows the method. */
export function FoldedWorking({ text }: { readonly text: string }): VNode {
  return (
    <details>
      <summary>Our working on this input (shows the method)</summary>
      <Listing label="Steps" text={text} />
    </details>
  );
}

function rightAnswers({ expected, part }: Evidence): [string, string][] {
  return expected
    .filter((it) => part === null || it.part === part)
    .map((it) => [`Right for ${partLabel(it.part)}`, it.answer]);
}

/** What a crosscheck found: the small input, the answers, and what the program printed. */
export function Fault({ evidence, stdout, stderr }: Report): VNode {
  return (
    <>
      {evidence && <Listing label="The input" text={evidence.input} fileName="small-input.txt" />}
      {evidence && !evidence.isSecret && (
        <Answers right={rightAnswers(evidence)} given={evidence.got} />
      )}
      {evidence && <Paragraphs texts={[...evidence.mistakes, evidence.advice]} />}
      {stderr && <Listing label="The end of its errors" text={stderr} />}
      {stdout && <Listing label="The end of its output" text={stdout} />}
      {evidence && (
        <div class="soft stack tight">
          <Paragraphs texts={evidence.background} />
        </div>
      )}
      {evidence?.working && <FoldedWorking text={evidence.working} />}
    </>
  );
}
