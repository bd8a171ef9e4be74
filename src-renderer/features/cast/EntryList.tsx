import { Eye, EyeOff, Plus } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import { isBuiltIn, type CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { CAST_NOUNS } from '../../../src-shared/model/cast-uses.ts';
import { createPig } from '../../../src-shared/model/objects/pig.ts';
import type { TuningOverrides } from '../../../src-shared/model/scene.ts';
import { entriesIn, entryOf, type CastEntry } from '../../../src-shared/model/tuning.ts';
import { drawMaterial } from '../../drawing/materials.ts';
import { BirdThumbnail, ObjectThumbnail, Picture } from '../../editor/controls/Thumbnail.tsx';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { showSettingsPage } from '../../editor/game-settings.ts';
import { Button } from '../../ui/Button.tsx';
import { showDialog } from '../../ui/dialogs.tsx';
import { NameDialog } from '../../ui/NameDialog.tsx';
import { useShownTuning } from './editing.ts';
import { addEntry, setBuiltInsHidden } from './entry-actions.tsx';
import { GROUP_TITLES } from './group-text.ts';

const EntryPicture = memo(function EntryPicture({
  group,
  id,
  tuning,
}: {
  group: CastGroup;
  id: string;
  tuning: TuningOverrides;
}): ReactElement {
  const library = useWorkspace(({ project }) => project!.library);
  if (group === 'birds') return <BirdThumbnail bird={entryOf(tuning, group, id)} />;
  if (group === 'pigs')
    return <ObjectThumbnail object={createPig(id, id, [0, 0])} assets={library} tuning={tuning} />;
  return (
    <Picture
      bounds={{ min: [-30, -22], max: [30, 22] }}
      draw={(canvas) => drawMaterial(canvas, { type: 'box', size: [60, 44] }, entryOf(tuning, group, id), 1)}
    />
  );
});

async function askForEntry(group: CastGroup, like: CastEntry): Promise<void> {
  const name = await showDialog<string>((close) => (
    <NameDialog title={`New ${CAST_NOUNS[group]}`} action="Add" initial="" close={close}>
      <p className="help">It starts like “{like.name}”, and follows it in whatever you do not change.</p>
    </NameDialog>
  ));
  if (name !== null) await addEntry({ group, id: like.id }, name);
}

/** The project's own entries come first. */
export function EntryList({ group, selected }: { group: CastGroup; selected: CastEntry }): ReactElement {
  const tuning = useShownTuning();
  const list = useRef<HTMLDivElement>(null);
  const entries = entriesIn(tuning, group);
  const builtIn = entries.filter(({ id }) => isBuiltIn(group, id));
  const own = entries.filter((entry) => !builtIn.includes(entry));
  const allHidden = builtIn.every(({ hidden }) => hidden);
  useEffect(() => {
    list.current!.querySelector(`[value="${CSS.escape(selected.id)}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [selected.id]);

  const rowOf = ({ id, name, hidden }: CastEntry): ReactElement => (
    <RadioGroup.Item key={id} value={id} className="cast-entry" data-hidden={hidden} title={name}>
      <EntryPicture group={group} id={id} tuning={tuning} />
      <span className="truncated">{name}</span>
      {hidden && <EyeOff role="img" aria-label="(hidden)" />}
    </RadioGroup.Item>
  );
  return (
    <div className="cast-list">
      <Button icon={Plus} onClick={() => void askForEntry(group, selected)}>
        New {CAST_NOUNS[group]}…
      </Button>
      <RadioGroup.Root
        ref={list}
        aria-label={GROUP_TITLES[group]}
        orientation="vertical"
        value={selected.id}
        onValueChange={(id) => showSettingsPage(group, id)}
      >
        {own.map(rowOf)}
        {own.length > 0 && <p className="help">Built in</p>}
        {builtIn.map(rowOf)}
      </RadioGroup.Root>
      <Button
        look="quiet"
        icon={allHidden ? Eye : EyeOff}
        disabled={!allHidden && own.length === 0}
        onClick={() => void setBuiltInsHidden(group, !allHidden)}
      >
        {allHidden ? 'Offer all built-in' : 'Hide all built-in'}
      </Button>
    </div>
  );
}
