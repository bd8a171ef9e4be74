import type { ReactElement } from 'react';
import { CAST_TABLES, SOUND_EVENTS, type SoundEvent } from '../../../src-shared/model/artwork-slots.ts';
import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { addressIn } from '../../../src-shared/model/pack-artwork.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { EVENT_SOUNDS, fileOf } from '../../audio/sounds.ts';
import { useArtwork } from '../../editor/documents/project-artwork.ts';
import { useTuning } from '../../editor/documents/project-tuning.ts';
import { SoundSlot } from './SoundSlot.tsx';

interface Props {
  group: CastGroup;
  /** The entry's key in tuning.json. */
  id: string;
}

function EntrySound({ group, id, event }: Props & { event: SoundEvent }): ReactElement {
  const [tuning, { artwork }] = [useTuning(), useArtwork()];
  const [of, table] = [entryOf(tuning, group, id), EVENT_SOUNDS[event].table!];
  const lender = of.lineage.find((name) => addressIn(artwork, 'sounds', { group: table, name }));
  const general = fileOf(artwork, { event }) ? 'As all others' : 'Built in';
  return (
    <SoundSlot
      slot={{ group: table, name: id }}
      title={titleOf(event)}
      fallback={lender === undefined ? general : `As ${entryOf(tuning, group, lender).name}`}
      audible={{ event, of }}
    />
  );
}

/** The two sounds of a material, a target or a projectile. Each change is an undo step. */
export function CastSounds({ group, id }: Props): ReactElement {
  const events = SOUND_EVENTS.filter((event) => {
    const { table } = EVENT_SOUNDS[event];
    return table && CAST_TABLES[table].cast === group;
  });
  return (
    <div className="file-slots">
      {events.map((event) => (
        <EntrySound key={event} group={group} id={id} event={event} />
      ))}
    </div>
  );
}
