import { Copy, Ellipsis, Plus, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { findRecipe, recipeNameFault, type FeelBook } from '../../../src-shared/feel/book.ts';
import type { StepType } from '../../../src-shared/feel/effect.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { FeelRecipe, FeelStep } from '../../../src-shared/model/scene.ts';
import { showError } from '../../editor/attempt.tsx';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { runCommand } from '../../editor/commands/registry.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { askName } from '../../ui/NameDialog.tsx';
import { editRecipe, putRecipe, recipeNames, shownRecipe, useFeel } from './feel-state.ts';
import { Fields } from './Fields.tsx';
import { MOST_STEPS, newRecipe, newStep, RECIPE_FIELDS, STEP_FORMS, type FieldValue } from './form.ts';
import { RecipeSelect } from './RecipeSelect.tsx';
import { stepLabel, StepList } from './StepList.tsx';

async function addRecipe(title: string, initial: string, recipe: FeelRecipe): Promise<void> {
  const name = await askName(title, 'Create', initial);
  if (name === null) return;
  // Some file systems treat names that differ only in case as the same file.
  const taken = recipeNames().find((other) => other.toLowerCase() === name.toLowerCase());
  const fault = taken === undefined ? recipeNameFault(name) : `There is a recipe “${taken}” already.`;
  if (fault) return showError('Choose another name', fault).then(() => addRecipe(title, name, recipe));
  putRecipe(name, recipe);
  useFeel.setState({ recipe: name, step: 0 });
}

function RecipeMenu({ name, recipe }: { name: string; recipe: FeelRecipe }): ReactElement {
  const isOwn = useFeel(({ work }) => findRecipe(work?.draft.own ?? {}, name) !== undefined);
  const isBuiltIn = useFeel(({ work }) => findRecipe(work?.saved.builtIn ?? {}, name) !== undefined);
  return (
    <Menu trigger={<Button look="quiet" icon={Ellipsis} tip="New, duplicate or delete a recipe" />}>
      <MenuItem
        label="New recipe…"
        icon={Plus}
        onSelect={() => void addRecipe('New recipe', '', newRecipe())}
      />
      <MenuItem
        label="Duplicate…"
        icon={Copy}
        onSelect={() => void addRecipe('Duplicate the recipe', `${name}_2`, recipe)}
      />
      <MenuSeparator />
      <MenuItem
        label={isBuiltIn ? 'Go back to the built-in recipe' : 'Delete the recipe'}
        icon={isBuiltIn ? RotateCcw : Trash2}
        disabled={!isOwn}
        onSelect={() => putRecipe(name, undefined)}
      />
    </Menu>
  );
}

/** The `ignore_` options apply only to a step on the scaled clock. */
const applies = (step: FeelStep, key: string): boolean =>
  !key.startsWith('ignore_') || ('clock' in step && step.clock === 'scaled');

export function RecipePage({ book }: { book: FeelBook }): ReactElement {
  const name = useFeel(shownRecipe);
  const recipe = findRecipe(book.recipes, name)!;
  const chosen = useFeel((state) => Math.min(state.step, recipe.steps.length - 1));
  const step = recipe.steps[chosen];
  const isFull = recipe.steps.length >= MOST_STEPS;

  const insert = (added: FeelStep, index: number): void => {
    editRecipe(name, ({ steps }) => steps.splice(index, 0, { ...added }));
    useFeel.setState({ step: index });
  };
  const remove = (): void => editRecipe(name, ({ steps }) => steps.splice(chosen, 1));
  const changeStep = (key: string, value: FieldValue): void =>
    editRecipe(name, ({ steps }) => Object.assign(steps[chosen]!, { [key]: value }), `${chosen} ${key}`);
  const changeRecipe = (key: string, value: FieldValue): void =>
    editRecipe(
      name,
      (draft) => {
        Object.assign(draft, { [key]: value });
        if (key === 'far') draft.near = Math.min(draft.near, draft.far);
        else draft.far = Math.max(draft.near, draft.far);
      },
      key,
    );

  return (
    <div className="feel-recipe">
      <div className="feel-timeline">
        <div className="feel-bar">
          <RecipeSelect
            label="Recipe"
            value={name}
            onChange={(next) => useFeel.setState({ recipe: next!, step: 0 })}
          />
          <RecipeMenu name={name} recipe={recipe} />
          <Menu trigger={<Button icon={Plus} tip="Add a step" disabled={isFull} />}>
            {(Object.keys(STEP_FORMS) as StepType[]).map((type) => (
              <MenuItem
                key={type}
                label={titleOf(type)}
                onSelect={() => insert(newStep(type), recipe.steps.length)}
              />
            ))}
          </Menu>
          <CommandButton
            id="previewFeel"
            aria-label="Preview recipe"
            look="primary"
            onClick={() => runCommand('previewFeel')}
          >
            Preview
          </CommandButton>
        </div>
        <StepList recipe={recipe} chosen={chosen} onRemove={remove} />
      </div>
      <div className="feel-details" key={name}>
        {step && (
          <section key={chosen} aria-label="Step">
            <header>
              <h3>{stepLabel(step)}</h3>
              <Button
                look="quiet"
                icon={Copy}
                tip="Duplicate the step"
                disabled={isFull}
                onClick={() => insert(step, chosen + 1)}
              />
              <Button look="quiet" icon={Trash2} tip="Remove the step" onClick={remove} />
            </header>
            <p className="help">{STEP_FORMS[step.type].description}</p>
            <Fields
              specs={STEP_FORMS[step.type].fields.filter(({ key }) => applies(step, key))}
              values={step}
              onChange={changeStep}
            />
          </section>
        )}
        <section aria-label="Whole recipe">
          <header>
            <h3>Whole recipe</h3>
          </header>
          <Fields specs={RECIPE_FIELDS} values={recipe} onChange={changeRecipe} />
        </section>
      </div>
    </div>
  );
}
