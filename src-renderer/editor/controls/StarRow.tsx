import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import type { Stars } from '../../../src-shared/model/scene.ts';

export function StarRow({ earned, of = 3 }: { earned: number; of?: number }): ReactElement {
  return (
    <span className="star-row" role="img" aria-label={`${earned} of 3 stars`}>
      {Array.from({ length: of }, (_, index) => (
        <Star key={index} data-earned={index < earned} />
      ))}
    </span>
  );
}

export function StarScores({ stars }: { stars: Stars }): ReactElement {
  return (
    <ul className="star-scores" aria-label="Star scores">
      {[1, 2, 3].map((count) => (
        <li key={count}>
          <StarRow earned={count} of={count} />
          {count === 1 ? 'Any win' : formatScore(stars[count - 1]!)}
        </li>
      ))}
    </ul>
  );
}
