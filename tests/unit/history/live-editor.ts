// The editor's actions over the real host and real files, with no page.
import '../editor/start.ts';
import { join } from 'node:path';
import { Session } from '../../../src-main/session/session.ts';
import { edit } from '../../../src-renderer/editor/documents/edits.ts';
import { clearHistory } from '../../../src-renderer/editor/documents/history.ts';
import { travel } from '../../../src-renderer/editor/documents/undo.ts';
import {
  currentProject,
  documentFor,
  levelsOf,
  useWorkspace,
} from '../../../src-renderer/editor/documents/workspace.ts';
import { api, connect } from '../../../src-renderer/editor/host/api.ts';
import { inTurn } from '../../../src-renderer/editor/host/write-queue.ts';
import { useCamera } from '../../../src-renderer/editor/stage/camera.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import { readFeel } from '../../../src-renderer/features/feel/feel-files.ts';
import { currentBook, editRecipe, useFeel } from '../../../src-renderer/features/feel/feel-state.ts';
import { showLevel } from '../../../src-renderer/features/levels/levels.ts';
import { editProp } from '../../../src-renderer/features/prop-editor/open.tsx';
import { saveProp } from '../../../src-renderer/features/prop-editor/saving.ts';
import { changeParts, setSubject, usePropEditor } from '../../../src-renderer/features/prop-editor/store.ts';
import { useNotices } from '../../../src-renderer/ui/notices.ts';
import type { Material } from '../../../src-shared/model/scene.ts';
import { put, putProject } from '../../support/files.ts';
import { pngOf } from '../../support/images.ts';
import { block, ground, levelOf } from '../../support/levels.ts';

export const STOOL = 'res://props/stool.prop';
export const [A, B, C] = ['levels/a.scene', 'levels/b.scene', 'levels/c.scene'] as const;

/** Levels a and b in the episode One, and c in Two. Each has a stool, and a prop that is missing. */
export function putSampleProject() {
  const level = levelOf([
    ground(),
    block('stool', [600, 980], [40, 40], 'wood', { asset_id: STOOL }),
    block('lost', [900, 980], [40, 40], 'wood', { asset_id: 'res://gone.prop' }),
  ]);
  const root = putProject({ a: level, b: level, c: level });
  const episodes = [
    { name: 'One', levels: [{ file: A }, { file: B }] },
    { name: 'Two', levels: [{ file: C }] },
  ];
  put(join(root, 'levels.json'), JSON.stringify({ version: '1.0', name: 'Pack', episodes }));
  put(
    join(root, 'props/stool.prop'),
    '{"name": "Stool", "material": "wood", "shape": {"type": "box", "size": [40, 40]}}',
  );
  return root;
}

export const idle = () => inTurn(async () => {});

/** A new host and a new page, which know nothing of the last ones. */
export async function launch(root = putSampleProject()) {
  await idle();
  const session = new Session({ emit() {} });
  session.requestOpen({ root, file: null });
  const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));
  connect({
    host: 'browser',
    onEvent() {},
    request: async (name, args) => throughJson(await session.handle(name, throughJson(args))),
  });
  const project = await api.startingProject();
  // A test says when the disk is looked at, so nothing is watched.
  await session.close();
  setSubject(null);
  chooseTool('select');
  clearHistory();
  useNotices.setState({ notices: [] });
  useCamera.setState({ offset: [0, 0], zoom: 1, viewport: [2000, 1200] });
  useFeel.setState({ work: null });
  useWorkspace.setState({ project, documents: [], currentFile: null });
  await readFeel();
  await showLevel(levelsOf(project)[0]!.file);
  return root;
}

export async function undo(times = 1) {
  for (let count = 0; count < times; count++) travel('undo');
  await idle();
}

export async function redo(times = 1) {
  for (let count = 0; count < times; count++) travel('redo');
  await idle();
}

export const outline = () =>
  currentProject().episodes.map(
    ({ name, levels }) => `${name}: ${levels.map((level) => level.name).join(' ')}`,
  );

export const png = (shade: number) =>
  new File([new Uint8Array(pngOf(8, 8, () => true, [shade, 0, 0]))], 'bird.png');

export async function saveStoolAs(material: Material) {
  await editProp(STOOL);
  changeParts({ details: { ...usePropEditor.getState().draft.details, material } });
  await saveProp();
}

export const hint = (text: string, mergeKey: string | null = null) =>
  edit('Change hint', ({ scene }) => (scene.hint = text), mergeKey);
export const cool = (seconds: number) =>
  editRecipe('hit', (recipe) => (recipe.cooldown = seconds), 'cooldown');
export const cooldown = () => currentBook()!.recipes['hit']!.cooldown;
export const pressNoticeButton = () => useNotices.getState().notices.at(-1)!.action!.run();
export const materials = () =>
  [A, B, C]
    .map((file) => documentFor(file)!.scene.objects[1])
    .map((stool) => 'material' in stool! && stool.material);
