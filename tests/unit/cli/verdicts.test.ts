import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { contentsOf, fixture, jsonOf, putLevel, putProject, scratchFolder } from '../../support/files.ts';
import { ground, levelOf, pig, sling } from '../../support/levels.ts';

test('a level that wins by itself is said to, and is not exported', async () => {
  const file = fixture('cases/wins-alone-timer.scene');
  expect(topple(['solve', file])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Wins by itself'),
  });
  expect(topple(['settle', file])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Parts move by design.*Anvil/),
  });
  const out = join(scratchFolder(), 'pack');
  expect(toppleJson('export', putProject({ alone: await loadLevelFile(file) }), '--out', out)).toMatchObject({
    status: 1,
    json: { ok: false, levels: [{ ok: false, idle_outcome: 'won' }] },
  });
  expect(contentsOf(out)).toEqual({});
});

test('solve keeps typed stars, even with --force, and verify passes them', () => {
  const typed = { stars: [1, 2, 3] as [number, number, number], stars_by: 'designer' as const };
  const level = levelOf([ground(), sling(['red']), pig('pig', [1000, 980])], typed);
  const file = putLevel(join(scratchFolder(), 'typed.scene'), level);
  expect(toppleJson('solve', file, '--save', '--force', '--workers', '1').json.stars).toEqual([1, 2, 3]);
  expect(jsonOf(file)).toMatchObject({ version: '1.5', ...typed, proof: { score: 5000 } });
  expect(toppleJson('verify', file).json.levels).toMatchObject([
    { ok: true, idle_outcome: null, warnings: [] },
  ]);
});
