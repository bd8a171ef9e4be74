import type { ImportChoices, ImportFormat, ImportOption } from '../../src-shared/api/import.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import type { Scene } from '../../src-shared/model/scene.ts';

export interface ImportedLevel {
  /** It carries any props of its own in `assets`. */
  scene: Scene;
  counts: Record<string, number>;
  choices: ImportChoices;
  warnings: Problem[];
}

/** Reads a file that a level names, such as an image. Null if it did not come with the level. */
export type ReadBeside = (name: string) => Promise<Uint8Array | null>;

/** Another program's format for levels. */
export interface Importer extends ImportFormat {
  name: string;
  /** How its files' text begins. */
  opening: RegExp;
  /** For an extension that other formats have too: in a folder, only the files whose text has this are levels. */
  mark?: RegExp;
  /** `flag` is the option's text in `topple import --help`. */
  options: (ImportOption & { flag: { argument: string; help: string } })[];
  /** An option that `choices` leaves out has its default. Throws a `ToppleError` that names the file and the cause. */
  read(bytes: Uint8Array, file: string, choices: ImportChoices, beside: ReadBeside): Promise<ImportedLevel>;
}
