import type { Vec } from '../../src-shared/math/vec.ts';

export const ARROWS: Record<string, Vec> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      'input:not([type=range], [type=checkbox], [type=color]), textarea, select',
    ) ?? false
  );
}
