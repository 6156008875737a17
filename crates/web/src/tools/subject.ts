import type { Day, Part } from "../engine/api.ts";

/** What every tool works on. */
export interface Subject {
  readonly day: Day;
  readonly part: Part;
  /** The user's input, unless they have given none. */
  readonly input: string | null;
}

/** The input, for work that cannot do without it. */
export function required(input: string | null): string {
  if (input === null) throw new Error("This needs your input. Paste it or open its file first.");
  return input;
}
