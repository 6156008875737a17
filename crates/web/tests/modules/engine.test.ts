/** What the engine does for any day: bad input, reports, stopping and crashes. */

import { expect, test } from "vitest";

import { MAX_INPUT_BYTES, type Offer, type Run } from "../../src/engine/api.ts";
import { Client } from "../../src/engine/client.ts";
import { essayAsHtml } from "../../src/engine/essay.ts";
import { Pool } from "../../src/engine/pool.ts";
import { engine, host, program, sample } from "./node.ts";

const SONAR = { event: "2021", day: 1 };
const BINGO = { event: "2021", day: 4 };
const HASHES = { event: "2016", day: 14 };
const depths = sample(SONAR).input;
const bingo = sample(BINGO).input;

/** Both answers of 2021 day 1, if `isDeeper` is right. */
function sonar(isDeeper: (depth: number, before: number) => boolean) {
  return program((input) => {
    const all = input.trim().split("\n").map(Number);
    const count = (gap: number) => all.slice(gap).filter((it, i) => isDeeper(it, all[i])).length;
    return `Part 1: ${count(1)}\nPart 2: ${count(3)}\n`;
  });
}

const checkSonar = (
  run: (offer: Offer) => Promise<Run>,
  input: string | null = null,
  options = {},
) => engine.crosscheck({ day: SONAR, input, source: "", run, seconds: 0.2, seed: 1 }, options);

test("files are decoded, and what is no text is refused", async () => {
  expect(await engine.decode(Buffer.from("\ufeff12\n", "utf16le"))).toBe("12\n");
  await expect(engine.decode(Uint8Array.of(127, 69, 76, 70, 0))).rejects.toMatchObject({
    kind: "refused",
    message: "This is a binary or encrypted file, not text.",
  });
});

test("an oversized input is refused before anything is loaded", async () => {
  const unloaded = new Client({ ...host, compile: () => Promise.reject(new Error("asked")) });
  const huge = "1".repeat(MAX_INPUT_BYTES + 1);
  await expect(unloaded.read(SONAR, huge)).rejects.toMatchObject({ kind: "refused" });
});

test("damage is placed, and its day is still recognised", async () => {
  const damaged = bingo.split("\n").with(9, "12 1§ 14 15 16").join("\n");
  expect(await engine.read(BINGO, damaged)).toMatchObject({
    ok: false,
    damage: { place: { line: 10, column: 5, excerpt: "12 1§ 14 15 16", before: 4 } },
  });
  expect((await engine.recognise(damaged)).matches[0]).toEqual({ ...BINGO, fit: "damaged" });
  await expect(engine.solve(BINGO, 1, damaged)).rejects.toThrow("at line 10");
});

test("a log-in page is named, and a cut-off input is warned of", async () => {
  const page = "Puzzle inputs differ by user.  Please log in to get your puzzle input.";
  expect(await engine.recognise(page)).toEqual({
    matches: [],
    accident: expect.stringContaining("log in"),
  });
  const start = depths.split("\n").slice(0, 500).join("\n");
  expect(await engine.read(SONAR, start)).toMatchObject({
    warning: expect.stringContaining("cut off"),
  });
});

test("an answer is judged, and its mistake is named", async () => {
  const right = Number(sample(SONAR).answer(1));
  expect(await engine.check(SONAR, 1, depths, `${right}`)).toMatchObject({ verdict: "right" });
  expect(await engine.check(SONAR, 1, depths, `${right + 1}`)).toMatchObject({
    sentence: "That is too high.",
    mistakes: expect.arrayContaining([expect.stringContaining("first depth")]),
  });
  await expect(engine.check(SONAR, 1, depths, " ")).rejects.toThrow("empty");
});

test("a fault is shrunk, and the report keeps the user's answers and names no flag", async () => {
  const doing: string[] = [];
  const onProgress = (text: string) => doing.push(text);
  const report = await checkSonar(
    sonar((depth, before) => depth >= before),
    depths,
    { onProgress },
  );
  expect(report).toMatchObject({ verdict: "wrong", evidence: { isSecret: false } });
  expect(report.evidence?.input.split("\n").length).toBeLessThan(10);
  expect(report.evidence?.working).toContain(`Answer: ${report.evidence?.expected[0].answer}`);
  expect(doing.join()).toContain("shrinking");
  const { answer } = sample(SONAR);
  expect(JSON.stringify([report, doing])).not.toMatch(
    new RegExp(`--|\\b(${answer(1)}|${answer(2)})\\b`),
  );
});

