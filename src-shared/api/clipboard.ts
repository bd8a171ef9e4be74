import type { Scene } from '../model/scene.ts';

/** Copied objects travel as the text of a .scene file, with their props inlined. */
export interface ClipboardRequests {
  writeClipping(scene: Scene): string;
  /** Fails with `invalid` for any text that would not open as a level. */
  readClipping(text: string): Scene;
}
