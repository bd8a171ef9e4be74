import { Star } from 'lucide-react';
import type { ReactElement } from 'react';

export function Stars({ earned }: { earned: number }): ReactElement {
  return (
    <span className="stars" role="img" aria-label={`${earned} of 3 stars`}>
      {[0, 1, 2].map((place) => (
        <Star key={place} className="star" data-earned={place < earned} />
      ))}
    </span>
  );
}

/** Renders nothing if there are no stars to earn. */
export function StarCount({ earned, of }: { earned: number; of: number }): ReactElement | null {
  if (of === 0) return null;
  return (
    <span className="star-count" role="img" aria-label={`${earned} of ${of} stars`}>
      <Star className="star" data-earned />
      {earned} / {of}
    </span>
  );
}
