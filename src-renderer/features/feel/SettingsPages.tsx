import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  channelGain,
  chooseRecipe,
  findRecipe,
  recipeOfEvent,
  type FeelBook,
  type FeelEvent,
} from '../../../src-shared/feel/book.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { capitalised } from '../../../src-shared/model/nouns.ts';
import { useNouns } from '../../editor/documents/project-tuning.ts';
import { usePreferences, type Preferences } from '../../editor/preferences.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { editFeelSettings, useFeel } from './feel-state.ts';
import { Fields } from './Fields.tsx';
import { CHANNEL_GAIN, EVENT_FIELDS, LIMIT_FIELDS } from './form.ts';
import { RecipeSelect } from './RecipeSelect.tsx';

export function EventsPage({ book: { settings, recipes } }: { book: FeelBook }): ReactElement {
  const { target } = useNouns();
  return (
    <div className="feel-page">
      <p className="help">Which recipe each event plays in this project. A rule can play any recipe too.</p>
      <div className="feel-events">
        {EVENT_FIELDS.map(({ key, description }) => {
          const event = key as FeelEvent;
          const title = event === 'pig_pop' ? `${capitalised(target.one)} pop` : titleOf(event);
          const recipe = recipeOfEvent(settings, event);
          return (
            <div key={event} title={description}>
              <RecipeSelect
                label={title}
                value={recipe}
                none="Nothing"
                onChange={(name) => editFeelSettings(({ events }) => chooseRecipe(events, event, name))}
              />
              <Button
                look="quiet"
                icon={Pencil}
                tip={`Edit the recipe of “${title}”`}
                disabled={!findRecipe(recipes, recipe)}
                onClick={() => useFeel.setState({ page: 'recipes', recipe: recipe!, step: 0 })}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}

const MOTIONS: Choice<Preferences['motion']>[] = [
  { value: 'system', label: 'Follow the system' },
  { value: 'reduced', label: 'Reduced' },
  { value: 'full', label: 'Full' },
];

export function SettingsPage({ book: { settings, recipes } }: { book: FeelBook }): ReactElement {
  const motion = usePreferences((preferences) => preferences.motion);
  const channels = [...new Set(Object.values(recipes).map(({ channel }) => channel))].sort();
  return (
    <div className="feel-page">
      <h3>Motion</h3>
      <p className="help">
        Reduced motion leaves out all that moves the camera or flashes. It is yours, like the intensity, and
        is not saved in the project.
      </p>
      <ChoiceGroup
        label="Motion"
        choices={MOTIONS}
        value={motion}
        onChange={(chosen) => usePreferences.setState({ motion: chosen })}
      />
      <h3>Channels</h3>
      <Fields
        specs={channels.map((key) => ({
          key,
          ...CHANNEL_GAIN,
          description: '0 mutes it, and 1 is as written.',
        }))}
        values={Object.fromEntries(
          channels.map((channel) => [channel, channelGain(settings.channels, channel)]),
        )}
        onChange={(channel, gain) =>
          editFeelSettings(
            (draft) => (draft.channels = { ...settings.channels, [channel]: Number(gain) }),
            `channel ${channel}`,
          )
        }
      />
      <h3>Limits</h3>
      <Fields
        specs={LIMIT_FIELDS}
        values={settings.limits}
        onChange={(key, value) =>
          editFeelSettings(({ limits }) => Object.assign(limits, { [key]: value }), key)
        }
      />
    </div>
  );
}
