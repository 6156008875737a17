import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

import { button, check, CRABS, editor, expect, findBug, openTab, paste, test } from "./support.ts";

async function audit(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [360, 1280]) {
    test.describe(`${colorScheme}, ${width} wide`, () => {
      test.use({ colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });

      test("axe finds nothing, and nothing overflows", async ({ page }) => {
        await page.goto("");
        await paste(page, CRABS.input, "Your puzzle input");
        await expect(button(page, "Go to 2021 day 7")).toBeVisible();
        await audit(page);

        await button(page, "Go to 2021 day 7").click();
        await check(page, "1");
        await expect(page.getByText("That is too low")).toBeVisible();
        await audit(page);

        await findBug(page, "JavaScript", CRABS.javascript);
        await page.getByText("Our working on this input").click();
        await audit(page);

        await paste(page, "1,2,x");
        await openTab(page, "Hints");
        await button(page, "Show the first hint").click();
        await expect(page.locator(".damage")).toBeVisible();
        await audit(page);

        await page.goto("#/2021/9");
        await openTab(page, "Explain");
        await button(page, "Draw an example").click();
        await button(page, "Show the essay").click();
        await expect(page.locator(".essay")).toBeVisible();
        await audit(page);
      });
    });
  }
}

test("the keyboard alone gets a verdict and an answer", async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(target: ReturnType<typeof button>, key = "Tab") {
    await target.waitFor();
    for (let presses = 0; presses < 15; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }

  await page.goto("#/2021/7");
  await tabTo(editor(page));
  await keyboard.type("0,1,11");
  await tabTo(page.getByLabel("Your answer to"));
  await keyboard.type("11\n");
  await expect(
    page.getByRole("status").filter({ hasText: "That is the right answer" }),
  ).toBeVisible();

  await tabTo(page.getByRole("tab", { name: "Check" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowRight");
  await tabTo(editor(page, "Your Python program"));
  await tabTo(button(page, "Find my bug"));

  await tabTo(page.getByRole("tab", { name: "Find my bug" }), "Shift+Tab");
  await keyboard.press("End");
  await tabTo(button(page, "Show the answer"));
  await keyboard.press("Enter");
  await expect(page.locator(".answer")).toHaveText("11");
  await expect(page.getByRole("region", { name: "The answer to part one" })).toBeFocused();
});
