import type { FeelBook, Recipes } from '../feel/book.ts';
import type { Problem } from '../model/problem.ts';
import type { FeelRecipe, FeelSettings } from '../model/scene.ts';

export interface FeelView {
  builtIn: Recipes;
  /** The project's readable recipes. Each overrides any built-in recipe of the same name. */
  own: Recipes;
  /** The defaults, where the project has no feel.json or it cannot be read. */
  settings: FeelSettings;
  /** The revision of each readable file. */
  revisions: Record<string, string>;
  errors: Problem[];
  warnings: Problem[];
}

export function bookOf({ builtIn, own, settings }: Pick<FeelView, 'builtIn' | 'own' | 'settings'>): FeelBook {
  return { recipes: { ...builtIn, ...own }, settings };
}

/** What the renderer can ask of main about a project's feel. */
export interface FeelRequests {
  viewFeel(root: string): FeelView;
  /** Returns the new revision. `revision` is as for `saveLevel`, and empty for a file that should not exist yet. */
  saveRecipe(root: string, name: string, recipe: FeelRecipe, revision: string | null): string;
  /** Deletes a recipe, and keeps a backup of it. */
  deleteRecipe(root: string, name: string): null;
  saveFeelSettings(root: string, settings: FeelSettings, revision: string | null): string;
}
