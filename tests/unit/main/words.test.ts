import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportProject } from '../../../src-main/exchange/export.ts';
import { Project } from '../../../src-main/project/project.ts';
import { loadPack } from '../../../src-main/runtime/pack.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import type { ExportFormat } from '../../../src-shared/api/exchange.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';

const GOBLIN = { one: 'goblin', other: 'goblins' };

function projectWith(text?: string) {
  const root = putProject({ a: levelOf([ground()]) });
  const file = join(root, 'words.json');
  if (text !== undefined) put(file, text);
  return { root, file };
}

async function exported(root: string, format: ExportFormat, destination: string) {
  return (await exportProject(await Project.open(root), { format, destination, force: false }, work)).report;
}

test('a word is written at once, names the nouns of every level, and is undone around a later change', async () => {
  const { root, file } = projectWith();
  const { ask } = await openSession(root);
  const load = async () => (await Project.open(root)).loadLevel('levels/a.scene');
  const before = await load();
  expect((await ask('changeWord', root, 'target', GOBLIN)).nouns).toEqual({ target: GOBLIN });
  expect((await load()).nouns).toEqual({ target: GOBLIN });
  expect(fingerprintOf(await load())).toBe(fingerprintOf(before));

  const [from = null] = await ask('readFiles', root, ['words.json']);
  await ask('changeWord', root, '__proto__', 'kept');
  await ask('revertFiles', root, [{ file: 'words.json', from, to: null }]);
  expect(Object.entries(jsonOf(file).words)).toEqual([['__proto__', 'kept']]);
});

test('a broken file is located, keeps no level from opening, and is never written over', async () => {
  const { root, file } = projectWith('{"words":\n{"title.play": 3}}');
  const { ask, view } = await openSession(root);
  expect(view.wordsError).toMatchObject({ file: 'words.json', line: 2 });
  expect(view.episodes[0]!.levels[0]!.error).toBeNull();
  await expect(ask('changeLanguage', root, 'de')).rejects.toThrow('words.json:2');
  expect(textOf(file)).toBe('{"words":\n{"title.play": 3}}');
});

test('a pack carries the words, is known again as an export, and gives them to a game', async () => {
  const words = { target: GOBLIN, 'lesson.canon': 'Boom' };
  const { root } = projectWith(JSON.stringify({ language: 'en-gb', words }));
  const [folder, zip] = [join(scratchFolder(), 'pack'), join(scratchFolder(), 'pack.zip')];
  for (const _time of [1, 2]) {
    await exported(root, 'pack', folder);
    const { warnings } = await exported(root, 'zip', zip);
    expect(warnings).toMatchObject([{ path: 'words["lesson.canon"]', line: 1 }]);
  }
  expect(jsonOf(join(folder, 'words.json'))).toEqual({ version: '1.0', language: 'en-gb', words });
  expect(await (await loadPack(readFileSync(zip))).words()).toEqual({ language: 'en-GB', texts: words });

  const plain = join(scratchFolder(), 'plain');
  await exported(projectWith().root, 'pack', plain);
  expect(existsSync(join(plain, 'words.json'))).toBe(false);
});
