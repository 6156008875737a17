/** Timers that are counted, since a Node program ends when it has nothing left to wait for. */

type Callback = (...values: unknown[]) => void;

// The browser's own, which `timers` is about to replace.
const setTimeout = self.setTimeout.bind(self);
const setInterval = self.setInterval.bind(self);
const clearTimeout = self.clearTimeout.bind(self);
const pending = new Set<number>();

function once(callback: Callback, delay?: number, ...values: unknown[]): number {
  const timer = setTimeout(() => {
    pending.delete(timer);
    callback(...values);
  }, delay);
  pending.add(timer);
  return timer;
}

function repeat(callback: Callback, delay?: number, ...values: unknown[]): number {
  const timer = setInterval(callback, delay, ...values);
  pending.add(timer);
  return timer;
}

function cancel(timer: number): void {
  pending.delete(timer);
  clearTimeout(timer);
}

/** Calls back once the code that is running now has finished. */
export function later(callback: Callback, ...values: unknown[]): number {
  return once(callback, 0, ...values);
}

/** The timer functions that a program gets. */
export const timers = {
  setTimeout: once,
  setInterval: repeat,
  setImmediate: later,
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
};

/** Waits until no timer is pending. */
export async function idle(): Promise<void> {
  const turn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  do {
    await turn();
    // A rejection that nobody handles is reported one turn late.
    await turn();
  } while (pending.size > 0);
}
