import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { expect, type Page, test } from "@playwright/test";

import { runProgram } from "./support.ts";

const WAYS = ["fetch", "import", "nested", "scripts", "socket", "xhr"];

/** A script that tries every way to a server, and waits for each to succeed or fail. */
const caller = (host: string) => `(async () => {
  const ended = (target) => new Promise((end) => {
    target.onmessage = target.onerror = target.onclose = (event) => end(event.preventDefault());
  });
  const nested = (code) => ended(new Worker(URL.createObjectURL(new Blob([code]))));
  const ways = [
    () => fetch("http://${host}/fetch"),
    () => eval('import("http://${host}/import")'),
    () => nested('fetch("http://${host}/nested").finally(() => postMessage(0))'),
    () => nested('importScripts("http://${host}/scripts"); postMessage(0)'),
    () => ended(new WebSocket("ws://${host}/socket")),
    () => {
      const request = new XMLHttpRequest();
      request.open("GET", "http://${host}/xhr", false);
      request.send();
    },
  ];
  for (const way of ways) try { await way(); } catch {}
  console.log("tried");
})()`;

/** The paths that reach a second server, which this starts, while the programs run. */
async function pathsReached(page: Page): Promise<string[]> {
  const reached = new Set<string>();
  const server = createServer((request, response) => {
    reached.add(request.url?.slice(1) ?? "");
    response.writeHead(200, { "content-type": "text/javascript" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const python = `
import contextlib, js
request = js.XMLHttpRequest.new()
with contextlib.suppress(Exception):
    request.open("GET", "http://${host}/python", False)
    request.send()
print("tried")`;
  // The script's own promise does not keep a Node program alive, so a timer does.
  const javascript = `const timer = setInterval(() => {}, 50); await ${caller(host)}; clearInterval(timer)`;

  try {
    await page.goto("");
    expect((await runProgram(page, "node", javascript)).stdout).toBe("tried\n");
    expect((await runProgram(page, "python", python)).stdout).toBe("tried\n");
  } finally {
    server.close();
    server.closeAllConnections();
  }
  return [...reached].sort();
}

test("a program cannot reach another server", async ({ page }) => {
  expect(await pathsReached(page)).toEqual([]);
});

test("a program cannot start a worker that is free of the policy", async ({ page, baseURL }) => {
  await page.goto("");
  const starter = `
    const timer = setInterval(() => {}, 50);
    self.addEventListener("securitypolicyviolation", (event) => {
      console.log(event.effectiveDirective);
      clearInterval(timer);
    });
    new Worker("${baseURL}icon.svg").onerror = (event) => event.preventDefault();`;
  expect((await runProgram(page, "node", starter)).stdout).toBe("worker-src\n");
});

test.describe("without the policy", () => {
  test.use({ bypassCSP: true });

  test("the same programs do reach it", async ({ page }) => {
    expect(await pathsReached(page)).toEqual([...WAYS, "python"].sort());
  });
});
