import type { ClipboardRequests } from '../../src-shared/clipboard-api.ts';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import { canonicalText } from '../documents/write.ts';
import { refused } from '../failure.ts';
import { listOf, record, text, type Check } from './argument-checks.ts';

export const CLIPBOARD_ARGUMENTS: Record<keyof ClipboardRequests, Check[]> = {
  writeClipping: [record({ name: text, objects: listOf(isJsonObject) })],
  readClipping: [text],
};

export const clipboardRequests = {
  writeClipping: async (scene: Scene): Promise<string> => canonicalText(SCENE, scene),
  readClipping: async (pasted: string): Promise<Scene> => {
    if (Buffer.byteLength(pasted) > LIMITS.fileBytes)
      throw refused('The clipboard holds more than a level can.');
    return readText(SCENE, pasted, 'Clipboard').value;
  },
};
