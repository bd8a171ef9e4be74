import type { Sample } from './api.ts';
import type { Backdrop, Level } from './model/scene.ts';

/** A project that comes with Topple. It opens as a copy of the user's own. */
export type Bundled = Sample | 'campaign';

export interface Showcase {
  id: Bundled;
  name: string;
  /** Where the user's copy is, or will be. */
  root: string;
  levelCount: number;
  /** Each with one of its levels, to picture. */
  episodes: { name: string; backdrop?: Backdrop; level: Level }[];
}

export interface WelcomeRequests {
  /** The bundled projects as they are installed, whatever has become of the user's copies. */
  showcases(): Showcase[];
}
