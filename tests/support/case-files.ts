import { readFileSync } from 'node:fs';
import { SCENE } from '../../src-main/documents/formats.ts';
import { readDocument } from '../../src-main/documents/read.ts';
import type { Level, Shot } from '../../src-shared/model/scene.ts';
import { fixture, jsonOf } from './files.ts';
import { ASSETS } from './levels.ts';

/** One of the small levels in `tests/fixtures/cases`, each of which stands for a kind of wrong verdict. */
export function caseLevel(name: string): Level {
  const scene = readDocument(SCENE, readFileSync(fixture(`cases/${name}.scene`)), name).value;
  return { scene, assets: ASSETS, tuning: {} };
}

export function caseShots(name: string): Shot[] {
  return jsonOf(fixture(`cases/${name}.shots.json`)).map((shot: object) => ({ ability_at: null, ...shot }));
}
