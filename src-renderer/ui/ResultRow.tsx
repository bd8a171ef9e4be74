import type { ReactElement, ReactNode } from 'react';

interface Props {
  name: string;
  notes: string[];
  /** If undefined, the row is disabled. */
  onPick: (() => void) | undefined;
  /** The icon that says how it went. */
  children: ReactNode;
}

/** What became of one level in an import or an export. */
export function ResultRow({ name, notes, onPick, children }: Props): ReactElement {
  return (
    <li>
      <button type="button" disabled={!onPick} onClick={onPick}>
        {children}
        <span>
          {name}
          {notes.map((note) => (
            <span key={note} className="help">
              {note}
            </span>
          ))}
        </span>
      </button>
    </li>
  );
}
