import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly tone: "good" | "bad" | "warn" | "plain";
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** A verdict or a message. Its tone shows in a sign as well as in its colour. */
export function Notice({ tone, title, children }: Props): VNode {
  return (
    <div class={`notice ${tone}`}>
      <p class="notice-title">
        <Prose text={title} />
      </p>
      {children}
    </div>
  );
}

/** A sentence of the engine's, in which backticks mark code. It stays text. */
export function Prose({ text }: { readonly text: string }): VNode {
  const pieces = text.split(/`([^`\n]+)`/);
  return <>{pieces.map((piece, index) => (index % 2 === 1 ? <code>{piece}</code> : piece))}</>;
}

/** A paragraph for each sentence that there is. */
export function Paragraphs({ texts }: { readonly texts: readonly (string | null)[] }): VNode {
  const paragraph = (text: string | null): VNode | null =>
    text ? (
      <p>
        <Prose text={text} />
      </p>
    ) : null;
  return <>{texts.map(paragraph)}</>;
}
