import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toppleJson } from '../../support/cli.ts';
import { fixture, scratchFolder } from '../../support/files.ts';

test('run plays out the shot that made the engine panic', () => {
  const shots = fixture('cases/engine-panic.shots.json');
  expect(toppleJson('run', fixture('cases/engine-panic.scene'), '--shots', shots)).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('settle names a heavy body and the light one that it sinks into, again on the settled file', () => {
  const out = join(scratchFolder(), 'settled.scene');
  const warnings = [expect.stringMatching(/sinks 14 units into Box \(cardboard\).* \(top, mid\)$/)];
  const first = toppleJson('settle', fixture('cases/heavy-on-light.scene'), '--out', out);
  expect(first).toMatchObject({ status: 0, json: { at_rest: true, warnings } });
  expect(toppleJson('settle', out).json).toMatchObject({ moved: [], warnings });
});
