import type { ComponentProps, ReactElement } from 'react';

/** A modal card over the screen. The caller must make the rest of the screen inert. */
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
