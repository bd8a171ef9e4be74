import type { KeyboardEvent } from 'react';

export const tilesIn = (element: Element): HTMLElement[] => [
  ...element.querySelectorAll<HTMLElement>('.tile'),
];

/** The tile in the next row up or down that is nearest to this one's column. */
function inNextRow(from: HTMLElement, onward: HTMLElement[]): HTMLElement | undefined {
  const row = onward.find(({ offsetTop }) => offsetTop !== from.offsetTop)?.offsetTop;
  const aside = ({ offsetLeft }: HTMLElement): number => Math.abs(offsetLeft - from.offsetLeft);
  return onward.filter(({ offsetTop }) => offsetTop === row).sort((a, b) => aside(a) - aside(b))[0];
}

/** Moves the focus among the tiles as they are laid out, across groups too. */
export function moveAmongTiles(event: KeyboardEvent): void {
  const tiles = tilesIn(event.currentTarget);
  const index = tiles.indexOf(event.target as HTMLElement);
  const from = tiles[index];
  if (!from) return;
  const targets: Record<string, () => HTMLElement | undefined> = {
    ArrowLeft: () => tiles[index - 1],
    ArrowRight: () => tiles[index + 1],
    ArrowUp: () => inNextRow(from, tiles.slice(0, index).reverse()),
    ArrowDown: () => inNextRow(from, tiles.slice(index)),
    Home: () => tiles[0],
    End: () => tiles.at(-1),
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  target()?.focus();
}
