import { Check, Plus } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { difficultyOf, percent } from '../../../src-shared/analysis/difficulty.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { capitalised, nounsOf } from '../../../src-shared/model/nouns.ts';
import { slingshotOf, type Backdrop } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { LevelPicture } from '../../editor/controls/LevelPicture.tsx';
import { StarRow } from '../../editor/controls/StarRow.tsx';
import { BirdThumbnail } from '../../editor/controls/Thumbnail.tsx';
import { Button } from '../../ui/Button.tsx';
import { MEANINGS } from '../winnable/index.ts';
import type { Preview } from './previews.ts';

const PICTURE_SIZE: Vec = [560, 320];

interface Props {
  preview: Preview;
  backdrop: Backdrop | undefined;
  onPick: () => void;
}

export function PreviewCard({ preview, backdrop, onPick }: Props): ReactElement {
  const { level, structures, terrain, figures, seed, added } = preview;
  const { name, stars } = level.scene;
  const birds = (slingshotOf(level.scene)?.birds ?? []).map((kind) => entryOf(level.tuning, 'birds', kind));
  const queue = `${capitalised(nounsOf(level).projectile.other)}: ${birds.map((bird) => bird.name).join(', ')}`;
  const id = useId();
  const tiles = [
    ['Difficulty', difficultyOf(figures).toFixed(1), MEANINGS.difficulty],
    ['Forgiveness', percent(figures.forgiveness), MEANINGS.forgiveness],
    ['Random wins', percent(figures.randomWinRate), 'How often a player who aims at random wins'],
  ];
  return (
    <li className="preview" aria-labelledby={id}>
      <LevelPicture level={level} backdrop={backdrop} size={PICTURE_SIZE} />
      <span className="preview-birds" role="img" aria-label={queue}>
        {birds.map((bird, index) => (
          <BirdThumbnail key={index} bird={bird} />
        ))}
      </span>
      <div className="row">
        <h3 id={id} className="truncated">
          {name}
        </h3>
        <Button
          icon={added ? Check : Plus}
          aria-label={`${added ? 'Add again' : 'Add'}: ${name}`}
          onClick={onPick}
        >
          {added ? 'Add again' : 'Add'}
        </Button>
      </div>
      <p className="help">
        {[...new Set(structures)].map(titleOf).join(', ')} · {titleOf(terrain)} · Seed {seed}
      </p>
      <p className="help preview-stars">
        {[2, 3].map((count) => (
          <span key={count} className="badge">
            <StarRow earned={count} of={count} />
            {formatScore(stars![count - 1]!)}
          </span>
        ))}
      </p>
      <dl className="figures">
        {tiles.map(([label, value, meaning]) => (
          <div key={label} title={meaning}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
