import type { VNode } from "preact";

interface Props {
  readonly label: string;
  /** The panels by name. All stay mounted, so that a run goes on behind another tab. */
  readonly panels: Readonly<Record<string, VNode>>;
  /** The first is shown if this names none. */
  readonly selected: string;
  readonly onSelect: (name: string) => void;
}

/** Tabs, which the arrow keys move between. */
export function Tabs({ label, panels, selected, onSelect }: Props): VNode {
  const names = Object.keys(panels);
  const current = Math.max(names.indexOf(selected), 0);

  function onKeyDown(event: KeyboardEvent): void {
    const targets = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 };
    if (!(event.key in targets) || event.altKey) return;
    event.preventDefault();
    const index = (targets[event.key as keyof typeof targets] + names.length) % names.length;
    const tab = document.getElementById(`tab-${index}`);
    tab?.focus();
    tab?.click();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name, index) => (
          <button
            type="button"
            role="tab"
            id={`tab-${index}`}
            aria-controls={`panel-${index}`}
            aria-selected={index === current}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {names.map((name, index) => (
        <div
          class="panel stack"
          role="tabpanel"
          id={`panel-${index}`}
          aria-labelledby={`tab-${index}`}
          hidden={index !== current}
        >
          {panels[name]}
        </div>
      ))}
    </>
  );
}
