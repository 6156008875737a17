interface ImportMetaEnv {
  /** Where Pyodide lies, relative to the page. `vite.config.ts` sets it. */
  readonly PYODIDE_FOLDER: string;
}
