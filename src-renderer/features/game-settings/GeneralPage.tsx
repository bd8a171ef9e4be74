import type { ReactElement } from 'react';

export function GeneralPage(): ReactElement {
  return <p className="help">The name of the game.</p>;
}
