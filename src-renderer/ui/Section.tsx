import type { ReactElement, ReactNode } from 'react';

export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {note && <span className="help">{note}</span>}
      </header>
      {children}
    </section>
  );
}
