import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An essay. Its HTML is our own, and is the only HTML that the page takes from a string. */
export function Essay({ html }: { readonly html: string }): VNode {
  const essay = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // These scroll sideways on a phone, which a keyboard can do only if they take the focus.
    essay.current?.querySelectorAll<HTMLElement>("pre, table").forEach((block) => {
      block.tabIndex = 0;
    });
  }, [html]);
  return <div class="essay stack" ref={essay} dangerouslySetInnerHTML={{ __html: html }} />;
}
