import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWords } from '../context.ts';

export function Stars({ earned }: { earned: number }): ReactElement {
  const { say } = useWords();
  return (
    <span className="stars" role="img" aria-label={say('menu.stars', { earned, count: 3 })}>
      {[0, 1, 2].map((place) => (
        <Star key={place} className="star" data-earned={place < earned} />
      ))}
    </span>
  );
}

/** Renders nothing if there are no stars to earn. */
export function StarCount({ earned, of }: { earned: number; of: number }): ReactElement | null {
  const { say, number } = useWords();
  if (of === 0) return null;
  return (
    <span className="star-count" role="img" aria-label={say('menu.stars', { earned, count: of })}>
      <Star className="star" data-earned />
      {number(earned)} / {number(of)}
    </span>
  );
}
