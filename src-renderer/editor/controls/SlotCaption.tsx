import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { PNG_URL } from '../../../src-shared/model/artwork.ts';

interface Props {
  id: string;
  /** The file in the slot, if any. */
  path: string | undefined;
  isBroken: boolean;
  /** What is used while the slot is empty. */
  fallback: string;
}

/** Says which file a slot of artwork.json holds. */
export function SlotCaption({ id, path, isBroken, fallback }: Props): ReactElement {
  const fileName = path?.startsWith(PNG_URL) ? 'Inlined' : path?.slice(path.lastIndexOf('/') + 1);
  return (
    <span id={id} className={`help truncated ${isBroken ? 'warning' : ''}`} title={fileName ?? fallback}>
      {isBroken && <TriangleAlert role="img" aria-label="Cannot be used:" />}
      {fileName ?? fallback}
    </span>
  );
}
