import { useCallback, type MouseEvent, type ReactElement } from 'react';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { times, type Vec } from '../../../src-shared/math/vec.ts';
import { addressIn } from '../../../src-shared/model/pack-artwork.ts';
import { artIn } from '../../drawing/artwork.ts';
import { dot, type Canvas } from '../../drawing/pen.ts';
import { USUAL_LAUNCHER } from '../../drawing/slingshot.ts';
import { drawContained } from '../../drawing/sprites.ts';
import { THEME } from '../../drawing/theme.ts';
import { setArtworkValues, type SettingValue } from '../../editor/documents/choose-artwork.ts';
import { useArtwork } from '../../editor/documents/project-artwork.ts';
import { Drawing } from '../../ui/Drawing.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { ColourSetting } from './ColourSetting.tsx';
import { ImageSlot } from './ImageSlot.tsx';

const IMAGE = { group: 'launcher', name: 'image' } as const;

/** Canvas pixels a side. */
const PICKER = 224;

/** The most that each may be, in percent, as in the schema. */
const MOST = { rest_x: 100, rest_y: 70 };

const restAt = (name: keyof typeof MOST, percent: number): SettingValue => [
  { group: 'launcher', name },
  clamp(Math.round(percent), 0, MOST[name]) / 100,
];

const MOVE_REST = 'Move where the projectile rests';

/** The share of the square picker that the image takes up each way. */
function shareOf({ width, height }: ImageBitmap): Vec {
  return times([width, height], 1 / Math.max(width, height));
}

/** A click on the image puts the resting place there. The number fields beside it do the same from the keyboard. */
function RestPicker({ x, y }: { x: number; y: number }): ReactElement {
  const draw = useCallback(
    (canvas: Canvas) => {
      const art = artIn(IMAGE);
      if (!art || art === 'loading') return;
      const [width, height] = times(shareOf(art), PICKER);
      canvas.translate(PICKER / 2, PICKER / 2);
      drawContained(canvas, art, [PICKER, PICKER]);
      dot(canvas, [(x - 0.5) * width, (y - 0.5) * height], 10, THEME.stage.guide, '#ffffff', 4);
    },
    [x, y],
  );
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const art = artIn(IMAGE);
    if (!art || art === 'loading') return;
    const [{ left, top, width: side }, [across, down]] = [
      currentTarget.getBoundingClientRect(),
      shareOf(art),
    ];
    const percent = (pixels: number, share: number): number => ((pixels / side - 0.5) / share + 0.5) * 100;
    void setArtworkValues(
      MOVE_REST,
      restAt('rest_x', percent(clientX - left, across)),
      restAt('rest_y', percent(clientY - top, down)),
    );
  };
  return (
    <div className="rest-picker" title="Click where the projectile rests" onClick={pick}>
      <Drawing size={[PICKER, PICKER]} draw={draw} />
    </div>
  );
}

export function LauncherSection(): ReactElement {
  const { artwork } = useArtwork();
  const { rest_x, rest_y, bands, in_front } = { ...USUAL_LAUNCHER, ...artwork.choices.launcher };
  const hasImage = addressIn(artwork, 'images', IMAGE) !== undefined;
  const toggle = (name: 'bands' | 'in_front', on: boolean): void =>
    void setArtworkValues('Change the launcher', [
      { group: 'launcher', name },
      on === USUAL_LAUNCHER[name] ? null : on,
    ]);
  const restField = (name: keyof typeof MOST, label: string, share: number): ReactElement => (
    <NumberField
      label={`Rests ${label.toLowerCase()}`}
      short={label}
      value={share * 100}
      min={0}
      max={MOST[name]}
      onChange={(percent) => void setArtworkValues(MOVE_REST, restAt(name, percent))}
    />
  );
  return (
    <Section title="Launcher">
      <div className="look-row">
        <ImageSlot slot={IMAGE} title="Image" />
        <div className="stack">
          <ToggleRow label="Elastic bands" checked={bands} onChange={(on) => toggle('bands', on)} />
          {bands && (
            <ColourSetting
              label="Bands"
              setting={{ group: 'launcher', name: 'band_colour' }}
              usual={USUAL_LAUNCHER.band_colour}
            />
          )}
          {hasImage && (
            <ToggleRow
              label="Covers the projectile"
              checked={in_front}
              onChange={(on) => toggle('in_front', on)}
            />
          )}
        </div>
      </div>
      {hasImage && (
        <div className="look-row">
          <RestPicker x={rest_x} y={rest_y} />
          <div className="stack">
            <p className="help">
              Click the picture where the projectile rests. The lower that is, the larger it is drawn.
            </p>
            <div className="row">
              {restField('rest_x', '% from left', rest_x)}
              {restField('rest_y', '% from top', rest_y)}
            </div>
          </div>
        </div>
      )}
    </Section>
  );
}
