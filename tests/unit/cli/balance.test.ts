import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { topple, toppleJson } from '../../support/cli.ts';
import { jsonOf, putLevel, scratchFolder, textOf } from '../../support/files.ts';
import { ground, levelOf, pig, sling, withObject } from '../../support/levels.ts';
import { provedHut, provedWith } from '../../support/proved.ts';
import { shotAt } from '../../support/runs.ts';

const hut = await provedHut();
const FIGURES = {
  difficulty: expect.any(Number),
  forgiveness: expect.any(Number),
  random_win_rate: expect.any(Number),
};

test('topple balance refuses options that do not go together, and names them', () => {
  const file = putLevel(join(scratchFolder(), 'a.scene'), hut);
  const complaints = [[], ['--difficulty', '11'], ['--difficulty', '4', '--apply', '1']].map((flags) =>
    topple(['balance', file, ...flags]),
  );
  expect(complaints).toMatchObject(
    ['either --difficulty or --no-cheap-win', 'from 0 to 10', '--apply and --out'].map((text) => ({
      status: 2,
      stderr: expect.stringContaining(text),
    })),
  );
});

test('it writes the chosen suggestion, which verifies and measures as it said', { tags: 'slow' }, () => {
  const [file, out] = [putLevel(join(scratchFolder(), 'a.scene'), hut), join(scratchFolder(), 'b.scene')];
  const original = textOf(file);
  const { status, json } = toppleJson('balance', file, '--difficulty', '5.5', '--apply', '1', '--out', out);
  expect([status, json.before, json.suggestions[0]]).toMatchObject([
    0,
    FIGURES,
    { summary: expect.stringMatching(/^[A-Z].*\.$/), after: FIGURES },
  ]);
  expect([textOf(file), jsonOf(out).version, topple(['verify', out]).status]).toEqual([original, '1.4', 0]);
  expect(toppleJson('analyze', out, '--no-map', '--save').json).toMatchObject(json.suggestions[0].after);
});

test('it writes nothing and exits with 1 where it has nothing to offer', { tags: 'slow' }, () => {
  const out = join(scratchFolder(), 'b.scene');
  const restless = putLevel(
    join(scratchFolder(), 'a.scene'),
    withObject(hut, 'roof', { position: [1200, 700] }),
  );
  expect(toppleJson('balance', restless, '--no-cheap-win', '--apply', '1', '--out', out)).toMatchObject({
    status: 1,
    json: { result: 'refused', suggestions: [], reason: expect.stringContaining('Settle') },
  });
  expect(existsSync(out)).toBe(false);
});

test("it replaces a designer's proof in the scene itself only with --force", { tags: 'slow' }, async () => {
  const field = withObject(levelOf([ground(), sling(['red']), pig('pig', [1900, 980])]), 'sling', {
    locked: true,
  });
  const file = putLevel(
    join(scratchFolder(), 'a.scene'),
    await provedWith(field, [shotAt(field, [1900, 980])], 'designer'),
  );
  const flags = ['balance', file, '--no-cheap-win', '--apply', '1', '--out', file];
  expect([topple(flags).status, jsonOf(file).proof.by]).toEqual([1, 'designer']);
  putLevel(file, await provedHut('designer'));
  expect([topple(flags), jsonOf(file).proof.by]).toMatchObject([
    { status: 2, stderr: expect.stringContaining('--force') },
    'designer',
  ]);
  expect([topple([...flags, '--force']).status, jsonOf(file).proof.by]).toEqual([0, 'bot']);
});

test(
  'analyze --save keeps the figures with the proof, and solve --save leaves them',
  { tags: 'slow' },
  () => {
    const file = putLevel(join(scratchFolder(), 'a.scene'), hut);
    expect(topple(['analyze', file, '--save', '--seed', '2']).status).toBe(2);
    const { forgiveness, random_win_rate } = toppleJson('analyze', file, '--save').json;
    expect(jsonOf(file).proof).toMatchObject({
      shots: hut.scene.proof!.shots,
      figures: { forgiveness, random_win_rate },
    });
    const saved = textOf(file);
    topple(['solve', file, '--save']);
    expect(textOf(file)).toBe(saved);
  },
);
