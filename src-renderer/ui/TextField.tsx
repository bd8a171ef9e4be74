import { useState, type ReactElement } from 'react';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onChange: (value: string) => void;
}

/** Commits on Enter or on leaving, so that a name is one undo step. */
export function TextField({ label, value, placeholder, onChange }: Props): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const commit = (): void => {
    if (typed !== null) onChange(typed.trim());
    setTyped(null);
  };
  return (
    <label className="field">
      <span>{label}</span>
      <input
        autoComplete="off"
        placeholder={placeholder}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setTyped(null))}
      />
    </label>
  );
}
