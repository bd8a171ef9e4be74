import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SAMPLES } from '../../../src-shared/api/projects.ts';
import { toppleJson } from '../../support/cli.ts';
import { ROOT } from '../../support/files.ts';

const folder = join(ROOT, 'content/samples');

it('every sample can be opened from the menu', () => {
  expect(readdirSync(folder).sort()).toEqual(SAMPLES.toSorted());
});

it('the sample of stickmen passes verify, and its first scene does what it says', { tags: 'slow' }, () => {
  expect(toppleJson('verify', join(folder, 'stick-around')).json).toMatchObject({
    ok: true,
    levels: { length: 4 },
  });
  const { json } = toppleJson(
    'run',
    join(folder, 'stick-around/levels/off-the-ledge.scene'),
    '--seconds',
    '15',
  );
  const happened = json.events.flatMap(({ type }: { type: string }) =>
    ['airborne', 'landed', 'wobble'].includes(type) ? type : [],
  );
  expect(happened.slice(0, 3)).toEqual(['airborne', 'landed', 'wobble']);
  expect(json.objects.at(-1)).toMatchObject({ id: 'walker', position: [1700, 880], destroyed: false });
});
