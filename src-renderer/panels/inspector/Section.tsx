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

/** The value that all share, or undefined when they differ. */
export function shared<Item, Value>(items: Item[], read: (item: Item) => Value): Value | undefined {
  const values = new Set(items.map(read));
  return values.size === 1 ? [...values][0] : undefined;
}
