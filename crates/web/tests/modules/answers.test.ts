/** Every known answer, since `usize` has 32 bits in the modules. */

import { existsSync, readdirSync } from "node:fs";

import { describe, expect, test } from "vitest";

import type { Day } from "../../src/engine/api.ts";
import { at, catalogue, engine, idOf, sample, saved } from "./node.ts";

async function expectAnswers(day: Day, { input, answer }: ReturnType<typeof saved>) {
  for (const part of day.parts.filter((part) => answer(part) !== undefined)) {
    const solution = await engine.solve(day, part, input);
    expect(solution.ok && solution.answer, `part ${part}`).toBe(answer(part));
  }
}

test("the catalogue has every day that has a sample", () => {
  const samples = readdirSync(at("../../inputs"), { recursive: true, encoding: "utf8" });
  const folders = samples.filter((file) => file.endsWith("sample.txt"));
  expect(catalogue).toHaveLength(folders.length);
});

describe.each(catalogue.map((day) => [idOf(day), day] as const))("%s", (id, day) => {
  test("sample", async () => {
    const known = sample(day);
    expect([1, 2].filter((part) => known.answer(part as 1 | 2))).toEqual(day.parts);
    await expectAnswers(day, known);
  });

  test.each(day.examples)("example %$", async ({ input, answers }) => {
    const answer = (part: number) => answers[part - 1] ?? undefined;
    await expectAnswers(day, { input, answer, hasSettings: false });
  });

  const folder = at(`../puzzles/${id}-${day.name}/cases`);
  const cases = existsSync(folder) ? readdirSync(folder).filter((it) => it.endsWith(".txt")) : [];
  // The page has no way to change a setting.
  for (const name of cases.filter((name) => !saved(`${folder}/${name}`).hasSettings)) {
    test(name, () => expectAnswers(day, saved(`${folder}/${name}`)));
  }
});
