import { useEffect } from "preact/hooks";

import { type Task, useTask, type Work } from "../state/task.ts";

/** How long typing must pause before an input is looked at. */
const PAUSE_MILLISECONDS = 200;

/** Does some work on an input whenever that has changed and is not blank. */
export function useInspection<Value>(input: string, work: Work<Value>): Task<Value> {
  const task = useTask<Value>([input]);
  useEffect(() => {
    if (input.trim() === "") return;
    const timer = setTimeout(() => task.start(work), PAUSE_MILLISECONDS);
    return (): void => clearTimeout(timer);
  }, [input]);
  return { ...task, retry: () => task.start(work) };
}
