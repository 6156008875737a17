import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const PORT = process.env.PORT ?? "4179";
/** The page is served from a folder, as GitHub Pages serves it. */
const BASE = "/some/folder/";
const ADDRESS = `http://127.0.0.1:${PORT}${BASE}`;

/** The browser that `CHROMIUM` names, or else the first on the path. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["google-chrome", "chromium", "chromium-browser"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: ADDRESS,
    actionTimeout: 30_000,
    launchOptions: { executablePath: chromium(), args: ["--disable-quic"] },
  },
  webServer: {
    command: `npm run serve -- --host 127.0.0.1 --port ${PORT} --strictPort --base ${BASE}`,
    url: ADDRESS,
  },
});
