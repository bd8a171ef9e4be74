import { create } from 'zustand';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { NO_ARTWORK, type Artwork } from '../../../src-shared/model/pack-artwork.ts';
import type { ArtworkFile, Backdrop } from '../../../src-shared/model/scene.ts';
import { setArtwork, setBackdrop } from '../../drawing/artwork.ts';
import { episodeOf } from './level-list.ts';
import { useWorkspace } from './workspace.ts';

/** The open project's artwork, as it is being drawn. */
export const useArtwork = create<{ artwork: Artwork }>(() => ({ artwork: NO_ARTWORK }));

/** The backdrop that a level's episode has chosen, if any. */
export function backdropOfLevel(
  file: string | null,
  project: ProjectView | null = useWorkspace.getState().project,
): Backdrop | undefined {
  return project?.episodes[episodeOf(project, file)]?.backdrop;
}

function show(artwork: Artwork): void {
  if (sameData(artwork, useArtwork.getState().artwork)) return;
  setArtwork(artwork);
  useArtwork.setState({ artwork });
}

/** Shows a change that is not written yet. With none, it shows what is written again. */
export function previewArtwork(change = (choices: ArtworkFile): ArtworkFile => choices): void {
  const artwork = useWorkspace.getState().project?.artwork ?? NO_ARTWORK;
  show({ ...artwork, choices: change(artwork.choices) });
}

/** Keeps the drawn artwork and backdrop in sync with the open project and level. */
export function followArtwork(): () => void {
  const look = (): void => {
    const { project, currentFile } = useWorkspace.getState();
    setBackdrop(backdropOfLevel(currentFile, project));
    if (project) show(project.artwork ?? NO_ARTWORK);
  };
  look();
  return useWorkspace.subscribe(
    (now, before) => (now.project !== before.project || now.currentFile !== before.currentFile) && look(),
  );
}
