/** What the user has typed. Every change goes to IndexedDB, and to the page's other tabs. */

import { signal } from "@preact/signals";
import { createStore, del, entries, set } from "idb-keyval";

/** What is kept for a puzzle, or for the start page. */
export type Field = "input" | "answer 1" | "answer 2" | "python" | "javascript" | Setting;
/** Where the user was on a puzzle's page. These do not count as work. */
type Setting = "view part" | "view tool" | "view method";

const store = createStore("advent", "typed");
const tabs = new BroadcastChannel("advent");
/** The texts, under keys such as `2021/4:input`. None is empty. */
const texts = signal<ReadonlyMap<string, string>>(new Map());

/** Whether the browser has refused to keep something, which then lasts only until a reload. */
export const cannotSave = signal(false);

function noteFailure(): void {
  cannotSave.value = true;
}

function remember(key: string, text: string): void {
  const changed = new Map(texts.value);
  if (text === "") changed.delete(key);
  else changed.set(key, text);
  texts.value = changed;
}

async function write(key: string, text: string): Promise<void> {
  remember(key, text);
  tabs.postMessage([key, text]);
  await (text === "" ? del(key, store) : set(key, text, store));
}

tabs.onmessage = ({ data }: MessageEvent<[string, string]>): void => remember(...data);

/** Reads what earlier visits left. */
export async function loadSaved(): Promise<void> {
  try {
    texts.value = new Map(await entries<string, string>(store));
  } catch {
    noteFailure();
  }
}

/** A field's text. A component that calls this is drawn again when it changes. */
export function saved(path: string, field: Field): string {
  return texts.value.get(`${path}:${field}`) ?? "";
}

/** Keeps a field's text. */
export function save(path: string, field: Field, text: string): void {
  write(`${path}:${field}`, text).catch(noteFailure);
}

function keysOf(path?: string): string[] {
  return [...texts.value.keys()].filter((key) => path === undefined || key.startsWith(`${path}:`));
}

/** Whether anything has been typed for a puzzle, or with no path for any. */
export function hasWork(path?: string): boolean {
  return keysOf(path).some((key) => !key.includes(":view "));
}

/** Forgets all that is kept for a puzzle, or with no path for all. */
export function forget(path?: string): void {
  for (const key of keysOf(path)) write(key, "").catch(noteFailure);
}
