import type { Sprite } from '../model/pack-artwork.ts';
import type { Look } from '../model/scene.ts';
import type { EpisodeRef } from './pack.ts';
import type { ProjectView } from './project-view.ts';

/** A slot that can hold a PNG. A backdrop whose episode is null is the whole pack's. */
export type ArtworkSlot = Sprite | { group: 'backdrop'; episode: EpisodeRef | null };

/** A new PNG, the path of one in the project, or null for the procedural art. */
export type ImageChoice = { name: string; base64: string } | string | null;

/** What the renderer can ask of main about a project's artwork. */
export interface ArtworkRequests {
  /** A new PNG is copied into the project. The one that it replaces stays there. */
  chooseImage(root: string, slot: ArtworkSlot, image: ImageChoice): ProjectView;
  /** With a null look, an episode uses the pack's. */
  chooseLook(root: string, episode: EpisodeRef | null, look: Look | null): ProjectView;
}
