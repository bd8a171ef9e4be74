import '../editor/start.ts';
import { beforeEach, expect, test } from 'vitest';
import { redo, undo } from '../../../src-renderer/editor/documents/edits.ts';
import {
  currentBook,
  editFeelSettings,
  editRecipe,
  takeFeelFiles as look,
  unsavedFeelFiles,
  useFeel,
} from '../../../src-renderer/features/feel/feel-state.ts';
import { newRecipe, newStep, STEP_FORMS } from '../../../src-renderer/features/feel/form.ts';
import type { FeelView } from '../../../src-shared/api/feel.ts';
import type { StepType } from '../../../src-shared/feel/effect.ts';
import { recipeOf, SETTINGS } from '../../support/feel.ts';

const cooling = (cooldown: number) => recipeOf([], { cooldown });

const ON_DISK: FeelView = {
  builtIn: { preset: cooling(1) },
  own: { a: cooling(2), b: cooling(3) },
  settings: SETTINGS,
  revisions: { 'feel/a.feel': 'a1', 'feel/b.feel': 'b1' },
  errors: [],
  warnings: [],
};

const cool = (name: string, seconds: number) =>
  editRecipe(name, (recipe) => (recipe.cooldown = seconds), 'cooldown');
const cooldowns = () => Object.values(currentBook()!.recipes).map(({ cooldown }) => cooldown);

beforeEach(() => {
  useFeel.setState({ work: null });
  look(ON_DISK);
});

test('what the panel adds is what a file with only the type would load as', () => {
  const types = Object.keys(STEP_FORMS) as StepType[];
  expect(types).toHaveLength(13);
  expect({ ...newRecipe(), steps: types.map(newStep) }).toEqual(recipeOf(types.map((type) => ({ type }))));
});

test("an edit copies a built-in recipe, and one field's edits are one undo step", () => {
  cool('preset', 5);
  cool('preset', 6);
  editFeelSettings(({ events }) => (events.win = null));
  expect([cooldowns(), unsavedFeelFiles()]).toEqual([
    [6, 2, 3],
    ['feel/preset.feel', 'feel.json'],
  ]);
  undo();
  undo();
  expect([cooldowns(), unsavedFeelFiles()]).toEqual([[1, 2, 3], []]);
  redo();
  expect([cooldowns(), useFeel.getState().recipe]).toEqual([[6, 2, 3], 'preset']);
});

test('a change outside reloads a clean file, and leaves an edited one at the revision that it began from', () => {
  cool('a', 5);
  look({
    ...ON_DISK,
    own: { a: cooling(7), b: cooling(8) },
    revisions: { 'feel/a.feel': 'a2', 'feel/b.feel': 'b2' },
  });
  expect([cooldowns(), unsavedFeelFiles()]).toEqual([[1, 5, 8], ['feel/a.feel']]);
  expect(useFeel.getState().work!.saved.revisions).toEqual({ 'feel/a.feel': 'a1', 'feel/b.feel': 'b2' });
});

test('a look that finds nothing new changes nothing', () => {
  cool('a', 5);
  const { work } = useFeel.getState();
  look(structuredClone(ON_DISK));
  expect(useFeel.getState().work).toBe(work);
});
