import type { VNode } from "preact";

import { partLabel } from "../days.ts";
import type { CallOptions } from "../engine/api.ts";
import { engine } from "../engine/index.ts";
import type { Work } from "../state/task.ts";
import { Listing } from "../ui/Listing.tsx";
import { Seal } from "../ui/Seal.tsx";
import { Drawing } from "./Drawing.tsx";
import { Essay } from "./Essay.tsx";
import { required, type Subject } from "./subject.ts";

/** The method: as working, as a picture and as an essay. */
export function Explain({ day, part, input }: Subject): VNode {
  function openers<Value>(
    verb: string,
    work: (input: string | null, options: CallOptions) => Promise<Value>,
  ): Record<string, Work<Value>> {
    return {
      [`${verb} an example`]: (options) => work(null, options),
      [`${verb} my input`]: async (options) => work(required(input), options),
    };
  }

  return (
    <>
      <Seal
        title="The working"
        warning={`Shows the method of ${partLabel(part)}, step by step. On your input, it ends with your answer.`}
        openers={openers("Work", (text, options) => engine.working(day, part, text, options))}
        subjects={[part, input]}
      >
        {(working) => (
          <>
            {working.input !== input && <Listing label="Input" text={working.input} />}
            <Listing label="Steps" text={working.text} />
          </>
        )}
      </Seal>
      {day.hasPicture && (
        <Seal
          title="The picture"
          warning={`Draws ${partLabel(part)}. A picture of your input may give your answer away.`}
          openers={openers("Draw", (text, options) => engine.picture(day, part, text, options))}
          subjects={[part, input]}
        >
          {(picture) =>
            picture ? <Drawing {...picture} /> : <p>Only the other part has a picture.</p>
          }
        </Seal>
      )}
      <Seal
        title="The essay"
        warning={`Explains the whole method${day.parts.length > 1 ? ", and gives away part two" : ""}.`}
        openers={{ "Show the essay": (options) => engine.essay(day, options) }}
        subjects={[]}
      >
        {(html) => <Essay html={html} />}
      </Seal>
    </>
  );
}
