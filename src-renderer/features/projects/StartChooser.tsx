import { CircleCheck } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactElement } from 'react';
import { STARTS, type Showcase, type Start } from '../../../src-shared/api/projects.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { createScene } from '../../../src-shared/model/create.ts';
import { NO_ARTWORK } from '../../../src-shared/model/pack-artwork.ts';
import { NO_TUNING } from '../../../src-shared/model/tuning.ts';
import { LevelPicture } from '../../editor/controls/LevelPicture.tsx';

const PICTURE_SIZE: Vec = [480, 280];

const CAPTIONS: Record<Start, string> = {
  blank: 'One empty level',
  campaign: 'The classic game, with the built-in cast',
  'teaspoon-brigade': 'A game with its own cast, art, words and sound',
};

const BLANK: Pick<Showcase, 'name' | 'artwork' | 'episodes'> = {
  name: 'Blank',
  artwork: NO_ARTWORK,
  episodes: [{ name: '', level: { scene: createScene('', (kind) => kind), assets: {}, tuning: NO_TUNING } }],
};

interface Props {
  /** A game that is not among them is not offered. */
  showcases: Showcase[];
  value: Start;
  onChange: (start: Start) => void;
}

export function StartChooser({ showcases, value, onChange }: Props): ReactElement {
  return (
    <RadioGroup.Root
      className="starts"
      aria-label="Start from"
      value={value}
      onValueChange={(chosen) => onChange(chosen as Start)}
    >
      {STARTS.map((start) => {
        const shown = start === 'blank' ? BLANK : showcases.find(({ id }) => id === start);
        const episode = shown?.episodes[0];
        if (!episode) return null;
        return (
          <RadioGroup.Item key={start} value={start} className="showcase">
            <span className="showcase-pictures" aria-hidden>
              <span>
                <LevelPicture
                  level={episode.level}
                  backdrop={episode.backdrop}
                  size={PICTURE_SIZE}
                  artwork={shown.artwork}
                />
              </span>
            </span>
            <span className="showcase-text">
              <span>
                {shown.name}
                <span className="help">{CAPTIONS[start]}</span>
              </span>
              <CircleCheck aria-hidden visibility={start === value ? undefined : 'hidden'} />
            </span>
          </RadioGroup.Item>
        );
      })}
    </RadioGroup.Root>
  );
}
