import { create } from 'zustand';
import type { ArtworkView, ProjectView } from '../../src-shared/api/project-view.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { NO_ARTWORK, type Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop } from '../../src-shared/model/scene.ts';
import { setArtwork, setBackdrop } from '../art/artwork.ts';
import { api } from '../host/api.ts';
import { episodeOf } from './level-list.ts';
import { useWorkspace } from './workspace.ts';

/** The open project's artwork, as it is being drawn. */
export const useArtwork = create<{ artwork: Artwork }>(() => ({ artwork: NO_ARTWORK }));

const NO_VIEW: ArtworkView = { choices: {}, revisions: {} };

let wanted = NO_VIEW;
/** The images in use, so that only a new or changed one is fetched. */
let urlsByRevision = new Map<string, string>();

/** The backdrop that a level's episode has chosen, if any. */
export function backdropOfLevel(
  file: string | null,
  project: ProjectView | null = useWorkspace.getState().project,
): Backdrop | undefined {
  return project?.episodes[episodeOf(project, file)]?.backdrop;
}

function show({ choices, revisions }: ArtworkView, fetched: Record<string, string>): void {
  const images = Object.entries(revisions).flatMap(([path, revision]) => {
    const url = urlsByRevision.get(revision) ?? fetched[path];
    return url === undefined ? [] : [[path, url] as const];
  });
  urlsByRevision = new Map(images.map(([path, url]) => [revisions[path]!, url]));
  const artwork = { choices, images: Object.fromEntries(images) };
  setArtwork(artwork);
  useArtwork.setState({ artwork });
}

async function refresh({ root, artwork: view = NO_VIEW }: ProjectView): Promise<void> {
  if (sameData(view, wanted)) return;
  wanted = view;
  const missing = Object.keys(view.revisions).filter((path) => !urlsByRevision.has(view.revisions[path]!));
  // What goes wrong with an image is reported with the project.
  const fetched = missing.length > 0 ? await api.artworkImages(root, missing).catch(() => ({})) : {};
  if (wanted === view) show(view, fetched);
}

/** Keeps the art true of the open project, and the backdrop of the open level. Returns a function that stops. */
export function followArtwork(): () => void {
  const look = (): void => {
    const { project, currentFile } = useWorkspace.getState();
    setBackdrop(backdropOfLevel(currentFile, project));
    if (project) void refresh(project);
  };
  look();
  return useWorkspace.subscribe(
    (now, before) => (now.project !== before.project || now.currentFile !== before.currentFile) && look(),
  );
}
