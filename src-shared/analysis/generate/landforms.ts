/** The shape of the terrain. Heights are in units above flat ground. */
export interface Land {
  sling: number;
  /** The height of the ground under each structure, the nearest first. */
  plots: [number, number, number];
  /** How far the ground rises, or sinks, midway between the slingshot and the first structure. */
  midway: number;
  /** What lies between one plot and the next. */
  joins: 'slopes' | 'gullies' | 'chasms';
}

export const LANDS = {
  plain: { sling: 30, plots: [0, 0, 0], midway: 0, joins: 'slopes' },
  hills: { sling: 60, plots: [20, 90, 40], midway: 90, joins: 'slopes' },
  valley: { sling: 260, plots: [0, 0, 60], midway: -50, joins: 'slopes' },
  uphill: { sling: 0, plots: [70, 160, 220], midway: 0, joins: 'slopes' },
  downhill: { sling: 300, plots: [150, 30, 0], midway: 0, joins: 'slopes' },
  ridge: { sling: 40, plots: [0, 30, 0], midway: 300, joins: 'slopes' },
  mesas: { sling: 170, plots: [130, 220, 160], midway: 0, joins: 'gullies' },
  chasms: { sling: 150, plots: [110, 170, 120], midway: 0, joins: 'chasms' },
} satisfies Record<string, Land>;

export type Landform = keyof typeof LANDS;