test("a bug that shows on half of all inputs is not taken for a fixed size", async () => {
  const day = { event: "2021", day: 7 };
  const run = program((input) => {
    const crabs = input.split(",").map(Number);
    const total = (cost: (crab: number) => number) => crabs.reduce((sum, it) => sum + cost(it), 0);
    const median = crabs.toSorted((a, b) => a - b)[crabs.length >> 1];
    const mean = Math.round(total((crab) => crab) / crabs.length);
    const one = total((crab) => Math.abs(crab - median));
    const two = total((crab) => (Math.abs(crab - mean) * (Math.abs(crab - mean) + 1)) / 2);
    return `Part 1: ${one}\nPart 2: ${two}\n`;
  });
  // With these seeds, nearly every small input that is tried at first shows the bug.
  for (const seed of [249, 258, 264, 279]) {
    const request = { day, input: sample(day).input, source: "", run, seconds: 3, seed };
    expect((await engine.crosscheck(request)).evidence?.input.length).toBeLessThan(40);
  }
});

test("each way that a program can go is told apart, with no flag named", async () => {
  const right = sonar((depth, before) => depth > before);
  const unlike = (change: Partial<Run>) => async (offer: Offer) => ({
    ...(await right(offer)),
    ...change,
  });
  for (const [verdict, run] of Object.entries({
    agrees: right,
    crashed: unlike({
      ending: { kind: "exited", code: 1 },
      stdout: "",
      stderr: "oops",
      readInput: false,
    }),
    "timed-out": unlike({ ending: { kind: "timed-out" } }),
    "endless-output": unlike({ ending: { kind: "flooded" } }),
    unreadable: unlike({ stdout: "" }),
    "ignores-input": unlike({ stdout: "Part 1: 7\nPart 2: 5\n", readInput: false }),
  })) {
    const report = await checkSonar(run);
    expect(report.verdict).toBe(verdict);
    expect(JSON.stringify(report)).not.toContain("--");
  }
});

test("a by-hand check ends after six right answers", async () => {
  const check = await engine.byHand(SONAR, 1, depths);
  let turn = check.first;
  while (turn.question !== null) {
    const solution = await engine.solve(SONAR, 1, turn.question.input);
    turn = await check.reply(solution.ok ? solution.answer : null);
  }
  expect(turn.summary).toContain("agrees about part 1 on 6 small inputs");
  await expect(check.reply("1")).rejects.toThrow("over");
});

test("stopping a call ends its worker, and leaves other calls alone", async () => {
  let ended = 0;
  const spawn = () => {
    const thread = host.spawn();
    return { ...thread, terminate: () => ((ended += 1), thread.terminate()) };
  };
  const counted = new Client({ ...host, spawn });
  const stop = new AbortController();
  const onProgress = (doing: string) => doing === "solving" && stop.abort("enough");
  const other = counted.hints(HASHES, 1);
  const stopped = counted.solve(HASHES, 2, "abc", { signal: stop.signal, onProgress });
  await expect(stopped).rejects.toBe("enough");
  expect((await other).length).toBeGreaterThan(1);
  expect(ended).toBe(1);
});

test("a crosscheck stops while its program hangs, and fails if that cannot be run", async () => {
  const stop = new AbortController();
  const hangs = () => new Promise<Run>(() => stop.abort("enough"));
  await expect(checkSonar(hangs, null, { signal: stop.signal })).rejects.toBe("enough");
  await expect(checkSonar(() => Promise.reject(new Error("no Python")))).rejects.toThrow(
    "no Python",
  );
});

test("a crash is reported, and the next call gets a fresh instance", async () => {
  let spawned = 0;
  const pool = new Pool({ ...host, spawn: () => ((spawned += 1), host.spawn()) });
  // No input is known to crash a module, so this one calls an object that it has freed.
  const crash = pool.call("2021", async (module) => {
    const questioner = await new module.Questioner(1, 1, null, 1);
    await questioner.free();
    return questioner.first();
  });
  await expect(crash).rejects.toMatchObject({ kind: "crashed" });
  expect(await pool.call("2021", (module) => module.hints(1, 1))).not.toHaveLength(0);
  expect(spawned).toBe(2);
});

test("a module that could not be loaded is tried again", async () => {
  let tries = 0;
  const compile = (event: string) =>
    tries++ === 0 ? Promise.reject(new Error("offline")) : host.compile(event);
  const flaky = new Client({ ...host, compile });
  await expect(flaky.hints(SONAR, 1)).rejects.toMatchObject({ kind: "unavailable" });
  expect(await flaky.hints(SONAR, 1)).not.toHaveLength(0);
});

test("an essay's tags are text, and only web links are links", () => {
  const html = essayAsHtml("# Title\n\n<b>x</b> [`item`] [a](crate::a) [b](https://example.org)");
  expect(html.trim()).toBe(
    '<p>&lt;b&gt;x&lt;/b&gt; <code>item</code> a <a href="https://example.org">b</a></p>',
  );
});
