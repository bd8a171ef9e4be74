import type { ReactElement } from 'react';
import type { Shade } from '../drawing/heat.ts';

/** The legend of a heat map. */
export function Ramp({ shades, from, to }: { shades: Shade[]; from: string; to: string }): ReactElement {
  return (
    <p className="ramp help">
      {from}
      <span role="img" aria-label="up to">
        {shades.map(({ fill }) => (
          <span key={fill} style={{ background: fill }} />
        ))}
      </span>
      {to}
    </p>
  );
}
