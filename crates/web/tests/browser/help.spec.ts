import {
  button,
  check,
  CRABS,
  expect,
  findBug,
  openDay,
  openTab,
  panel,
  paste,
  sample,
  test,
} from "./support.ts";

const [PART_ONE, PART_TWO] = CRABS.answers;

test("an answer is judged, and its mistake is named", async ({ page }) => {
  await page.goto("#/2021/7");
  await check(page, "1");
  await expect(panel(page)).toContainText("needs your input");
  await paste(page, CRABS.input);
  await check(page, PART_TWO);
  await expect(panel(page)).toContainText(/too high.*part (two|2)/);
  expect(await page.content()).not.toContain(PART_ONE);
  await check(page, PART_ONE);
  await expect(panel(page)).toContainText("That is the right answer");
});

test("hints come one at a time, and for one part", async ({ page }) => {
  await page.goto("#/2021/7");
  await openTab(page, "Hints");
  const hints = panel(page).getByRole("listitem");
  await expect(hints).toHaveCount(0);
  await button(page, "Show the first hint").click();
  await expect(hints).toHaveText([/crabs 0, 1 and 11/]);
  await button(page, "Show hint 2 of 2").click();
  await expect(hints).toHaveCount(2);
  await page.getByRole("radio", { name: "Part two" }).check();
  await expect(hints).toHaveCount(0);
  await button(page, "Show the first hint").click();
  await expect(hints).toHaveText([/What does one crab pay/]);
});

test("an answer shows only when asked for, and only for that part and input", async ({ page }) => {
  await openDay(page, "2021/7", CRABS.input);
  await expect(page.getByText("in good order")).toBeVisible();
  for (const name of ["Hints", "Find my bug", "Explain", "Solve"]) await openTab(page, name);
  expect(await page.content()).not.toMatch(new RegExp(`${PART_ONE}|${PART_TWO}|median`));

  const answer = page.locator(".answer");
  await button(page, "Show the answer").click();
  await expect(answer).toHaveText(PART_ONE);
  await page.getByRole("radio", { name: "Part two" }).check();
  await expect(answer).toHaveCount(0);
  await button(page, "Show the answer").click();
  await expect(answer).toHaveText(PART_TWO);
  await paste(page, "1,2,3");
  await expect(answer).toHaveCount(0);
});

test("the working, the picture and the essay", async ({ page }) => {
  const { input, answers } = sample("2021", 9);
  await openDay(page, "2021/9", input);
  await page.getByRole("radio", { name: "Part two" }).check();
  await openTab(page, "Explain");
  const steps = page.getByRole("figure", { name: "Steps" });
  await button(page, "Work an example").click();
  await expect(steps).toContainText("1134");
  await button(page, "Hide").click();
  await button(page, "Work my input").click();
  await expect(steps).toContainText(answers[1]);

  await button(page, "Draw my input").click();
  const colours = await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    return new Set(new Uint32Array(pixels?.buffer ?? new ArrayBuffer(0))).size;
  });
  expect(colours).toBeGreaterThan(3);

  await button(page, "Show the essay").click();
  await expect(page.locator(".essay")).toContainText("basin");
});

test("a long run can be stopped, and the next one works", async ({ page }) => {
  await openDay(page, "2016/14", sample("2016", 14).input);
  await page.getByRole("radio", { name: "Part two" }).check();
  await openTab(page, "Solve");
  // The page presses Stop itself, since a fast machine would be done before the test could.
  await panel(page).evaluate((element) => {
    const watcher = new MutationObserver(() => {
      if (!element.querySelector("[role=progressbar][aria-label=solving]")) return;
      watcher.disconnect();
      element.querySelector<HTMLElement>(".progress button")?.click();
    });
    watcher.observe(element, { subtree: true, childList: true, attributes: true });
  });
  await button(page, "Show the answer").click();
  await expect(panel(page)).toContainText("Stopped.");
  await page.getByRole("radio", { name: "Part one" }).check();
  await button(page, "Show the answer").click();
  await expect(page.locator(".answer")).toHaveText(sample("2016", 14).answers[0]);
});

test("a module that cannot be loaded is reported, and tried again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("#/2021/7");
  await openTab(page, "Hints");
  await button(page, "Show the first hint").click();
  await expect(panel(page).locator(".notice.warn")).toContainText(/load/);
  await page.unrouteAll();
  await button(page, "Show the first hint").click();
  await expect(panel(page).getByRole("listitem")).toHaveCount(1);
});

for (const [language, source] of [
  ["Python", CRABS.python],
  ["JavaScript", CRABS.javascript],
] as const) {
  test(`the bug in a ${language} program is found on a small input`, async ({ page }) => {
    await openDay(page, "2021/7", CRABS.input);
    await findBug(page, language, source);
    await expect(panel(page)).toContainText("the crabs meet at the mean");
    const small = page.getByRole("figure", { name: "The input" }).locator("pre");
    await expect(small).toHaveText(/^[\d,]{3,40}\s*$/);
    expect(await page.content()).not.toContain(PART_TWO);

    await page.getByLabel("Only part one").check();
    await button(page, "Find my bug").click();
    await expect(panel(page).locator(".notice.good")).toContainText("agrees");
  });
}

test("a download of Python that fails is reported", async ({ page }) => {
  await page.route("**/pyodide.asm.wasm", (route) => route.abort());
  await page.goto("#/2021/7");
  await findBug(page, "Python", CRABS.python);
  await expect(panel(page)).toContainText("Python could not be started");
});

test("an endless program can be stopped", async ({ page }) => {
  await page.goto("#/2021/7");
  await findBug(page, "JavaScript", "for (;;);");
  await button(page, "Stop").click();
  await expect(panel(page)).toContainText("Stopped.");
  await findBug(page, "JavaScript", "require('lodash')");
  await expect(panel(page)).toContainText("lodash, which is not here");
});

test("by hand, a right answer leads on and a wrong one is corrected", async ({ page }) => {
  await page.goto("#/2021/7");
  await openTab(page, "Find my bug");
  await page.getByRole("radio", { name: "By hand" }).check();
  await button(page, "Give me an input").click();

  async function answer(number: number, error: number) {
    const text = await page
      .getByRole("figure", { name: `Input ${number}` })
      .locator("pre")
      .innerText();
    const crabs = text.split(",").map(Number);
    const fuels = crabs.map((to) => crabs.reduce((sum, crab) => sum + Math.abs(crab - to), 0));
    await page.getByLabel("What do you get").fill(String(Math.min(...fuels) + error));
    await page.keyboard.press("Enter");
    return Math.min(...fuels);
  }
  await answer(1, 0);
  await expect(panel(page)).toContainText("That is the right answer");
  const right = await answer(2, 1000);
  await expect(panel(page)).toContainText("too high");
  await expect(panel(page).getByRole("definition")).toHaveText([`${right}`, `${right + 1000}`]);
});

test("the user's text stays text", async ({ page }) => {
  const markup = "<b id=made>bold</b>";
  await openDay(page, "2021/7", `1,${markup}`);
  await expect(page.getByText("cannot be read")).toBeVisible();
  await paste(page, CRABS.input);
  await findBug(page, "JavaScript", `require("fs").readFileSync(0); throw new Error("${markup}")`);
  await expect(page.getByRole("figure", { name: "its errors" })).toContainText(markup);
  await expect(page.locator("#made")).toHaveCount(0);
});
