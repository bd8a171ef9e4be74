import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '../../src-shared/model/problem.ts';

export function ErrorScreen({ error, children }: { error: unknown; children?: ReactNode }): ReactElement {
  return (
    <main className="splash" role="alert">
      <h1>Something went wrong</h1>
      <p className="verbatim">{messageOf(error)}</p>
      {children}
    </main>
  );
}
