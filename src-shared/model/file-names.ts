export const MANIFEST_FILE = 'levels.json';
export const TUNING_FILE = 'tuning.json';
export const ARTWORK_FILE = 'artwork.json';
export const WORDS_FILE = 'words.json';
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

/** Folds case and Unicode normalisation. Names that fold alike are the same file on Windows or macOS. */
export function foldName(name: string): string {
  // Go through upper case, since two lower-case letters can share one capital: σ and ς.
  return name.normalize('NFD').toUpperCase().toLowerCase();
}
