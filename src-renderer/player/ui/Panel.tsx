import type { ComponentProps, ReactElement } from 'react';

/** A card over the screen. Whoever shows it makes the rest inert. */
export function Panel({
  title,
  className = '',
  children,
  ...rest
}: ComponentProps<'section'> & { title: string }): ReactElement {
  return (
    <div className="scrim">
      <section role="dialog" aria-modal aria-label={title} className={`card panel ${className}`} {...rest}>
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}
