import { readFileSync } from "node:fs";

import { version as pyodideVersion } from "pyodide";
import { defineConfig, type Plugin } from "vite";

/** The version is in the path, so that no cache mixes the files of two versions. */
const PYODIDE_FOLDER = `pyodide-${pyodideVersion}/`;
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Copies Pyodide into the site, so that it comes from no other host. */
function pyodide(): Plugin {
  return {
    name: "pyodide",
    generateBundle(): void {
      for (const name of PYODIDE_FILES) {
        const source = readFileSync(new URL(`node_modules/pyodide/${name}`, import.meta.url));
        // Some hosts do not serve `.mjs` as JavaScript.
        const fileName = PYODIDE_FOLDER + name.replace(".mjs", ".js");
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  define: { "import.meta.env.PYODIDE_FOLDER": JSON.stringify(PYODIDE_FOLDER) },
  plugins: [pyodide()],
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
});
