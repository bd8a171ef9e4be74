import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { RecordStore } from '../../../src-main/files/record-store.ts';
import { contentsOf, put, putProject } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

test("measurements outlast a launch outside the project; damaged ones and another release's are passed over", async () => {
  const root = putProject({ level: levelOf([ground()]) });
  const files = contentsOf(root);
  const figures = { forgiveness: 0.5, randomWinRate: 0.1, birdsUsed: 1, birds: 2 };
  const first = await openSession(root);
  await first.ask('keepMeasurement', root, 'kept', figures);
  await first.ask('keepMeasurement', root, 'lost', 'no_win');
  for (const bad of [{ ...figures, forgiveness: 7 }, {}, null])
    await expect(first.ask('keepMeasurement', root, 'bad', bad as never)).rejects.toThrow(/keepMeasurement/);
  const store = new RecordStore('measurements', root);
  await store.put('old', { version: '0.0.1', measurement: figures });
  await store.put('wrong', { version: manifest.version, measurement: { ...figures, birds: -1 } });
  put(store.pathOf('torn'), '{"key": "torn", "vers');

  const second = await openSession(root);
  expect(Object.fromEntries((await second.ask('measurements', root)) as [])).toEqual({
    kept: figures,
    lost: 'no_win',
  });
  expect(contentsOf(root)).toEqual(files);
});
