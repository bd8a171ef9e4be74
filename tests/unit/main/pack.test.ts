import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TUNING } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { moveEpisode, removeEpisode } from '../../../src-main/project/episodes.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { entriesOf } from '../../../src-shared/model/manifest.ts';
import type { Manifest } from '../../../src-shared/model/scene.ts';
import type { TuningChange, TuningPath } from '../../../src-shared/model/tuning-changes.ts';
import { jsonOf, put, putProject, textOf } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

async function openPack(tuning?: string) {
  const root = putProject({ a: levelOf([ground()]), b: levelOf([ground()]) });
  const [manifestFile, tuningFile] = [join(root, 'levels.json'), join(root, 'tuning.json')];
  if (tuning !== undefined) put(tuningFile, tuning);
  return { root, manifestFile, tuningFile, ...(await openSession(root)) };
}

const outline = ({ episodes }: ProjectView) =>
  episodes.map(({ name, levels }) => `${name}: ${levels.map((level) => level.name).join('')}`);

describe('episodes', () => {
  test('are added, renamed, moved and deleted, and no level goes with them', async () => {
    const { ask, root } = await openPack();
    await ask('addEpisode', root, ' Two ');
    expect(outline(await ask('moveLevel', root, 'levels/a.scene', 1, 0))).toEqual(['One: b', 'Two: a']);
    await ask('renameEpisode', root, { index: 1, name: 'Two' }, 'Дом');
    expect(outline(await ask('moveEpisode', root, { index: 1, name: 'Дом' }, 0))).toEqual([
      'Дом: a',
      'One: b',
    ]);
    expect(outline(await ask('removeEpisode', root, { index: 0, name: 'Дом' }))).toEqual(['One: ab']);
    await expect(ask('removeEpisode', root, { index: 0, name: 'One' })).rejects.toThrow(
      'at least one episode',
    );
  });

  test('take a curve and a new order, in which drafts keep their places', async () => {
    const level = levelOf([ground()]);
    const root = putProject({ a: level, b: level, c: level });
    const { ask } = await openSession(root);
    const [one, manifest] = [{ index: 0, name: 'One' }, () => jsonOf(join(root, 'levels.json'))];
    expect((await ask('setCurve', root, one, [2, 7.5])).episodes[0]!.curve).toEqual([2, 7.5]);
    expect(manifest()).toMatchObject({ version: '1.0', episodes: [{ curve: [2, 7.5] }] });
    await expect(ask('setCurve', root, one, [11])).rejects.toThrow('setCurve');
    await ask('setDrafts', root, ['levels/b.scene'], true);
    expect(outline(await ask('reorderEpisode', root, one, ['levels/c.scene', 'levels/a.scene']))).toEqual([
      'One: cba',
    ]);
    await expect(ask('reorderEpisode', root, one, ['levels/a.scene'])).rejects.toMatchObject({
      code: 'changed_on_disk',
    });
    await ask('setCurve', root, one, null);
    expect(manifest().episodes[0]).not.toHaveProperty('curve');
  });

  test('one that was replaced outside is left alone', async () => {
    const { ask, root, manifestFile } = await openPack();
    await ask('addEpisode', root, 'Two');
    const outside = textOf(put(manifestFile, textOf(manifestFile).replace('Two', 'Theirs')));
    await expect(ask('removeEpisode', root, { index: 1, name: 'Two' })).rejects.toMatchObject({
      code: 'changed_on_disk',
    });
    expect(textOf(manifestFile)).toBe(outside);
  });

  test('a move keeps every level, and a delete keeps their order too', () => {
    const sizes = fc.array(fc.nat(3), { minLength: 2, maxLength: 5 });
    const property = fc.property(sizes, fc.nat(), fc.nat(6), (counts, pick, place) => {
      const episodes = counts.map((length, episode) => ({
        name: 'Same',
        levels: Array.from({ length }, (_, level) => ({ file: `${episode}-${level}` })),
      }));
      const manifest: Manifest = { version: '1.0', name: 'Pack', episodes };
      const files = () => entriesOf(manifest).map(({ file }) => file);
      const [all, episode] = [files(), { index: pick % counts.length, name: 'Same' }];
      moveEpisode(manifest, episode, place);
      const order = files();
      expect(order.toSorted()).toEqual(all);
      removeEpisode(manifest, episode);
      expect([files(), manifest.episodes.length]).toEqual([order, counts.length - 1]);
    });
    fc.assert(property, { seed: 5 });
  });
});

