import check from "glyph:check-bold";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./Icon.tsx";
import "./toggle.css";

type Props = {
  label: string;
  hint?: string;
  picture?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
};

/** A whole row that switches something on and off. */
export function Toggle({ label, hint, picture, checked, disabled, onChange }: Props): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      class="toggle"
      aria-checked={checked}
      aria-labelledby={`${id}-label`}
      aria-describedby={hint ? `${id}-hint` : undefined}
      disabled={disabled}
      onClick={(): void => onChange(!checked)}
    >
      {picture && <img class="toggle-picture" src={picture} alt="" />}
      <span class="toggle-words">
        <strong id={`${id}-label`}>{label}</strong>
        {hint && (
          <span id={`${id}-hint`} class="hint">
            {hint}
          </span>
        )}
      </span>
      <span class="toggle-track">
        <span class="toggle-knob">{checked && <Icon glyph={check} />}</span>
      </span>
    </button>
  );
}
