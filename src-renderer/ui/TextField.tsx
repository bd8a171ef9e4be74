import { type ReactElement } from 'react';
import { useTypedText } from './typed-text.ts';

interface Props {
  label: string;
  /** Shown in the label's place. */
  short?: string;
  value: string;
  placeholder?: string;
  /** Grows to show long text. */
  wraps?: boolean;
  onChange: (value: string) => void;
}

/** Commits on Enter or on leaving, so that a name is one undo step. */
export function TextField({ label, short, value, placeholder, wraps, onChange }: Props): ReactElement {
  const Input = wraps ? 'textarea' : 'input';
  const [typed, setTyped] = useTypedText();
  const commit = (): void => {
    if (typed !== null) onChange(typed.trim());
    setTyped(null);
  };
  return (
    <label className="field">
      <span>{short ?? label}</span>
      <Input
        aria-label={short === undefined ? undefined : label}
        autoComplete="off"
        placeholder={placeholder}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === 'Escape') setTyped(null);
          if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          commit();
        }}
      />
    </label>
  );
}
