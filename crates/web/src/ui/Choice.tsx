import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one switch. */
export function Choice<Value>({ label, options, value, onChange }: Props<Value>): VNode {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
