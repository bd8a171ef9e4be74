import { expect, test } from 'vitest';
import { Shelf } from '../../../src-main/files/shelf.ts';
import { contentsOf, put, putProject } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

test("measurements outlast a launch outside the project; damaged ones and another release's are passed over", async () => {
  const root = putProject({ level: levelOf([ground()]) });
  const files = contentsOf(root);
  const figures = { forgiveness: 0.5, randomWinRate: 0.1, birdsUsed: 1, birds: 2 };
  const first = await openSession(root);
  await first.ask('keepMeasurement', root, 'kept', figures);
  await expect(first.ask('keepMeasurement', root, 'bad', { ...figures, forgiveness: 7 })).rejects.toThrow(
    /keepMeasurement/,
  );
  const shelf = new Shelf('measurements', root);
  await shelf.put('old', { version: '0.0.1', measurement: figures });
  put(shelf.pathOf('torn'), '{"key": "torn", "vers');

  const second = await openSession(root);
  expect(await second.ask('measurements', root)).toEqual([['kept', figures]]);
  expect(contentsOf(root)).toEqual(files);
});
