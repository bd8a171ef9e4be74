import { useState, type ReactElement } from 'react';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import { SOUND_EVENT_NAMES, SOUND_EVENTS, type SoundEvent } from '../../../src-shared/model/artwork-slots.ts';
import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { CAST_NOUNS } from '../../../src-shared/model/cast-uses.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { addressAt, USUAL_VOLUME } from '../../../src-shared/model/pack-artwork.ts';
import { offeredEntries, type CastEntry } from '../../../src-shared/model/tuning.ts';
import { EVENT_SOUNDS, fileOf } from '../../audio/sounds.ts';
import { ArtworkProblems } from '../../editor/controls/ArtworkProblems.tsx';
import { useArtwork } from '../../editor/documents/project-artwork.ts';
import { useTuning } from '../../editor/documents/project-tuning.ts';
import { useDraftSetting } from '../../editor/documents/use-draft-setting.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Section } from '../../ui/Section.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { CastSounds } from './CastSounds.tsx';
import { SoundSlot } from './SoundSlot.tsx';

function VolumeSlider({ channel }: { channel: keyof typeof USUAL_VOLUME }): ReactElement {
  const volume = useArtwork(({ artwork }) => artwork.choices.volume?.[channel] ?? USUAL_VOLUME[channel]);
  const draft = useDraftSetting(
    `Change the volume of the ${channel}`,
    { group: 'volume', name: channel },
    (input) => input.valueAsNumber / 100,
  );
  const percent = Math.round(volume * 100);
  return (
    <label className="volume-slider">
      <span>{titleOf(channel)}</span>
      <input type="range" aria-label={`Volume of the ${channel}`} step={5} value={percent} {...draft} />
      <span aria-hidden>{percent}%</span>
    </label>
  );
}

function MusicSlot({ episode, path }: { episode: EpisodeRef | null; path?: string }): ReactElement {
  const { artwork } = useArtwork();
  const ofPack = addressAt(artwork, 'sounds', artwork.choices.music);
  const music = addressAt(artwork, 'sounds', path) ?? ofPack;
  return (
    <SoundSlot
      slot={{ group: 'music', episode }}
      title={episode?.name ?? 'The whole pack'}
      fallback={ofPack ? 'The pack’s' : 'None'}
      audible={music === undefined ? null : { music }}
    />
  );
}

function EventSlot({ event }: { event: SoundEvent }): ReactElement {
  const isSilent = useArtwork(
    ({ artwork }) => EVENT_SOUNDS[event].notes.length === 0 && !fileOf(artwork, { event }),
  );
  return (
    <SoundSlot
      slot={{ group: 'sounds', name: event }}
      title={SOUND_EVENT_NAMES[event]}
      fallback={isSilent ? 'None' : 'Built in'}
      audible={isSilent ? null : { event }}
    />
  );
}

function GroupSounds({ group }: { group: CastGroup }): ReactElement | null {
  const entries: CastEntry[] = offeredEntries(useTuning(), group);
  const [chosen, choose] = useState<string>();
  const entry = entries.find(({ id }) => id === chosen) ?? entries[0];
  if (!entry) return null;
  return (
    <div className="stack">
      <SelectField
        label={titleOf(CAST_NOUNS[group])}
        value={entry.id}
        options={entries.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={choose}
      />
      <CastSounds key={entry.id} group={group} id={entry.id} />
    </div>
  );
}

export function SoundPage(): ReactElement {
  const episodes = useWorkspace(({ project }) => project!.episodes);
  return (
    <div className="sound-page">
      <p className="help">Drop a WAV, MP3 or Ogg file on a row, or click the row to choose one.</p>
      <ArtworkProblems subject="sound" />
      <Section title="Volume" note="Players can turn each down">
        <div className="file-slots">
          <VolumeSlider channel="effects" />
          <VolumeSlider channel="music" />
        </div>
      </Section>
      <Section title="Music" note="It loops, and plays on from level to level">
        <div className="file-slots">
          <MusicSlot episode={null} />
          {episodes.map(({ name, music }, index) => (
            <MusicSlot key={index} episode={{ index, name }} path={music} />
          ))}
        </div>
      </Section>
      <Section title="Events">
        <div className="file-slots">
          {SOUND_EVENTS.map((event) => (
            <EventSlot key={event} event={event} />
          ))}
        </div>
      </Section>
      <Section title="Cast" note="These come before an event’s sound">
        <div className="file-slots">
          <GroupSounds group="materials" />
          <GroupSounds group="pigs" />
          <GroupSounds group="birds" />
        </div>
      </Section>
    </div>
  );
}
