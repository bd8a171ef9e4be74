export const MANIFEST_FILE = 'levels.json';
export const TUNING_FILE = 'tuning.json';
export const ARTWORK_FILE = 'artwork.json';
export const FEEL_FILE = 'feel.json';
export const RECIPES_FOLDER = 'feel';
export const RECIPE_EXTENSION = '.feel';

export function recipeFile(name: string): string {
  return `${RECIPES_FOLDER}/${name}${RECIPE_EXTENSION}`;
}

/** The part of a `res://` path that is looked for in a project. */
export function resourcePath(id: string): string {
  return id.replace(/^res:\/\//, '');
}

/** Windows allows no file with one of these names, whatever its extension. */
export function isReservedName(name: string): boolean {
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name);
}
