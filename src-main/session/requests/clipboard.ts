import type { ClipboardRequests } from '../../../src-shared/api/clipboard.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { SCENE } from '../../documents/formats.ts';
import { readText } from '../../documents/read.ts';
import { canonicalText } from '../../documents/write.ts';
import { refused } from '../../failure.ts';
import { scene, text, type Check } from './argument-checks.ts';

export const CLIPBOARD_ARGUMENTS: Record<keyof ClipboardRequests, Check[]> = {
  writeClipping: [scene],
  readClipping: [text],
};

export const clipboardRequests = {
  writeClipping: async (clipping: Scene): Promise<string> => canonicalText(SCENE, clipping),
  readClipping: async (pasted: string): Promise<Scene> => {
    if (Buffer.byteLength(pasted) > LIMITS.fileBytes)
      throw refused('The clipboard holds more than a level can.');
    return readText(SCENE, pasted, 'Clipboard').value;
  },
};
