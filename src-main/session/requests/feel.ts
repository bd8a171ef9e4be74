import type { FeelRequests } from '../../../src-shared/api/feel.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { deleteRecipe, saveFeelSettings, saveRecipe, viewFeel } from '../../project/feel-files.ts';
import type { OpenProject } from '../open-project.ts';
import { anyObject, name, orNull, text, type Check } from './argument-checks.ts';

/** Recipes and settings are validated against their schemas before they are written. */
export const FEEL_ARGUMENTS: Record<keyof FeelRequests, Check[]> = {
  viewFeel: [text],
  saveRecipe: [text, name, anyObject, orNull(text)],
  deleteRecipe: [text, name],
  saveFeelSettings: [text, anyObject, orNull(text)],
};

export function feelRequests(openedAt: (root: string) => OpenProject): Pick<Api, keyof FeelRequests> {
  const opened = (root: string): string => openedAt(root).project.root;
  return {
    viewFeel: async (root) => viewFeel(opened(root)),
    saveRecipe: async (root, title, recipe, revision) => saveRecipe(opened(root), title, recipe, revision),
    deleteRecipe: async (root, title) => deleteRecipe(opened(root), title).then(() => null),
    saveFeelSettings: async (root, settings, revision) => saveFeelSettings(opened(root), settings, revision),
  };
}
