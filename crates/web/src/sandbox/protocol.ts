/** The messages between the sandbox and the worker that runs a program. */

/** One run of a program. */
export interface Job {
  readonly source: string;
  readonly input: Uint8Array;
  /** Whether the input's path is the program's first argument. */
  readonly withArgument: boolean;
  readonly skipsAssertions: boolean;
}

/** Where a program prints. */
export type Stream = "stdout" | "stderr";

/** What a worker tells the sandbox during a run. */
export type Message =
  /** The program's own time begins. */
  | { readonly kind: "started" }
  | { readonly kind: "read" }
  | { readonly kind: "printed"; readonly stream: Stream; readonly text: string }
  | { readonly kind: "exited"; readonly code: number; readonly isReusable: boolean }
  /** The program cannot be judged, through no fault of its own. */
  | { readonly kind: "unsupported"; readonly reason: string };
