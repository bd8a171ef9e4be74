import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src-shared/math/random.ts';
import { contentsOf, jsonOf, put, putProject } from '../../support/files.ts';
import { openEditor, startHost, type HeadlessEditor } from '../../support/headless-editor.ts';
import { ground, levelOf } from '../../support/levels.ts';

const hintsIn = (root: string): string[] =>
  Object.entries(contentsOf(root)).flatMap(([file, text]) =>
    file.endsWith('.scene') ? JSON.parse(text).hint : [],
  );

/**
 * Every version has a hint of its own. The model knows nothing of copies or backups: a version is owed until its own
 * author replaces it, by editing on or saving over it in the same editor, or until another program writes over it.
 */
async function play(seed: number, steps: number) {
  const random = seededRandom(seed);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  let root = putProject({ one: levelOf([ground()], { hint: 'one' }), two: levelOf([], { hint: 'two' }) });
  const owed = new Set(['one', 'two']);
  const unsavedBy = new Map<string | undefined, HeadlessEditor>();
  const savedBy = new Map<string | undefined, HeadlessEditor>();
  const editors = new Set<HeadlessEditor>();
  const log: string[] = [];
  let count = 0;

  const hintOnDisk = (file: string) =>
    existsSync(join(root, file)) ? jsonOf(join(root, file)).hint : undefined;
  const listed = (): string[] =>
    jsonOf(join(root, 'levels.json')).episodes.flatMap((episode: { levels: { file: string }[] }) =>
      episode.levels.map(({ file }) => file),
    );
  const newVersion = () => {
    owed.add(`v${++count}`);
    return `v${count}`;
  };

  async function launch() {
    const beside = random() < 0.4 && pick([...editors].filter((editor) => editor.root() === root));
    const editor = await openEditor(
      beside ? beside.session : startHost(root),
      pick(['Recover', 'Discard', 'Not now']),
    );
    editors.add(editor);
    await editor.updateCopies();
  }

  async function kill(editor: HeadlessEditor) {
    editors.delete(editor);
    await editor.kill();
  }

  async function edit(editor: HeadlessEditor) {
    const { hint } = editor.scene();
    if (unsavedBy.get(hint) === editor) owed.delete(hint!);
    await editor.changes({ hint: newVersion() });
    unsavedBy.set(editor.scene().hint, editor);
  }

  async function save(editor: HeadlessEditor, file: string) {
    const [before, { hint }] = [hintOnDisk(file), editor.scene()];
    const answers = [...(editor.root() === root ? [] : ['Use that folder']), pick(['Overwrite', 'Cancel'])];
    await editor.does(() => editor.saveLevel(file), ...answers);
    if (hintOnDisk(file) !== hint || before === hint) return;
    if (savedBy.get(before) === editor) owed.delete(before);
    unsavedBy.delete(hint);
    savedBy.set(hint, editor);
  }

  async function lookAtDisk(editor: HeadlessEditor, file: string) {
    await editor.syncWithDisk();
    const answers = {
      changed: [editor.keepMine, editor.keepMine, editor.reloadFromDisk, editor.mergeBoth],
      removed: [editor.discardEdits, editor.relistLevel],
      broken: [],
    };
    await editor.does(() => pick(answers[editor.documentFor(file)?.outside?.kind ?? 'broken'])?.(file));
  }

  const inEditor: Record<string, (editor: HeadlessEditor, file: string) => unknown> = {
    edit,
    editAgain: edit,
    editAndSave: async (editor, file) => edit(editor).then(() => save(editor, file)),
    save,
    lookAtDisk,
    changeExternally: (_editor, file) => {
      if (!existsSync(join(root, file))) return;
      owed.delete(hintOnDisk(file));
      put(join(root, file), JSON.stringify({ ...jsonOf(join(root, file)), hint: newVersion() }));
    },
    keepMineAndSave: async (editor, file) => {
      await editor.syncWithDisk();
      editor.keepMine(file);
      if (editor.currentDocument()) await save(editor, editor.currentDocument()!.file);
    },
    renameLevel: (editor, file) => editor.does(() => editor.renameLevel(file), `Name ${count}`),
    deleteLevel: (editor, file) => listed().length > 1 && editor.does(() => editor.deleteLevel(file)),
    restore: async (editor) => {
      if (editor.root() !== root) return;
      const item = pick((await editor.api.keptWork(root)).filter(({ file }) => file.endsWith('.scene')));
      await editor.does(editor.showRecoverWork, item);
    },
    renameFolder: () => renameSync(root, (root = `${root}x`)),
    kill,
  };

  for (let step = 0; step < steps; step++) {
    if (editors.size === 0 || (editors.size < 3 && random() < 0.08)) {
      log.push('launch');
      await launch();
    }
    const editor = pick([...editors])!;
    const name = pick(Object.keys(inEditor))!;
    if (editor.root() === root && (!editor.currentDocument() || random() < 0.2))
      await editor.showLevel(pick(listed())!);
    const file = editor.currentDocument()?.file;
    log.push(`editor ${[...editors].indexOf(editor)}: ${name} ${file} (v${count})`);
    if (file) await inEditor[name]!(editor, file);
  }

  for (const editor of editors) await kill(editor);
  const last = await openEditor(startHost(root));
  const found = [...hintsIn(root), ...(await last.kept()).map(({ hint }) => hint)];
  expect(
    [...owed].filter((hint) => !found.includes(hint)),
    log.join('\n'),
  ).toEqual([]);
  return owed.size;
}

const TITLE = 'every version that a person made is in the project or in Recover work';

test(TITLE, async () => {
  expect(await play(1, 60)).toBeGreaterThan(3);
});

test(`${TITLE}, over 21 more seeds`, { tags: 'slow' }, async () => {
  expect(await play(2, 60)).toBeGreaterThan(3);
  for (let seed = 100; seed < 120; seed++) expect(await play(seed, 60)).toBeGreaterThan(0);
});
