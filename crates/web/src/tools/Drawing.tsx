import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Picture } from "../engine/api.ts";
import { Prose } from "../ui/Notice.tsx";

/** A picture is enlarged until its longer side has about this many pixels. */
const SIDE = 520;

/** A picture, with its legend. */
export function Drawing({ width, height, pixels, legend }: Picture): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }, [pixels]);
  const scale = Math.max(Math.floor(SIDE / Math.max(width, height)), 1);

  return (
    <figure class="drawing stack tight">
      <canvas
        ref={canvas}
        role="img"
        aria-label={`A picture of ${width} by ${height} cells`}
        width={width}
        height={height}
        style={{ width: `${width * scale}px` }}
      />
      <figcaption class="soft">
        <Prose text={legend} />
      </figcaption>
    </figure>
  );
}
