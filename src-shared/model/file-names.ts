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
  return /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name);
}

/** Why a file or a folder of this name cannot exist on every system, or null. */
export function fileNameFault(name: string): string | null {
  if (isReservedName(name)) return `Windows keeps the name “${name.split('.')[0]!.trim()}” for a device`;
  if (/\p{Cc}/u.test(name)) return 'Windows allows no control character in a name';
  const forbidden = /[\\/:*?"<>|]/.exec(name);
  if (forbidden) return `Windows allows no ${forbidden[0]} in a name`;
  return /[. ]$/.test(name) ? 'Windows allows no name that ends in a dot or a space' : null;
}

/** Two names that fold alike are one file on Windows or macOS, which ignore case or how an accent is stored. */
export function foldName(name: string): string {
  // By way of capitals, since two small letters can share one: σ and ς.
  return name.normalize('NFD').toUpperCase().toLowerCase();
}
