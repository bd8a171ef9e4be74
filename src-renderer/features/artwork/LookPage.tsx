import type { ReactElement } from 'react';
import { Backdrops } from './Backdrops.tsx';

export function LookPage(): ReactElement {
  return <Backdrops />;
}
