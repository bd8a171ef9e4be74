import { useId, type ReactElement } from 'react';

interface Props {
  label: string;
  help?: string;
  /** Undefined when the selected objects differ. */
  checked: boolean | undefined;
  onChange: (checked: boolean) => void;
}

export function ToggleRow({ label, help, checked, onChange }: Props): ReactElement {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      className="toggle-row"
      aria-checked={checked ?? false}
      aria-labelledby={`${id}-label`}
      aria-describedby={help && `${id}-help`}
      data-mixed={checked === undefined}
      onClick={() => onChange(!checked)}
    >
      <span id={`${id}-label`} className="toggle-label">
        {label}
      </span>
      <span className="toggle-state">
        {checked === undefined ? 'MIXED' : checked ? 'ON' : 'OFF'}
        <span className="switch" />
      </span>
      {help && (
        <span id={`${id}-help`} className="help">
          {help}
        </span>
      )}
    </button>
  );
}
