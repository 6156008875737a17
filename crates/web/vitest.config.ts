import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/modules/*.test.ts"], testTimeout: 300_000, maxConcurrency: 2 },
});
