/** Node's `console`. */

import { format, inspect } from "node-inspect-extracted";

import type { Reporter } from "../report.ts";

type Method = (...values: unknown[]) => void;

/** A value as Node shows it, in full and with its keys in order. */
export function describe(value: unknown): string {
  return inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null, sorted: true });
}

/** A console that prints to the run's streams. Timings and grouping are left out. */
export function createConsole(reporter: Reporter): object {
  const log: Method = (...values) => reporter.print("stdout", `${format(...values)}\n`);
  const error: Method = (...values) => reporter.print("stderr", `${format(...values)}\n`);
  const assert: Method = (holds, ...values) => {
    if (!holds) error("Assertion failed", ...values);
  };
  const printing = { log, info: log, debug: log, table: log, error, warn: error, assert };
  return { ...console, ...printing, dir: (value: unknown) => log(value) };
}
