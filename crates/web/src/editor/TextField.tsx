import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { MAX_INPUT_BYTES, type Place } from "../engine/api.ts";
import { engine } from "../engine/index.ts";
import type { Language } from "../sandbox/index.ts";
import { type Field, save, saved } from "../state/saved.ts";
import { useTask } from "../state/task.ts";
import { useFocusRescue } from "../ui/focus.ts";
import { Outcome } from "../ui/Outcome.tsx";
import type { Editor } from "./editor.ts";

const TOO_LARGE = `That is over ${MAX_INPUT_BYTES / 2 ** 20} MiB, far more than any puzzle needs, so it was not read.`;
const NO_EDITOR = "The editor could not be loaded. Check your connection, and reload the page.";

interface Props {
  /** Where the text is kept. Give the component a new `key` if either changes. */
  readonly path: string;
  readonly field: Field;
  readonly label: string;
  readonly placeholder: string;
  readonly language?: Language;
  readonly damage?: Place | null;
  /** Is given the editor, once that has loaded. */
  readonly editorRef?: RefObject<Editor | null>;
  /** More buttons for the bar. */
  readonly children?: ComponentChildren;
}

/** An editor for a saved text, which also takes a file that is chosen or dropped. */
export function TextField(props: Props): VNode {
  const { path, field, label, damage = null, editorRef } = props;
  const text = saved(path, field);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [isDropTarget, setDropTarget] = useState(false);
  const host = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const box = useFocusRescue<HTMLDivElement>(text === "");
  const loading = useTask<unknown>([text]);
  const complain = (message: string): void =>
    loading.start(() => Promise.reject(new Error(message)));

  useEffect(() => {
    let made: Editor | undefined;
    import("./editor.ts").then(
      ({ Editor }) => {
        if (!host.current) return;
        made = new Editor(host.current, saved(path, field), {
          ...props,
          onChange: (changed): void => save(path, field, changed),
          onOversize: (): void => complain(TOO_LARGE),
        });
        if (editorRef) editorRef.current = made;
        setEditor(made);
      },
      () => complain(NO_EDITOR),
    );
    return (): void => made?.destroy();
  }, []);
  useLayoutEffect(() => editor?.setText(text), [editor, text]);
  useLayoutEffect(() => editor?.mark(damage), [editor, damage]);

  function take(file: File | undefined): void {
    if (!file) return;
    loading.start(async (options) => {
      if (file.size > MAX_INPUT_BYTES) throw new Error(TOO_LARGE);
      const contents = await engine.decode(new Uint8Array(await file.arrayBuffer()), options);
      if (contents === "") throw new Error("That file is empty.");
      save(path, field, contents);
    });
  }

  return (
    <div>
      <div
        class={isDropTarget ? "field drop-target" : "field"}
        ref={box}
        tabIndex={-1}
        onDragOver={(event) => setDropTarget(event.dataTransfer?.types.includes("Files") ?? false)}
        onDragLeave={() => setDropTarget(false)}
        onDrop={(event) => {
          setDropTarget(false);
          take(event.dataTransfer?.files[0]);
        }}
      >
        <div class="field-bar row">
          <h2>{label}</h2>
          {props.children}
          <button type="button" class="quiet" onClick={() => picker.current?.click()}>
            Open a file
          </button>
          <input
            type="file"
            hidden
            ref={picker}
            onChange={({ currentTarget }) => {
              take(currentTarget.files?.[0]);
              currentTarget.value = "";
            }}
          />
        </div>
        <div class="field-text" ref={host} />
      </div>
      <Outcome task={loading} />
    </div>
  );
}
