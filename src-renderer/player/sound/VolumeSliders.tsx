import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { GamePack } from '../../../src-shared/game-pack.ts';
import { addressAt } from '../../../src-shared/model/pack-artwork.ts';
import { useGame, useSaved, useWords } from '../context.ts';
import { VOLUME_CHANNELS, type Volume } from '../progress/volume.ts';
import { RoundButton } from '../ui/buttons.tsx';

function hasMusic({ artwork, episodes }: GamePack): boolean {
  return [artwork.choices, ...episodes].some(({ music }) => addressAt(artwork, 'sounds', music));
}

export function VolumeSliders(): ReactElement {
  const { say } = useWords();
  const { pack, saves, speaker } = useGame();
  const { volume, muted } = useSaved();
  const change = (channel: keyof Volume, percent: number): void => {
    // Someone who moves a slider wants to hear what it does.
    if (muted) saves.toggleMute();
    saves.setVolume(channel, percent / 100);
    speaker.wake();
    if (channel === 'effects') speaker.play({ event: 'button' });
  };
  return (
    <div className="volume" role="group" aria-label={say('menu.volume')} data-muted={muted || undefined}>
      {VOLUME_CHANNELS.filter((channel) => channel === 'effects' || hasMusic(pack)).map((channel) => (
        <label key={channel}>
          {say(`menu.${channel}`)}
          <input
            type="range"
            step={5}
            value={Math.round(volume[channel] * 100)}
            onChange={(event) => change(channel, event.target.valueAsNumber)}
          />
        </label>
      ))}
    </div>
  );
}

/** Opens the sliders on the title screen, where a game with no music has nothing to turn down. */
export function VolumeButton(): ReactElement | null {
  const { say } = useWords();
  const [isOpen, setOpen] = useState(false);
  if (!hasMusic(useGame().pack)) return null;
  return (
    <div className="volume-menu">
      <RoundButton
        icon={SlidersHorizontal}
        label={say('menu.volume')}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div className="card">
          <VolumeSliders />
        </div>
      )}
    </div>
  );
}
