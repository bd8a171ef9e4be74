import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { setUpMerging } from '../../../src-main/git/merge-setup.ts';
import { branch } from '../../support/branches.ts';
import { BIN, toppleJson } from '../../support/cli.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { git, hasGit } from '../../support/git.ts';
import { ground, levelOf } from '../../support/levels.ts';

/** With no extension, as git names them. */
function merge(...versions: (object | string)[]) {
  const folder = scratchFolder();
  const paths = versions.map((version, index) =>
    put(
      join(folder, `.merge_file_${index}`),
      typeof version === 'string' ? version : JSON.stringify(version),
    ),
  );
  return { ...toppleJson('merge', ...paths), text: textOf(paths[1]!) };
}

const scene = (keys: object) => ({ version: '1.4', objects: [], ...keys });

describe('topple merge', () => {
  test('knows a file by its content, writes OURS, and migrates an old side', () => {
    const { status, text } = merge(
      scene({ version: '1.0' }),
      scene({ version: '1.0', hint: 'Ours' }),
      scene({ name: 'Theirs' }),
    );
    expect([status, JSON.parse(text)]).toMatchObject([0, { version: '1.4', hint: 'Ours', name: 'Theirs' }]);
    const artwork = merge('', { materials: {} }, { pigs: { small: 'pig.png' } });
    expect([artwork.status, JSON.parse(artwork.text).pigs]).toEqual([0, { small: 'pig.png' }]);
  });

  test('exits with 1 on a conflict, and marks only that, with the rest merged', () => {
    const { status, json, text } = merge(
      scene({}),
      scene({ hint: 'Ours', name: 'Named' }),
      scene({ hint: 'Theirs' }),
    );
    expect([status, json]).toEqual([
      1,
      { ok: false, conflicts: [{ place: ['Hint'], ours: '“Ours”', theirs: '“Theirs”' }] },
    ]);
    expect(text).toContain(
      '"name": "Named",\n<<<<<<< ours\n  "hint": "Ours",\n||||||| base\n=======\n  "hint": "Theirs",\n>>>>>>> theirs\n  "size"',
    );
  });

  test('leaves a side that is already the result as its author wrote it', () => {
    const commented = `// Mine\n${JSON.stringify(scene({ hint: 'Theirs' }))}`;
    expect(merge(scene({}), scene({}), commented)).toMatchObject({ status: 0, text: commented });
  });

  test('refuses a version that it cannot read, and writes nothing', () => {
    const { status, json, text } = merge(scene({}), scene({ hint: 'Ours' }), scene({ version: '9.0' }));
    expect([status, JSON.parse(text).hint]).toEqual([2, 'Ours']);
    expect(json.error).toMatch(/merge_file_2.*newer Topple/);
  });
});

describe.skipIf(!hasGit)('setting git up', () => {
  const FILE = "levels/-it's $HOME 100%A.scene";
  const writing = (text: string) => (project: { root: string }) => put(join(project.root, FILE), text);
  async function diverged(theirs = JSON.stringify(scene({ name: 'Theirs' }))) {
    const root = putProject({ one: levelOf([ground()]) });
    put(join(root, FILE), JSON.stringify(scene({})));
    await branch(root, writing(JSON.stringify(scene({ hint: 'Ours' }))), writing(theirs));
    return root;
  }

  test('keeps the attributes that are there, adds its own once, and needs a repository', async () => {
    const root = putProject({});
    await expect(setUpMerging(root)).rejects.toThrow('not in a git repository');
    git(root, 'init');
    const attributes = put(join(root, '.gitattributes'), '# Ours\r\n*.png binary');
    await setUpMerging(root);
    await setUpMerging(root);
    expect(textOf(attributes)).toMatch(/^# Ours\r\n\*\.png binary\r\n(\S+ merge=topple\r\n){9}$/);
    expect(git(root, 'check-attr', 'merge', 'feel/pop.feel', 'package.json').stdout).toBe(
      'feel/pop.feel: merge: topple\npackage.json: merge: unspecified\n',
    );
  });

  test('works wherever Topple is installed; once it is gone, git merges by lines and loses nothing', async () => {
    const root = await diverged();
    const program = join(scratchFolder(), "Bob's $(apps) `x` 100%A & ;", 'Topple');
    chmodSync(put(program, `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`), 0o755);
    await setUpMerging(root, [program, 'merge']);
    expect(git(root, 'merge', '--no-commit', 'theirs').status).toBe(0);
    expect(jsonOf(join(root, FILE))).toMatchObject({ hint: 'Ours', name: 'Theirs' });

    git(root, 'merge', '--abort');
    rmSync(program);
    expect(git(root, 'merge', 'theirs').status).toBe(1);
    expect(textOf(join(root, FILE))).toMatch(/<<<<<<< ours\n.*"Ours"[^]*"Theirs"/);
  });

  test('a side that Topple cannot read is merged by lines, and the reason is given', async () => {
    const root = await diverged('{"version": "1.4", "objects": oops}');
    await setUpMerging(root);
    expect(git(root, 'merge', 'theirs').stderr).toContain(`${FILE} (theirs):1:`);
    expect(textOf(join(root, FILE))).toMatch(/"Ours"[^]*oops/);
  });
});
