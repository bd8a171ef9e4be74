import { Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Caution } from '../../../src-shared/analysis/difficulty.ts';

export function CautionNote({
  title,
  advice,
  serious,
  children,
}: Caution & { children?: ReactNode }): ReactElement {
  return (
    <p className="caution">
      {serious ? <TriangleAlert className="warning" aria-hidden /> : <Info className="muted" aria-hidden />}
      <span className="spacer">
        <strong>{title}.</strong> {advice}
      </span>
      {children}
    </p>
  );
}
