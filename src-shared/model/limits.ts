/** The limits that the schemas cannot state, or that are checked before them so that refusal is quick. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  objects: 50_000,
  nesting: 64,
  polygonPoints: 4096,
  coordinate: 1_000_000,
} as const;
