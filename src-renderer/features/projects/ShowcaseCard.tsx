import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { isGame, type Sample, type Showcase } from '../../../src-shared/api/projects.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { LevelPicture } from '../../editor/controls/LevelPicture.tsx';

const EPISODE_SIZE: Vec = [340, 400];
const SAMPLE_SIZE: Vec = [480, 280];

const CAPTIONS: Record<Sample, string> = {
  'first-steps': 'Three slingshot levels',
  'stick-around': 'Stickmen, use spots, areas and rules',
  'feel-and-forces': 'Game feel, collision response and gravity fields',
  contraptions: 'Ropes, hinges, lifts, wind and water',
};

/** A game shows a picture of each episode, and a sample shows just one. */
export function ShowcaseCard({ showcase, open }: { showcase: Showcase; open: () => void }): ReactElement {
  const { id, name, levelCount, artwork, episodes } = showcase;
  const isWhole = isGame(id);
  return (
    <button type="button" className="showcase" onClick={open}>
      <span className="showcase-pictures" aria-hidden>
        {episodes.slice(0, isWhole ? undefined : 1).map(({ name: episode, level, backdrop }) => (
          <span key={episode}>
            <LevelPicture
              level={level}
              backdrop={backdrop}
              size={isWhole ? EPISODE_SIZE : SAMPLE_SIZE}
              artwork={artwork}
            />
            {isWhole && <span className="truncated">{episode}</span>}
          </span>
        ))}
      </span>
      <span className="showcase-text">
        <span>
          {name}
          <span className="help">
            {isWhole
              ? `${plural(levelCount, 'level')} in ${plural(episodes.length, 'episode')}`
              : CAPTIONS[id]}
          </span>
        </span>
        {isWhole && <ArrowRight aria-hidden />}
      </span>
    </button>
  );
}
