import type { Sprite } from '../model/pack-artwork.ts';
import type { Look } from '../model/scene.ts';
import type { EpisodeRef } from './pack.ts';
import type { ProjectView } from './project-view.ts';

/** A place for a PNG. A backdrop of no episode is the pack's. */
export type ArtworkSlot = Sprite | { group: 'backdrop'; episode: EpisodeRef | null };

/** A new PNG, the path of one in the project, or null for the procedural art. */
export type ImageChoice = { name: string; base64: string } | string | null;

/** What the renderer can ask of main about a project's artwork. */
export interface ArtworkRequests {
  /** A new PNG is copied into the project. The one that it replaces stays there. */
  chooseImage(root: string, slot: ArtworkSlot, image: ImageChoice): ProjectView;
  /** With no look, an episode follows the pack. */
  chooseLook(root: string, episode: EpisodeRef | null, look: Look | null): ProjectView;
}
