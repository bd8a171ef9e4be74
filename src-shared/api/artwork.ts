import type { Setting, Slot } from '../model/artwork-slots.ts';
import type { Look } from '../model/scene.ts';
import type { EpisodeRef } from './pack.ts';
import type { ProjectView } from './project-view.ts';

/** What an episode may have of its own. With a null episode, it is the whole pack's. */
export interface EpisodeSlot {
  group: 'backdrop' | 'music';
  episode: EpisodeRef | null;
}

/** A slot that can hold an image, a sound or a font. */
export type ArtworkSlot = Slot | EpisodeSlot;

/** A new file, the path of one in the project, or null for what is built in. */
export type FileChoice = { name: string; base64: string } | string | null;

/**
 * What the renderer can ask of main about a project's look and sound. A new file is copied into the project, and the one
 * that it replaces stays there.
 */
export interface ArtworkRequests {
  chooseImage(root: string, slot: ArtworkSlot, image: FileChoice): ProjectView;
  chooseSound(root: string, slot: ArtworkSlot, sound: FileChoice): ProjectView;
  chooseFont(root: string, slot: ArtworkSlot, font: FileChoice): ProjectView;
  /** With a null look, an episode uses the pack's. */
  chooseLook(root: string, episode: EpisodeRef | null, look: Look | null): ProjectView;
  /** Null goes back to the default. */
  setArtworkValues(root: string, values: [Setting, string | number | boolean | null][]): ProjectView;
}
