/** Node's `assert`, which programs use to test themselves. */

import { describe } from "./console.ts";

type Relation = (actual: unknown, expected: unknown) => boolean;

const alike: Relation = (actual, expected) => describe(actual) === describe(expected);

function ok(holds: unknown, message = "The expression evaluated to a falsy value"): void {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

function asserting(relation: Relation): (actual: unknown, expected: unknown) => void {
  return (actual, expected) => {
    if (!relation(actual, expected)) ok(false, `${describe(actual)} and ${describe(expected)}`);
  };
}

/** The `assert` module. */
export const assert = Object.assign(ok, {
  ok,
  strict: ok,
  fail: (message?: string) => ok(false, message),
  equal: asserting((actual, expected) => actual == expected),
  notEqual: asserting((actual, expected) => actual != expected),
  strictEqual: asserting(Object.is),
  notStrictEqual: asserting((actual, expected) => !Object.is(actual, expected)),
  deepEqual: asserting(alike),
  deepStrictEqual: asserting(alike),
});
