import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { dayLabel, findDay, pathOf } from "../days.ts";
import { linkTo, route } from "../state/route.ts";
import { cannotSave } from "../state/saved.ts";
import { Forget } from "../ui/Forget.tsx";
import { Notice } from "../ui/Notice.tsx";
import { DayPage } from "./DayPage.tsx";
import { StartPage } from "./StartPage.tsx";

/** The frame of the page, round whatever the address names. */
export function App(): VNode {
  const [event = "", number] = route.value.split("/");
  const day = findDay({ event, day: Number(number) });
  const isFirst = useRef(true);

  useLayoutEffect(() => {
    document.title = day ? `${dayLabel(day)}: ${day.title} · advent` : "advent";
    if (!isFirst.current) {
      scrollTo(0, 0);
      document.querySelector("h1")?.focus();
    }
    isFirst.current = false;
  }, [day]);

  return (
    <>
      <header class="masthead row spread">
        <a class="wordmark" href={linkTo("")}>
          <img src="icon.svg" alt="" width={26} height={26} />
          advent
        </a>
        <p class="soft">Your input stays on this device.</p>
      </header>
      <main>
        <div role="alert">
          {cannotSave.value && (
            <Notice tone="warn" title="This browser will not keep what you type past a reload." />
          )}
        </div>
        {day ? <DayPage key={pathOf(day)} day={day} /> : <StartPage address={route.value} />}
      </main>
      <footer class="row spread soft">
        <p>Advent of Code is by Eric Wastl. This page is not affiliated with it.</p>
        <Forget label="Clear everything" question="Clear all your inputs, answers and programs?" />
      </footer>
    </>
  );
}
