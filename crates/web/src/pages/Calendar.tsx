import type { VNode } from "preact";

import { daysOf, eventLabel, events, pathOf } from "../days.ts";
import type { EventName } from "../engine/api.ts";
import { linkTo } from "../state/route.ts";
import { hasWork } from "../state/saved.ts";

/** A door for each puzzle of a year. Those with saved work are lit. */
export function Calendar({ event }: { readonly event: EventName }): VNode {
  return (
    <section class="calendar stack" aria-labelledby="calendar">
      <h2 id="calendar">Or pick your day</h2>
      <nav class="years row" aria-label="Years">
        {events.map((other) => (
          <a href={linkTo(other)} aria-current={other === event ? "true" : undefined}>
            {eventLabel(other)}
          </a>
        ))}
      </nav>
      <ul class="doors" aria-label={`The puzzles of ${eventLabel(event)}`}>
        {daysOf(event).map((day) => (
          <li key={pathOf(day)}>
            <a href={linkTo(pathOf(day))}>
              <span class={hasWork(pathOf(day)) ? "door lit" : "door"}>{day.day}</span> {day.title}
              {hasWork(pathOf(day)) && <span class="unseen"> (has saved work)</span>}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
