import type { ListRow } from '../../editor/documents/level-list.ts';

/** The list handles menus, keys and drags for all its rows, and tells them apart by these attributes. */
export function rowAttributes({ episode, file }: ListRow): Record<string, unknown> {
  return { 'data-episode': episode, 'data-file': file };
}

export function rowAround(target: EventTarget | null): (ListRow & { element: HTMLElement }) | null {
  const element = target instanceof Element ? target.closest<HTMLElement>('[data-episode]') : null;
  return (
    element && { element, episode: Number(element.dataset['episode']), file: element.dataset['file'] ?? null }
  );
}

export function sameRow(a: ListRow | null, b: ListRow | null): boolean {
  return a !== null && b !== null && a.file === b.file && (a.file !== null || a.episode === b.episode);
}

/** The main button of each row that is showing, in order. */
export function rowButtons(list: HTMLElement): HTMLElement[] {
  return Array.from(list.querySelectorAll<HTMLElement>('[data-episode] .row-main'));
}

export function buttonOf(list: HTMLElement, row: ListRow | null): HTMLElement | undefined {
  return rowButtons(list).find((button) => sameRow(rowAround(button), row));
}
