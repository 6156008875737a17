/**
 * What the page can ask of advent.
 *
 * `index.ts` exports the `catalogue`, which needs no WebAssembly, and the `engine`, which works in
 * workers and loads a year when it is first needed. Every string is plain text unless it says
 * otherwise. Text from the user or their program may hold any character.
 */

/** A year such as `"2021"`, or `"practice"`. */
export type EventName = string;

/** A part of a puzzle. */
export type Part = 1 | 2;

/** Names a puzzle. */
export interface DayId {
  readonly event: EventName;
  readonly day: number;
}

/** A worked example. */
export interface Example {
  readonly input: string;
  /** Its answer to each part, or `null` where it is not meant for that part. */
  readonly answers: readonly [string | null, string | null];
}

/** What is known of a puzzle without loading its year. */
export interface Day extends DayId {
  /** Its name on the command line, such as `giant-squid`. */
  readonly name: string;
  readonly title: string;
  /** What part one asks, in one line. */
  readonly summary: string;
  readonly parts: readonly Part[];
  /** Whether at least one part can be drawn. */
  readonly hasPicture: boolean;
  readonly examples: readonly Example[];
}

/** Every puzzle, in order of event and day. The practice puzzles come last. */
export type Catalogue = readonly Day[];

/** The most that an input may hold. Compare `File.size` with it before reading a file. */
export const MAX_INPUT_BYTES = 4 * 1024 * 1024;

/** What every call takes last. */
export interface CallOptions {
  /** Stops the work at once. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Is told what is being done, such as `loading 2021` or `shrinking: 120 bytes`. */
  readonly onProgress?: (doing: string) => void;
}

/** Why a call failed. */
export type ErrorKind =
  /** The request cannot be met, for example because the input is too large or has no answer. */
  | "refused"
  /** Our code panicked or ran out of memory. The next call starts afresh. */
  | "crashed"
  /** One of the page's own files could not be loaded. */
  | "unavailable";

/** What a call rejects with, unless it was stopped. Its message is a sentence for the user. */
export class EngineError extends Error {
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string) {
    super(message);
    this.name = "EngineError";
    this.kind = kind;
  }
}

/** A puzzle that an input may belong to. */
export interface Match extends DayId {
  /**
   * - `example`: it is one of the day's examples.
   * - `official`: it parses, and has the shape and the structure of official inputs.
   * - `readable`: it parses, but is unlike official inputs.
   * - `damaged`: it has the shape of official inputs, but does not parse.
   */
  readonly fit: "example" | "official" | "readable" | "damaged";
}

/** Which puzzle an input belongs to. */
export interface Recognition {
  /** The likeliest first, all with the same fit. A lone word or number fits several days. */
  readonly matches: readonly Match[];
  /** What the text is if it is no input at all, such as a log-in page. */
  readonly accident: string | null;
}

/** A place in an input. */
export interface Place {
  /** From 1. */
  readonly line: number;
  /** From 1, in Unicode code points. */
  readonly column: number;
  /** The line, or the stretch of it round the fault. */
  readonly excerpt: string;
  /** How many code points of the excerpt come before the fault. */
  readonly before: number;
}

/** Why an input cannot be read. */
export interface Damage {
  readonly message: string;
  readonly place: Place | null;
  /** A likely cause. */
  readonly hint: string | null;
}

/** What came of reading an input as one day's. */
export type Reading =
  | { readonly ok: false; readonly damage: Damage }
  | {
      readonly ok: true;
      /** What was repaired or assumed. */
      readonly notes: readonly string[];
      /** Says so if it looks cut off, or is otherwise unlike official inputs. It spoils nothing. */
      readonly warning: string | null;
      /** What official inputs promise and this one does not. It can be the key to the puzzle. */
      readonly brokenPromise: string | null;
      readonly isExample: boolean;
    };

/** How an answer compares with the right one. */
export type Verdict = "right" | "too-high" | "too-low" | "wrong";

/** What is said of an answer. It never holds the right one. */
export interface Judgement {
  readonly verdict: Verdict;
  /** Such as `That is too high.` */
  readonly sentence: string;
  /** A sentence for each known mistake that gives this answer. */
  readonly mistakes: readonly string[];
}

/** What came of solving a part. */
export type Solution =
  /** An answer that is a board has several lines. */
  | { readonly ok: true; readonly answer: string; readonly milliseconds: number }
  | { readonly ok: false; readonly reason: string };

/** How a part is worked out on one input. */
export interface Working {
  /** The input that was worked. */
  readonly input: string;
  /** Lines for a fixed-width font, which end with the answer. */
  readonly text: string;
}

/** A drawing with one pixel for each cell. Enlarge it with `image-rendering: pixelated`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, as `ImageData` takes them. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** What the colours mean. */
  readonly legend: string;
}

/** An input to run the user's program on. */
export interface Offer {
  /** The bytes of the input file. */
  readonly input: Uint8Array;
  /** How long the run may take. */
  readonly limitMilliseconds: number;
  /** Whether Python is to skip `assert` statements, as `python -O` does. */
  readonly skipsAssertions: boolean;
}

/** A run is stopped as `flooded` when it has printed more than this. */
export const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;

/** What a run of the user's program left behind. */
export interface Run {
  /** An uncaught exception is `exited` with code 1, and its trace is in `stderr`. */
  readonly ending:
    | { readonly kind: "exited"; readonly code: number }
    | { readonly kind: "timed-out" }
    | { readonly kind: "flooded" };
  readonly stdout: string;
  readonly stderr: string;
  readonly milliseconds: number;
  /** Whether it read the input, from standard input or from a file. */
  readonly readInput: boolean;
}

