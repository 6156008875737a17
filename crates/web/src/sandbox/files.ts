/** The files that a program sees. */

/** The path that is given to a program that takes one as its argument. */
export const INPUT_PATH = "/advent/input.txt";

/** Code, settings and caches. Any other file that a program reads holds the input. */
const NOT_INPUT = /\.(py[cw]?|[cm]?js|ts|so|zip|env|ini|cfg|toml|ya?ml|pkl|pickle|cache|log)$/i;

/** Whether a file that the program has not written itself stands for the input. */
export function holdsInput(path: string): boolean {
  return !NOT_INPUT.test(path);
}
