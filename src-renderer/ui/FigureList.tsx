import type { ReactElement } from 'react';

export function FigureList({
  className,
  figures,
}: {
  className: string;
  figures: Record<string, string | number>;
}): ReactElement {
  return (
    <dl className={className}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd data-figure={label}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
