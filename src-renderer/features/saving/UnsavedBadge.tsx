import { Check, Pencil } from 'lucide-react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Badge } from '../health/index.ts';
import { unsavedItems, unsavedNames, watchUnsaved } from './unsaved.ts';

const list = (): string => unsavedNames().join(', ');

/** Gives details only if something other than the level on the stage is unsaved. */
function summary(): string {
  const [first, ...others] = unsavedItems();
  if (!first) return 'Saved';
  if (others.length > 0) return `Unsaved: ${others.length + 1} files`;
  return first.file === useWorkspace.getState().currentFile ? 'Unsaved' : `Unsaved: ${list()}`;
}

export function UnsavedBadge(): ReactElement {
  const text = useSyncExternalStore(watchUnsaved, summary);
  const names = useSyncExternalStore(watchUnsaved, list);
  if (text === 'Saved') return <Badge text={text} tone="muted" icon={Check} />;
  return (
    <span className="badge warning unsaved-badge" title={`Unsaved: ${names}`}>
      <Pencil aria-hidden />
      <span className="truncated">{text}</span>
    </span>
  );
}

export function UnsavedDot(): ReactElement | false {
  const unsaved = useSyncExternalStore(watchUnsaved, () => unsavedItems().length > 0);
  const names = useSyncExternalStore(watchUnsaved, list);
  return (
    unsaved && <span className="unsaved-dot" role="img" aria-label="Unsaved" title={`Unsaved: ${names}`} />
  );
}
