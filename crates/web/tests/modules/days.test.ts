/** The rest of each day's code, which runs here with no threads and cannot catch a panic. */

import { describe, expect, test } from "vitest";

import type { Day, Part } from "../../src/engine/api.ts";
import { catalogue, engine, idOf, program, sample } from "./node.ts";

const WRONG = "987654321987";

async function answerTo(day: Day, part: Part, input: string) {
  const solution = await engine.solve(day, part, input);
  return solution.ok ? solution.answer : "";
}

describe.concurrent.each(catalogue.map((day) => [idOf(day), day] as const))("%s", (_, day) => {
  const { input, answer } = sample(day);

  test("its sample is read and recognised", async () => {
    expect(await engine.read(day, input)).toMatchObject({ ok: true, warning: null });
    const { matches } = await engine.recognise(input);
    // The first practice puzzle's input is one number, as many others are.
    expect(matches.map(idOf)).toContain(idOf(day) === "practice/day01" ? "2017/day03" : idOf(day));
  });

  test("its essay is laid out", async () => {
    const essay = await engine.essay(day);
    expect(essay).toContain("<p>");
    expect(essay).not.toMatch(/<h[12]|\[<code>|href="(?!https:)/);
  });

  test("its working and picture are made", async () => {
    let pictures = 0;
    for (const part of day.parts) {
      expect((await engine.hints(day, part)).length).toBeGreaterThan(1);
      expect((await engine.working(day, part, input)).text).toContain(answerLine(answer(part)));
      expect((await engine.working(day, part, null)).text).toContain("Answer");
      for (const picture of [
        await engine.picture(day, part, input),
        await engine.picture(day, part, null),
      ]) {
        expect(picture?.pixels.length).toBe(
          picture ? 4 * picture.width * picture.height : undefined,
        );
        pictures += picture ? 1 : 0;
      }
    }
    expect(pictures > 0).toBe(day.hasPicture);
  });

  test.each(day.parts)("a wrong answer to part %i is judged", async (part) => {
    expect((await engine.check(day, part, input, WRONG)).verdict).not.toBe("right");
  });

  test.each(day.parts)("part %i is checked by hand", async (part) => {
    const check = await engine.byHand(day, part, null);
    let { question } = check.first;
    while (question?.origin.includes("example")) {
      ({ question } = await check.reply(null));
    }
    // Where there are few possible inputs, the examples may be all.
    if (question !== null) {
      const { mark, summary } = await check.reply(WRONG);
      expect(mark?.expected).toBe(await answerTo(day, part, question.input));
      expect(summary).toContain(`gets part ${part} wrong`);
    }
    check.close();
  });

  test("a right program agrees", async () => {
    const run = program(async (input) => {
      const line = async (part: Part) => `Part ${part}:\n${await answerTo(day, part, input)}\n`;
      return (await line(1)) + (day.parts.includes(2) ? await line(2) : "");
    });
    const request = { day, input: null, source: "", run, seconds: 0, seed: 1 };
    expect(await engine.crosscheck(request)).toMatchObject({ verdict: "agrees" });
  });
});

/** What a working says of an answer, unless that has several lines. */
function answerLine(answer: string | false | undefined) {
  return String(answer).includes("\n") ? "Answer" : `Answer: ${answer}`;
}
