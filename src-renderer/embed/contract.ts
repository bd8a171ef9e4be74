// The whole public interface of `topple-editor/player`. It is shipped as its declarations.
import type { PackSource } from '../../src-main/runtime/contract.ts';

/** The `detail` of the events `topple-win` and `topple-loss`. */
export interface LevelResult {
  /** The runtime's `Level.id`. */
  level: string;
  name: string;
  score: number;
  /** 0 for a loss. */
  stars: number;
  hash: string;
}

/**
 * Fills an element with the whole game, as an HTML export shows it. The element needs a height. Rejects with an error
 * named `PackError` if the pack cannot be read. A page has one player, so any earlier one is unmounted.
 */
export declare function mountPlayer(element: HTMLElement, source: PackSource): Promise<{ unmount(): void }>;

declare global {
  /** They bubble. Watching a solution sends neither. */
  interface HTMLElementEventMap {
    'topple-win': CustomEvent<LevelResult>;
    'topple-loss': CustomEvent<LevelResult>;
  }
}
