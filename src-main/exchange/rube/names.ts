/** In the order of their numbers in a file. */
export const BODY_TYPES = ['static', 'kinematic', 'dynamic'] as const;

/** The custom properties that an export writes and an import reads back. */
export const OWN = {
  level: 'topple_level_id',
  name: 'topple_name',
  size: 'topple_size',
  slingshot: 'topple_slingshot',
  goals: 'topple_goals',
  id: 'topple_id',
  kind: 'topple_kind',
  variety: 'topple_variety',
  startsStill: 'topple_starts_still',
  hitPoints: 'topple_hit_points',
  path: 'topple_path',
  blast: 'topple_blast',
  zone: 'topple_zone',
  breaksAt: 'topple_breaks_at',
  cuttable: 'topple_cuttable',
} as const;