test("a draft and the pack's name are written, with unknown keys kept", async () => {
  const { ask, root, manifestFile } = await openPack();
  const entry = { file: 'levels/a.scene', music: 'waltz' };
  put(manifestFile, JSON.stringify({ version: '1.0', studio: 'Us', episodes: [{ levels: [entry] }] }));
  await ask('renamePack', root, 'Hills');
  expect((await ask('setDrafts', root, [entry.file], true)).episodes[0]!.levels[0]!.draft).toBe(true);
  expect(jsonOf(manifestFile)).toMatchObject({
    name: 'Hills',
    studio: 'Us',
    episodes: [{ levels: [{ ...entry, draft: true }] }],
  });
  await ask('setDrafts', root, [entry.file], false);
  expect(jsonOf(manifestFile).episodes[0].levels).toEqual([entry]);
});

describe('tuning', () => {
  const mass = (from: number | null, to: number | null): TuningChange => ({
    path: ['materials', 'wood', 'mass'],
    from,
    to,
  });

  test('only what differs from the built-in values is written', async () => {
    const { ask, root, tuningFile } = await openPack();
    await ask('changeTuning', root, [mass(null, 3)]);
    expect(existsSync(tuningFile)).toBe(false);
    const view = await ask('changeTuning', root, [mass(null, 4.5)]);
    expect(jsonOf(tuningFile)).toEqual({ version: '1.0', materials: { wood: { mass: 4.5 } } });
    expect(view.tuning).toEqual(jsonOf(tuningFile));
    await ask('changeTuning', root, [mass(4.5, null)]);
    expect(jsonOf(tuningFile)).toEqual({ version: '1.0' });
  });

  test('unknown keys stay, and each is pointed out', async () => {
    const theirs = { note: 'ours', materials: { wood: { frction: 1 }, glass: { mass: 2 } } };
    const withMass = { ...theirs, materials: { ...theirs.materials, wood: { frction: 1, mass: 5 } } };
    const { ask, root, view, tuningFile } = await openPack(JSON.stringify(withMass));
    expect(view.warnings).toMatchObject(
      ['materials.wood.frction', 'note', 'materials.glass'].map((path) => ({ file: 'tuning.json', path })),
    );
    await ask('changeTuning', root, [mass(5, null)]);
    expect(jsonOf(tuningFile)).toEqual({ version: '1.1', ...theirs });
  });

  test('a change made outside is kept, and one to the same value is not written over', async () => {
    const { ask, root, tuningFile } = await openPack();
    put(tuningFile, '{"launch": {"speed": 900}}');
    await ask('changeTuning', root, [mass(null, 4)]);
    expect(jsonOf(tuningFile)).toMatchObject({ launch: { speed: 900 }, materials: { wood: { mass: 4 } } });
    await expect(ask('changeTuning', root, [mass(null, 7)])).rejects.toMatchObject({
      code: 'changed_on_disk',
    });
    expect(jsonOf(tuningFile).materials.wood.mass).toBe(4);
  });

  test('a broken file, a value out of range or an unknown path is refused, and nothing is written', async () => {
    const { ask, root, view, tuningFile } = await openPack('{"launch": ');
    expect(view.tuningError).toMatchObject({ file: 'tuning.json', line: 1 });
    await expect(ask('changeTuning', root, [mass(null, 4)])).rejects.toThrow('ends early');
    expect(textOf(tuningFile)).toBe('{"launch": ');
    put(tuningFile, '{}');
    await expect(ask('changeTuning', root, [mass(null, 0)])).rejects.toThrow('Expected at least 0.01');
    await expect(
      ask('changeTuning', root, [{ path: ['materials', 'wood'], from: null, to: 1 }]),
    ).rejects.toThrow('Expected an object');
    for (const path of [
      ['materials'],
      ['launch', 'angle'],
      ['version'],
      ['constructor', 'length'],
    ] as string[][] as TuningPath[])
      await expect(ask('changeTuning', root, [{ path, from: null, to: 1 }])).rejects.toThrow(
        'wrong arguments',
      );
    expect(textOf(tuningFile)).toBe('{}');
  });

  test.each([
    ['{"launch": {"speed": NaN}}', 'no NaN or Infinity'],
    ['{"launch": {"speed": -Infinity}}', 'no NaN or Infinity'],
    ['```json\n{}\n```\n', 'Markdown fence'],
  ])('%j is refused by its cause', (text, cause) => {
    expect(() => readText(TUNING, text, 'tuning.json')).toThrow(cause);
  });
});
