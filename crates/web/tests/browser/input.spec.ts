import { button, check, CRABS, editor, expect, openDay, paste, sample, test } from "./support.ts";

const START = "Your puzzle input";
const file = (buffer: Buffer) => ({ name: "input.txt", mimeType: "text/plain", buffer });

test("a pasted input leads to its day", async ({ page }) => {
  await page.goto("");
  await paste(page, sample("2024", 21).input, START);
  await button(page, "Go to 2024 day 21").click();
  await expect(page).toHaveURL(/#\/2024\/21$/);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.getByText("in good order")).toBeVisible();
});

test("an input replaces a saved one only when that is asked for", async ({ page }) => {
  await openDay(page, "2021/7", "1,2,3");
  await page.getByRole("link", { name: "advent" }).click();
  await paste(page, CRABS.input, START);
  await page.getByRole("link", { name: "Open the saved one" }).click();
  await expect(editor(page)).toHaveText("1,2,3");
  await page.goBack();
  await button(page, "Replace it").click();
  await expect(editor(page)).toContainText(CRABS.input.slice(0, 40));
});

test("another day's input is moved to its day, and the one under it comes back", async ({
  page,
}) => {
  await openDay(page, "2021/7", CRABS.input);
  await expect(page.getByText("in good order")).toBeVisible();
  await paste(page, sample("2021", 2).input);
  await button(page, "Go to 2021 day 2").click();
  await expect(editor(page)).toContainText("forward");
  await page.goBack();
  await expect(editor(page)).toContainText(CRABS.input.slice(0, 40));
});

test("damage is marked at its line and column", async ({ page }) => {
  const lines = sample("2021", 2).input.split("\n");
  lines[499] = "forward ?";
  await openDay(page, "2021/2", lines.join("\n"));
  await expect(page.locator(".damage")).toHaveText("?");
  await expect(page.locator(".damage")).toBeInViewport();
  await button(page, "Go to line 500, column 9").click();
  await page.keyboard.press("Delete");
  await page.keyboard.type("4");
  await expect(page.getByText("cannot be read")).toBeHidden();
  await expect(page.locator(".notice.good")).toBeVisible();
  await expect(page.locator(".damage")).toHaveCount(0);
});

test("a file may be chosen or dropped, in any encoding", async ({ page }) => {
  await page.goto("#/2021/7");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles(file(Buffer.from("\ufeff4,5,6\r\n", "utf16le")));
  await expect(editor(page)).toHaveText("4,5,6");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["7,8,9"], "input.txt"));
    return transfer;
  });
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveText("7,8,9");
});

test("an oversized file or paste is refused, and the input stays", async ({ page }) => {
  await openDay(page, "2021/7", "1,2,3");
  await paste(page, "1".repeat(5 << 20));
  await expect(page.getByText("over 4 MiB")).toBeVisible();
  await expect(editor(page)).toHaveText("1,2,3");

  await page.reload();
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error("The file was read."));
  });
  const picker = page.getByRole("region", { name: "Input" }).locator("[type=file]");
  await picker.setInputFiles(file(Buffer.alloc(5 << 20)));
  await expect(page.getByText("over 4 MiB")).toBeVisible();
  await expect(editor(page)).toHaveText("1,2,3");
});

test("work is kept for each day until it is cleared", async ({ page }) => {
  await openDay(page, "2021/7", "1,2,3");
  await check(page, "17");
  await page.getByRole("link", { name: "Day 6" }).click();
  await expect(page).toHaveTitle(/Lanternfish/);
  await paste(page, "3,4");
  await page.goBack();
  await expect(editor(page)).toHaveText("1,2,3");
  await page.reload();
  await expect(editor(page)).toHaveText("1,2,3");
  await expect(page.getByLabel("Your answer to")).toHaveValue("17");

  await button(page, "Clear this day").click();
  await button(page, /^Clear$/).click();
  await expect(page.getByLabel("Your answer to")).toHaveValue("");
  await page.goForward();
  await expect(editor(page)).toHaveText("3,4");

  await button(page, "Clear everything").click();
  await button(page, /^Clear$/).click();
  await expect(page.getByText("Cleared.")).toBeVisible();
  await page.reload();
  await expect(editor(page)).toContainText("Paste it here");
});

test("a browser that keeps nothing says so, and still works", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await openDay(page, "2021/7", CRABS.input);
  await check(page, CRABS.answers[0]);
  await expect(page.getByRole("alert")).toContainText("will not keep");
  await expect(page.getByText("That is the right answer")).toBeVisible();
});

test("the calendar has every puzzle, and a wrong address leads to it", async ({ page }) => {
  await page.goto("#/2021/26");
  await expect(page.getByText("no puzzle at this address")).toBeVisible();
  let puzzles = 0;
  for (const year of await page.getByRole("navigation").getByRole("link").all()) {
    await year.click();
    await expect(year).toHaveAttribute("aria-current");
    puzzles += await page.locator(".doors a").count();
  }
  expect(puzzles).toBe(265);
});
