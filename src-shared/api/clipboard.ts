import type { Level, Scene } from '../model/scene.ts';

/** Copied objects travel as the text of a .scene file, with their props inlined. */
export interface ClipboardRequests {
  writeClipping(root: string, scene: Scene): string;
  /** `assets` holds the resolved props. Fails with `invalid` for text that would not open as a level. */
  readClipping(text: string): Omit<Level, 'tuning'>;
}
