/** Colours and indentation for programs. The colours themselves are in `styles/editor.css`. */

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";

import type { Language } from "../sandbox/index.ts";

/** What the editor needs to know of a language. */
export function syntax(language: Language): Extension {
  const grammar =
    language === "python" ? [pythonLanguage, indentUnit.of("    ")] : javascriptLanguage;
  return [grammar, syntaxHighlighting(classHighlighter)];
}
