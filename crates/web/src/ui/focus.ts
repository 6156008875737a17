import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Gives the focus to an element when a change of `step` has removed the control that had it.
 * The element needs a `tabIndex`.
 */
export function useFocusRescue<Target extends HTMLElement>(
  step: unknown,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  // This is read before the change reaches the document.
  const focused = document.activeElement;
  const wasInside = target.current?.contains(focused) ?? false;

  useLayoutEffect(() => {
    if (wasInside && !focused?.isConnected) target.current?.focus({ preventScroll: true });
  }, [step]);
  return target;
}
