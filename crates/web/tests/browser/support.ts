import { readdirSync, readFileSync } from "node:fs";

import { test as base, expect, type Page } from "@playwright/test";

import type { Run } from "../../src/engine/api.ts";

export { expect };

/** Every test also fails if the page throws, or asks for anything but its own files. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const isOwn = request.url().startsWith(`${baseURL}`) || request.url().startsWith("blob:");
      if (!isOwn || request.method() !== "GET") faults.push(request.url());
    });
    // Every search then has the seed 0.
    await page.addInitScript(() => {
      crypto.getRandomValues = (values) => values;
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function sample(event: string, day: number) {
  const name = `../../../../inputs/${event}/day${String(day).padStart(2, "0")}/sample`;
  const read = (ending: string) => readFileSync(new URL(name + ending, import.meta.url), "utf8");
  const answers = [...read(".toml").matchAll(/^part\d = "(.*)"/gm)].map((match) => match[1]);
  return { input: read(".txt"), answers };
}

/** 2021 day 7. The programs meet at the rounded mean in part two, which is not always best. */
export const CRABS = {
  ...sample("2021", 7),
  python: `
crabs = sorted(map(int, open("input/day7.txt").read().split(",")))
print("Part 1:", sum(abs(crab - crabs[len(crabs) // 2]) for crab in crabs))
mean = int(sum(crabs) / len(crabs) + 0.5)
print("Part 2:", sum(abs(crab - mean) * (abs(crab - mean) + 1) // 2 for crab in crabs))
`,
  javascript: `
const crabs = require("fs").readFileSync(0, "utf8").split(",").map(Number).sort((a, b) => a - b);
const total = (cost) => crabs.reduce((sum, crab) => sum + cost(crab), 0);
console.log("Part 1:", total((crab) => Math.abs(crab - crabs[crabs.length >> 1])));
const mean = Math.round(total((crab) => crab) / crabs.length);
console.log("Part 2:", total((crab) => (Math.abs(crab - mean) * (Math.abs(crab - mean) + 1)) / 2));
`,
};

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
export const editor = (page: Page, name = "Your input") => page.getByRole("textbox", { name });
export const panel = (page: Page) => page.getByRole("tabpanel");

export async function openTab(page: Page, name: string) {
  await page.getByRole("tab", { name }).click();
}

/** Replaces an editor's text through the clipboard's event, as a user does. */
export async function paste(page: Page, text: string, name?: string) {
  await editor(page, name).press("ControlOrMeta+a");
  await editor(page, name).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function openDay(page: Page, path: string, input: string) {
  await page.goto(`#/${path}`);
  await paste(page, input);
}

export async function check(page: Page, answer: string) {
  await page.getByLabel("Your answer to").fill(answer);
  await button(page, "Check").click();
}

export async function findBug(page: Page, language: "Python" | "JavaScript", source: string) {
  await openTab(page, "Find my bug");
  await page.getByRole("radio", { name: language }).check();
  await paste(page, source, `Your ${language} program`);
  await page.getByLabel("Search for").selectOption("3");
  await button(page, "Find my bug").click();
}

/** Runs a program once on the input `ab⏎cd⏎`, in the built page's own sandbox. */
export function runProgram(
  page: Page,
  runtime: "python" | "node",
  source: string,
  offer: { limitMilliseconds?: number; skipsAssertions?: boolean } = {},
): Promise<Run> {
  const assets = readdirSync(new URL("../../dist/assets", import.meta.url));
  const chunk = `assets/${assets.find((name) => name.startsWith(`${runtime}-`))}`;
  return page.evaluate(
    async (job) => {
      const { sandbox } = await import(new URL(job.chunk, document.baseURI).href);
      const supervision = { signal: new AbortController().signal, onProgress: () => undefined };
      const input = new TextEncoder().encode("ab\ncd\n");
      const usual = { input, limitMilliseconds: 30_000, skipsAssertions: false };
      return sandbox.load(job.source, supervision)({ ...usual, ...job.offer });
    },
    { chunk, source, offer },
  );
}