/** A program to check. */
export interface CrosscheckRequest {
  readonly day: DayId;
  /** The user's own input, which is tried first. Its answers are kept out of the report. */
  readonly input: string | null;
  /** The program's source. */
  readonly source: string;
  /** Runs the program once, from a fresh state. If it rejects, so does the crosscheck. */
  readonly run: (offer: Offer) => Promise<Run>;
  /** The only part to check. Without it, the program shows which parts it solves. */
  readonly part?: Part;
  /** How long to search, and how long one run may take (at least 5). The default is 10. */
  readonly seconds?: number;
  /** Decides which inputs are generated: a whole number below 2^32. The default is a new one. */
  readonly seed?: number;
}

/** An input on which the program goes wrong. */
export interface Evidence {
  /** The input, which is as small as could be found. */
  readonly input: string;
  /** Our answers. There are none if `isSecret`. */
  readonly expected: readonly { readonly part: Part; readonly answer: string }[];
  /** Whether the answers and the working are left out because they would spoil the user's own. */
  readonly isSecret: boolean;
  /** The part that is wrong or missing. */
  readonly part: Part | null;
  /** The program's wrong answer. */
  readonly got: string | null;
  /** A sentence for each known mistake that gives that answer. */
  readonly mistakes: readonly string[];
  /** What may help with a fault of this kind. */
  readonly advice: string | null;
  /** Sentences on where the input came from, and whether the fault shows at the official size. */
  readonly background: readonly string[];
  /** Our working on the input. It shows the method, so keep it folded. */
  readonly working: string | null;
}

/** What a crosscheck came to. */
export interface Report {
  readonly verdict:
    | "agrees"
    | "wrong"
    | "no-answer"
    | "crashed"
    | "timed-out"
    | "endless-output"
    | "unreadable"
    | "ignores-input";
  /** The verdict in sentences. */
  readonly message: string;
  /** Remarks on the program's habits. */
  readonly notes: readonly string[];
  /** The fault, unless there is none or the program is only too slow. */
  readonly evidence: Evidence | null;
  /** The last lines of the output of the run that went wrong, if they may be shown. */
  readonly stdout: string | null;
  /** The same of its standard error. */
  readonly stderr: string | null;
}

/** A small input for the user to try their method on. */
export interface Question {
  /** From 1. */
  readonly number: number;
  readonly input: string;
  /** Where it came from, such as `the built-in example`. */
  readonly origin: string;
}

/** What is said of the answer to a question. */
export interface Mark extends Judgement {
  /** The right answer to that question. */
  readonly expected: string;
  /** Our working on it. It shows the method, so keep it folded. */
  readonly working: string;
}

/** Where a by-hand check stands. */
export interface Turn {
  /** On the answer just given. It is `null` at the start and after a skip. */
  readonly mark: Mark | null;
  /** The next question, or `null` at the end. After a wrong answer the questions get smaller. */
  readonly question: Question | null;
  /** What the answers so far come to, in sentences. Show it at the end, or when the user stops. */
  readonly summary: string;
}

/** A by-hand check that has begun. Stopping one of its calls ends it. */
export interface ByHand {
  readonly first: Turn;
  /** Answers the open question, or skips it with `null`. */
  reply(answer: string | null, options?: CallOptions): Promise<Turn>;
  /** Frees its worker. This happens by itself after the last question. */
  close(): void;
}

/**
 * Calls may overlap, and stopping one leaves the others alone. A call that takes an input is
 * `refused` if that is damaged or over `MAX_INPUT_BYTES`; only `read` describes the damage in full.
 */
export interface Engine {
  /** The text in a file, whatever its encoding. It is `refused` if the file is not text. */
  decode(bytes: Uint8Array, options?: CallOptions): Promise<string>;
  /** Finds the puzzles that an input may belong to. */
  recognise(input: string, options?: CallOptions): Promise<Recognition>;
  /** Reads an input as this day's, without solving it. */
  read(day: DayId, input: string, options?: CallOptions): Promise<Reading>;
  /** Judges an answer. */
  check(
    day: DayId,
    part: Part,
    input: string,
    answer: string,
    options?: CallOptions,
  ): Promise<Judgement>;
  /** A part's hints, the gentlest first. */
  hints(day: DayId, part: Part, options?: CallOptions): Promise<readonly string[]>;
  /** How the day is solved, both parts, as HTML that is our own. It has no title; headings are `h3`. */
  essay(day: DayId, options?: CallOptions): Promise<string>;
  /** The working on an input, or with `null` on an example or another small input. */
  working(day: DayId, part: Part, input: string | null, options?: CallOptions): Promise<Working>;
  /** The picture of an input, or with `null` of that same small one. It is `null` if the part has none. */
  picture(
    day: DayId,
    part: Part,
    input: string | null,
    options?: CallOptions,
  ): Promise<Picture | null>;
  /** Solves a part. */
  solve(day: DayId, part: Part, input: string, options?: CallOptions): Promise<Solution>;
  /** Looks for a small input on which the user's program is wrong. */
  crosscheck(request: CrosscheckRequest, options?: CallOptions): Promise<Report>;
  /** Begins a by-hand check. No question has the answers of the user's own input. */
  byHand(day: DayId, part: Part, input: string | null, options?: CallOptions): Promise<ByHand>;
}
