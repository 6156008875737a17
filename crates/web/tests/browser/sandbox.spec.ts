import { expect, runProgram, test } from "./support.ts";

const SUCCESS = { kind: "exited", code: 0 };
const FAILURE = { kind: "exited", code: 1 };

test.beforeEach(({ page }) => page.goto(""));

test("Python programs find the input, and leave nothing behind", async ({ page }) => {
  for (const source of [
    "print(input()); print(input())",
    "import sys; print(sys.stdin.read())",
    "with open(0) as file: print(file.read())",
    "print(open('/dev/stdin').read())",
    "import fileinput; print(''.join(fileinput.input()))",
    "print(open('../inputs/day 1.txt').read())",
    String.raw`print(open(r'C:\aoc\input').read())`,
    "import pathlib; path = pathlib.Path(__file__).parent / 'in.txt'; assert path.exists(); print(path.read_text())",
    "import sys; print(open(sys.argv[1]).read())",
    "import sys\nif __name__ == '__main__' and len(sys.argv) == 1: sys.exit(print(sys.stdin.read()))",
    "from aocd import data; print(data)",
  ]) {
    const run = await runProgram(page, "python", source);
    expect(run, source).toMatchObject({ ending: SUCCESS, stderr: "", readInput: true });
    expect(run.stdout.trim(), source).toBe("ab\ncd");
  }

  const meddler = `
import builtins, decimal, os, string, sys
input()
print(hasattr(builtins, "x"), "y" in globals(), string.digits, decimal.getcontext().prec)
print(sys.getrecursionlimit(), os.environ.get("Z"), os.listdir(), sys.maxsize)
builtins.x = y = string.digits = os.environ["Z"] = "changed"
decimal.getcontext().prec = 3
sys.setrecursionlimit(5000)
open("notes.txt", "w").write("changed")
sys.stdout.close()
`;
  const clean = "False False 0123456789 28\n1000 None ['main.py'] 9223372036854775807\n";
  expect((await runProgram(page, "python", meddler)).stdout).toBe(clean);
  expect((await runProgram(page, "python", meddler)).stdout).toBe(clean);

  const asserter = "assert False, 'no'";
  const failed = await runProgram(page, "python", asserter);
  expect(failed).toMatchObject({ ending: FAILURE, readInput: false });
  expect(failed.stderr).toMatch(/^Traceback.*\n {2}File "main.py", line 1.*AssertionError: no\n$/s);
  const skipped = await runProgram(page, "python", asserter, { skipsAssertions: true });
  expect(skipped.ending).toEqual(SUCCESS);

  await expect(runProgram(page, "python", "\ndef f(:")).rejects.toThrow(/valid Python.*line 2/);
  await expect(runProgram(page, "python", "import numpy")).rejects.toThrow(/numpy, which is not/);
});

test("JavaScript programs find the input, and leave nothing behind", async ({ page }) => {
  for (const source of [
    "#!/usr/bin/env node\ntext = require('fs').readFileSync(0, 'utf8'); console.log(text)",
    "console.log('' + require('node:fs').readFileSync(require('path').join(__dirname, 'input')))",
    "require('fs').readFile(process.argv[2], 'utf8', (error, text) => console.log(text))",
    "import { readFile } from 'fs/promises'; console.log(await readFile(new URL('in.txt', import.meta.url), 'utf8'))",
    "import fs from 'node:fs'; import readline from 'readline'; for await (const line of readline.createInterface({ input: fs.createReadStream('in') })) console.log(line)",
    "const all = []; require('readline').createInterface({ input: process.stdin }).on('line', (line) => all.push(line)).on('close', () => console.log(all.join('\\n')))",
    "process.stdin.on('data', (text) => process.stdout.write(text)).on('end', () => { process.exit(); console.log('more') })",
    "if (require.main === module) setTimeout(() => console.log('%s', require('fs').readFileSync('in', 'utf8')), 50)",
  ]) {
    const run = await runProgram(page, "node", source);
    expect(run, source).toMatchObject({ ending: SUCCESS, stderr: "", readInput: true });
    expect(run.stdout.trim(), source).toBe("ab\ncd");
  }

  const meddler = "console.log({ sum: [].sum, big: [1n] }); Array.prototype.sum = 1";
  await runProgram(page, "node", meddler);
  expect((await runProgram(page, "node", meddler)).stdout).toBe(
    "{ sum: undefined, big: [ 1n ] }\n",
  );

  const hasher = "console.log(require('crypto').createHash('md5').update('').digest('hex'))";
  expect((await runProgram(page, "node", hasher)).stdout).toMatch(/^d41d8cd98f00b204/);

  const failed = await runProgram(page, "node", "async function f() {\n  null.x;\n}\nf()");
  expect(failed.ending).toEqual(FAILURE);
  expect(failed.stderr).toMatch(/^TypeError.*\n +at f \(main.js:2:/);

  await expect(runProgram(page, "node", "require('lodash')")).rejects.toThrow(/lodash, which is/);
  await expect(runProgram(page, "node", "\nlet x = ;")).rejects.toThrow(/line 2, column 9/);
});

for (const [runtime, programs] of [
  [
    "python",
    {
      endless: "input()\nprint('begun', flush=True)\nwhile True: pass",
      deep: "import functools\ninput()\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
      flood: "while True: print('x' * 9999)",
      sound: "print(input())",
    },
  ],
  [
    "node",
    {
      endless: "require('fs').readFileSync(0); console.log('begun'); for (;;);",
      deep: "const f = () => f(); f()",
      flood: "for (;;) console.log('x'.repeat(9999))",
      sound: "console.log('ab')",
    },
  ],
] as const) {
  test(`a runaway program costs ${runtime} only that run`, async ({ page }) => {
    const endless = await runProgram(page, runtime, programs.endless, { limitMilliseconds: 1500 });
    expect(endless).toMatchObject({
      ending: { kind: "timed-out" },
      stdout: "begun\n",
      readInput: true,
    });

    const deep = await runProgram(page, runtime, programs.deep);
    expect(deep.ending).toEqual(FAILURE);
    expect(deep.stderr).toMatch(/RecursionError|call stack/);

    expect((await runProgram(page, runtime, programs.flood)).ending).toEqual({ kind: "flooded" });
    expect((await runProgram(page, runtime, programs.sound)).stdout).toBe("ab\n");
  });
}
