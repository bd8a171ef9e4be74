import { bookOf } from '../../../src-shared/api/feel.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { gamePackOf } from '../../../src-shared/game-pack.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { useArtwork } from '../../editor/documents/project-artwork.ts';
import { currentProject, documentFor, levelIn, levelsOf } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { usePlay } from '../../editor/play-state.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { currentBook } from '../feel/index.ts';
import { showLevel } from '../levels/index.ts';
import { stopPlay } from '../play/index.ts';
import { PlayPackOverlay } from './PlayPackOverlay.tsx';

/** The levels that are not drafts, including unsaved edits. One that cannot be read is left out. */
async function publishedLevels(project: ProjectView): Promise<Map<string, Level>> {
  const files = levelsOf(project).flatMap(({ file, draft }) => (draft ? [] : file));
  const levels = await Promise.all(
    files.map(async (file): Promise<[string, Level][]> => {
      const document = documentFor(file);
      if (document) return [[file, levelIn(project, document)]];
      const viewed = await api.viewLevel(project.root, file).catch(() => null);
      return viewed ? [[file, { ...viewed, tuning: project.tuning }]] : [];
    }),
  );
  return new Map(levels.flat());
}

let busy = false;

async function showPack(project: ProjectView): Promise<string | null> {
  const { root, name, episodes, words } = project;
  const [levels, { mountGame }] = await Promise.all([
    publishedLevels(project),
    import('../../player/mount.tsx'),
  ]);
  if (levels.size === 0)
    throw new Error(
      'There is nothing to play: the project has no level that can be read and is not a draft.',
    );
  const book = currentBook() ?? bookOf(await api.viewFeel(root));
  const pack = gamePackOf(
    { key: root, name, episodes, book, words, artwork: useArtwork.getState().artwork },
    levels,
  );
  const leftOut = levelsOf(project).length - levels.size;
  return showDialog<string>((close) => (
    <PlayPackOverlay pack={pack} leftOut={leftOut} mountGame={mountGame} close={close} />
  ));
}

export async function playPack(): Promise<void> {
  // A large pack takes a moment to read, in which the command could be given again.
  if (busy) return;
  busy = true;
  if (usePlay.getState().mode !== 'edit') stopPlay();
  const file = await showPack(currentProject()).finally(() => (busy = false));
  if (file !== null) await showLevel(file);
  requestAnimationFrame(focusStage);
}
