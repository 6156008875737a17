/** CodeMirror, behind the few operations that the page needs. It is loaded after the first paint. */

import { history, historyKeymap, insertNewline, defaultKeymap } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, StateEffect } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";

import { MAX_INPUT_BYTES, type Place } from "../engine/api.ts";
import type { Language } from "../sandbox/index.ts";

/** How an editor is set up. */
export interface Setup {
  readonly label: string;
  readonly placeholder: string;
  readonly language?: Language;
  readonly onChange: (text: string) => void;
  /** Is told of a paste that was refused for its size. */
  readonly onOversize: () => void;
}

/** An editor. Tab leaves it, so that the keyboard is never trapped. */
export class Editor {
  private readonly view: EditorView;
  private readonly marks = new Compartment();
  /** The text as the page knows it, which may have other line endings than the editor's. */
  private text: string;
  private isBeingSet = false;
  /** Whether the last change was a keystroke, after which the view must not jump. */
  private wasTyped = false;

  constructor(parent: HTMLElement, text: string, setup: Setup) {
    this.text = text;
    const extensions: Extension = [
      lineNumbers(),
      history(),
      placeholder(setup.placeholder),
      keymap.of(setup.language ? [] : [{ key: "Enter", run: insertNewline }]),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      this.marks.of([]),
      EditorView.contentAttributes.of({ "aria-label": setup.label, tabindex: "0" }),
      // An input of one long line is wrapped. A grid must not be.
      EditorView.contentAttributes.compute(["doc"], ({ doc }) => ({
        class: doc.lines <= 2 ? "cm-lineWrapping" : "",
      })),
      // A dropped file is the field's business.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || change.newDoc.length <= MAX_INPUT_BYTES) return change;
        setup.onOversize();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        this.wasTyped = !this.isBeingSet && !transactions[0]?.isUserEvent("input.paste");
        if (this.isBeingSet) return;
        this.text = state.doc.toString();
        setup.onChange(this.text);
      }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
    if (setup.language) void this.colour(setup.language);
  }

  /** Replaces the text, in a way that can be undone. */
  setText(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.isBeingSet = true;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
    this.isBeingSet = false;
  }

  /** Marks a damaged place, or none. */
  mark(place: Place | null): void {
    const effects = [this.marks.reconfigure(place ? this.marksAt(this.offsetOf(place)) : [])];
    if (place && !this.wasTyped) {
      effects.push(EditorView.scrollIntoView(this.offsetOf(place), { xMargin: 60, yMargin: 60 }));
    }
    this.view.dispatch({ effects });
  }

  /** Puts the cursor at a place. */
  goTo(place: Place): void {
    this.view.dispatch({ selection: { anchor: this.offsetOf(place) }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private async colour(language: Language): Promise<void> {
    const { syntax } = await import("./syntax.ts");
    this.view.dispatch({ effects: StateEffect.appendConfig.of(syntax(language)) });
  }

  private offsetOf({ line, column }: Place): number {
    const { doc } = this.view.state;
    if (line > doc.lines) return doc.length;
    const { from, text } = doc.line(line);
    const before = Array.from(text).slice(0, column - 1);
    return from + before.join("").length;
  }

  private marksAt(offset: number): Extension {
    const line = this.view.state.doc.lineAt(offset);
    const [character] = line.text.slice(offset - line.from);
    const lineClass = character ? "damaged-line" : "damaged-line at-end";
    const marks = [Decoration.line({ class: lineClass }).range(line.from)];
    if (character) {
      marks.push(Decoration.mark({ class: "damage" }).range(offset, offset + character.length));
    }
    const { doc } = this.view.state;
    const set = Decoration.set(marks, true);
    // The marks hold for this text only.
    return EditorView.decorations.compute(["doc"], (state) =>
      state.doc === doc ? set : Decoration.none,
    );
  }
}
