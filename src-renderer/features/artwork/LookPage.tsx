import type { ReactElement } from 'react';
import { opaque } from '../../../src-shared/math/colour.ts';
import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { CAST_NOUNS } from '../../../src-shared/model/cast-uses.ts';
import { menuColours, USUAL_COLOURS } from '../../../src-shared/model/menu-colours.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { offeredEntries, type CastEntry } from '../../../src-shared/model/tuning.ts';
import { SYSTEM_FONTS, type SystemFont } from '../../drawing/game-font.ts';
import { THEME } from '../../drawing/theme.ts';
import { ArtworkProblems } from '../../editor/controls/ArtworkProblems.tsx';
import { FileSlot } from '../../editor/controls/FileSlot.tsx';
import { setArtworkValues } from '../../editor/documents/choose-artwork.ts';
import { useArtwork } from '../../editor/documents/project-artwork.ts';
import { useTuning } from '../../editor/documents/project-tuning.ts';
import { choicesOf } from '../../ui/ChoiceGroup.tsx';
import { Section } from '../../ui/Section.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { Backdrops } from './Backdrops.tsx';
import { ColourSetting } from './ColourSetting.tsx';
import { ImageSlot } from './ImageSlot.tsx';
import { LauncherSection } from './LauncherSection.tsx';
import { LookPreview } from './LookPreview.tsx';

const MENU_COLOURS = [
  ['panel', 'Panels'],
  ['text', 'Text'],
  ['accent', 'Main button'],
  ['background', 'Background'],
] as const;

const FONT_OPTIONS = [
  { value: '', label: 'Built in' },
  ...choicesOf(Object.keys(SYSTEM_FONTS) as SystemFont[]),
];

function MenusSection(): ReactElement {
  const { colours, font } = useArtwork(({ artwork }) => artwork.choices);
  const isAdjusted = colours?.text !== undefined && menuColours(colours).text !== opaque(colours.text);
  return (
    <Section
      title="Menus"
      note={isAdjusted && 'The text’s colour is adjusted, so that it can be read on the panels'}
    >
      <div className="look-grid">
        {MENU_COLOURS.map(([name, label]) => (
          <ColourSetting
            key={name}
            label={label}
            setting={{ group: 'colours', name }}
            usual={USUAL_COLOURS[name]}
          />
        ))}
        <FileSlot
          kind="fonts"
          slot={{ group: 'font', name: 'file' }}
          title="Font file"
          fallback="Choose or drop one"
        />
        <SelectField
          label={font?.file ? 'Fallback font' : 'Font'}
          value={font?.system ?? ''}
          options={FONT_OPTIONS}
          onChange={(system) =>
            void setArtworkValues('Change the font', [{ group: 'font', name: 'system' }, system || null])
          }
        />
      </div>
      <div className="look-row">
        <ImageSlot slot={{ group: 'logo' }} />
        <ImageSlot slot={{ group: 'icon' }} />
        <p className="help">
          The logo takes the name’s place on the title screen. The icon is for the browser’s tab.
        </p>
      </div>
    </Section>
  );
}

function TerrainSection(): ReactElement {
  const bare = useArtwork(({ artwork }) => artwork.choices.terrain?.bare ?? false);
  return (
    <Section title="Terrain">
      <div className="look-row">
        <ImageSlot slot={{ group: 'terrain', name: 'fill' }} title="Fill" />
        <ImageSlot slot={{ group: 'terrain', name: 'top' }} title="Top edge" />
        <div className="stack">
          <ColourSetting
            label="Fill"
            setting={{ group: 'terrain', name: 'fill_colour' }}
            usual={THEME.terrain.soil}
          />
          <ColourSetting
            label="Top edge"
            setting={{ group: 'terrain', name: 'top_colour' }}
            usual={THEME.terrain.grass}
          />
          <ToggleRow
            label="Has a top edge"
            checked={!bare}
            onChange={(on) =>
              void setArtworkValues('Change the terrain’s top edge', [
                { group: 'terrain', name: 'bare' },
                on ? null : true,
              ])
            }
          />
        </div>
      </div>
    </Section>
  );
}

function CastSection({ group }: { group: CastGroup }): ReactElement {
  const entries: CastEntry[] = offeredEntries(useTuning(), group);
  return (
    <Section title={`${titleOf(CAST_NOUNS[group])}s`}>
      <div className="sprite-slots">
        {entries.map(({ id }) => (
          <ImageSlot key={id} slot={{ group, name: id }} />
        ))}
      </div>
    </Section>
  );
}

export function LookPage(): ReactElement {
  return (
    <div className="look-page">
      <div>
        <p className="help">Drop or paste an image on any picture, or click it to choose one.</p>
        <ArtworkProblems subject="look" />
        <MenusSection />
        <Section title="Backdrops">
          <Backdrops />
        </Section>
        <TerrainSection />
        <LauncherSection />
        <Section title="Stickmen">
          <div className="look-row">
            <ImageSlot slot={{ group: 'stickman', name: 'head' }} title="Head" />
            <ImageSlot slot={{ group: 'stickman', name: 'body' }} title="Body" />
            <div className="stack">
              <ColourSetting
                label="Limbs"
                setting={{ group: 'stickman', name: 'limb_colour' }}
                usual={THEME.behaviours.ink}
              />
            </div>
          </div>
        </Section>
        <CastSection group="birds" />
        <CastSection group="pigs" />
        <CastSection group="materials" />
      </div>
      <LookPreview />
    </div>
  );
}
