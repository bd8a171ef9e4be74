import { Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CastRef } from '../../../src-shared/model/cast-uses.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { Button } from '../../ui/Button.tsx';
import { useTuning } from '../documents/project-tuning.ts';
import { openGameSettings } from '../game-settings.ts';

/** A section's note, with a button that opens the entry's page. `id` is undefined when the selected objects differ. */
export function EntryLink({
  group,
  id,
  children,
}: Pick<CastRef, 'group'> & { id: string | undefined; children?: string }): ReactElement {
  const tuning = useTuning();
  const tip =
    id === undefined ? 'Tune in Game settings' : `Tune “${entryOf(tuning, group, id).name}” in Game settings`;
  return (
    <span className="entry-link">
      {children}
      <Button look="quiet" icon={Settings} tip={tip} onClick={() => openGameSettings(group, id)} />
    </span>
  );
}
