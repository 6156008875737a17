import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A longer text is cut short on the page. Copying and saving give all of it. */
const SHOWN_LENGTH = 50_000;

interface Props {
  readonly label: string;
  readonly text: string;
  /** With this, the text can be copied, and saved under this name. */
  readonly fileName?: string;
}

function download(text: string, fileName: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Text in a fixed-width font, such as an input or a program's output. */
export function Listing({ label, text, fileName }: Props): VNode {
  const [copyLabel, setCopyLabel] = useState("Copy");
  useEffect(() => setCopyLabel("Copy"), [text]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopyLabel("Copied");
    } catch {
      setCopyLabel("Cannot copy");
    }
  }

  return (
    <figure class="listing">
      <figcaption class="row">
        <span>{label}</span>
        {fileName && (
          <>
            <button type="button" class="quiet" aria-live="polite" onClick={() => void copy()}>
              {copyLabel}
            </button>
            <button type="button" class="quiet" onClick={() => download(text, fileName)}>
              Save
            </button>
          </>
        )}
      </figcaption>
      <pre tabIndex={0}>
        {text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text}
      </pre>
    </figure>
  );
}
