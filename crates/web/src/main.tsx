import { render } from "preact";

import { App } from "./pages/App.tsx";
import { loadSaved } from "./state/saved.ts";
import "./styles/index.css";

// A file that is dropped beside a field would otherwise replace the page.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

await loadSaved();
render(<App />, document.getElementById("app") ?? document.body);
