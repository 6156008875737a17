/** Python, through Pyodide. One interpreter serves run after run, since it is slow to start. */

import { Sandbox } from "../sandbox.ts";
import PythonWorker from "./worker.ts?worker&inline";

/** The sandbox for Python. */
export const sandbox = new Sandbox({
  starting: "starting Python",
  start(): Worker {
    const worker = new PythonWorker();
    // A worker from a blob has no address to resolve a relative one against.
    worker.postMessage(new URL(import.meta.env.PYODIDE_FOLDER, document.baseURI).href);
    return worker;
  },
  prepare: (source): string => source,
});
