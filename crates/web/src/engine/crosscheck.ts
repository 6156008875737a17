/** Drives a search: the worker offers inputs, and the page runs the program on them. */

import type { CallOptions, CrosscheckRequest, Report } from "./api.ts";
import { type Pool, unlessStopped } from "./pool.ts";

const DEFAULT_SECONDS = 10;

/** Where a search has stopped. */
type Step =
  | { kind: "progress"; doing: string }
  | { kind: "run"; input: string; limitMilliseconds: number; skipsAssertions: boolean }
  | { kind: "done"; report: Report };

/** A seed for a search that was given none. */
export function newSeed(): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return random % 1_000_000;
}

/** See `Engine.crosscheck`. */
export async function crosscheck(
  pool: Pool,
  { day, part, input, source, run, seconds = DEFAULT_SECONDS, seed = newSeed() }: CrosscheckRequest,
  options: CallOptions = {},
): Promise<Report> {
  const lease = await pool.lease(day.event, options);
  try {
    options.onProgress?.("starting");
    const search = await lease.call(
      (module) => new module.Searcher(day.day, part, input, source, seconds, seed),
      options,
    );
    for (;;) {
      const step = JSON.parse(await lease.call(() => search.step(), options)) as Step;
      if (step.kind === "done") {
        return step.report;
      } else if (step.kind === "progress") {
        options.onProgress?.(step.doing);
      } else {
        const { limitMilliseconds, skipsAssertions } = step;
        const bytes = new TextEncoder().encode(step.input);
        const running = run({ input: bytes, limitMilliseconds, skipsAssertions });
        const finished = await unlessStopped(options.signal, running);
        const { ending, stdout, stderr, milliseconds, readInput } = finished;
        const code = ending.kind === "exited" ? ending.code : null;
        await lease.call(
          () => search.tell(ending.kind, code, stdout, stderr, milliseconds, readInput),
          options,
        );
      }
    }
  } finally {
    lease.end();
  }
}
