import type { ReactElement } from 'react';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import { useArtworkProblems } from '../documents/artwork-problems.ts';

export function ArtworkProblems({ subject }: { subject: 'look' | 'sound' }): ReactElement[] {
  return useArtworkProblems(subject)
    .map(describeProblem)
    .map((problem) => (
      <p key={problem} className="verbatim warning" role="alert">
        {problem}
      </p>
    ));
}
