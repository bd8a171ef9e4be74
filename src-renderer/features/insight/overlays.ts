import { create } from 'zustand';

/** What is drawn over the level. */
export interface Overlays {
  ghosts: boolean;
  colliders: boolean;
  contacts: boolean;
  reach: boolean;
  loads: boolean;
}

export const useOverlays = create<Overlays>(() => ({
  ghosts: true,
  colliders: false,
  contacts: false,
  reach: false,
  loads: false,
}));
