import type { SceneMutation } from './scene-patches.ts';

/** An empty text has no key, so that the file stays as it was. */
export function settingText(key: 'hint' | 'notes', text: string): SceneMutation {
  return ({ scene }) => {
    if (text) scene[key] = text;
    else delete scene[key];
  };
}
