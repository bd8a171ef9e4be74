import { Play } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { isBuiltIn, type CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { SLING_HEIGHT } from '../../../src-shared/model/objects/slingshot.ts';
import { addressIn } from '../../../src-shared/model/pack-artwork.ts';
import type { Catalogue, TuningOverrides } from '../../../src-shared/model/scene.ts';
import { offeredEntries, type CastEntry, type EntryOf } from '../../../src-shared/model/tuning.ts';
import { wordsOf } from '../../../src-shared/words/words.ts';
import { artIn, withBackdrop } from '../../drawing/artwork.ts';
import { drawBackdrop } from '../../drawing/backdrop.ts';
import { drawMaterial } from '../../drawing/materials.ts';
import { menuStyle } from '../../drawing/menu-style.ts';
import { atPose, type Canvas } from '../../drawing/pen.ts';
import { drawPigPortrait } from '../../drawing/pig.ts';
import { drawSlingshot } from '../../drawing/slingshot.ts';
import { drawContained } from '../../drawing/sprites.ts';
import { drawStandingStickman } from '../../drawing/stickman.ts';
import { drawTerrain } from '../../drawing/terrain.ts';
import { useArtwork } from '../../editor/documents/project-artwork.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Drawing } from '../../ui/Drawing.tsx';

/** In units, and in canvas pixels. */
const VIEW: Vec = [840, 560];

/** The heights of the ground under the launcher and under the tower. */
const [LOW, HIGH] = [480, 440];

const GROUND: Vec[] = [
  [-9, LOW],
  [490, LOW],
  [580, HIGH],
  [849, HIGH],
  [849, 569],
  [-9, 569],
];

/** The middle and the size of each block. */
const TOWER: [Vec, Vec][] = [
  [
    [650, HIGH - 55],
    [26, 110],
  ],
  [
    [770, HIGH - 55],
    [26, 110],
  ],
  [
    [710, HIGH - 123],
    [170, 26],
  ],
];

/** The project's own entries are what its designer wants to see. */
function ownFirst<Group extends CastGroup>(tuning: TuningOverrides, group: Group): EntryOf<Group>[] {
  const rank = ({ id }: CastEntry): number => Number(isBuiltIn(group, id));
  return offeredEntries(tuning, group).toSorted((a, b) => rank(a) - rank(b));
}

function drawScene(canvas: Canvas, catalogue: Catalogue): void {
  const at = (position: Vec, draw: () => void): void => atPose(canvas, { position, rotation: 0 }, draw);
  const [loaded, ...waiting] = ownFirst(catalogue.tuning, 'birds').slice(0, 3);
  const [pig, materials] = [ownFirst(catalogue.tuning, 'pigs')[0], ownFirst(catalogue.tuning, 'materials')];
  drawBackdrop(canvas, { min: [0, 0], max: VIEW }, VIEW);
  drawTerrain(canvas, GROUND);
  at([200, LOW - SLING_HEIGHT], () => drawSlingshot(canvas, { loaded, waiting, room: 200, pull: [0, 0] }));
  at([430, LOW], () => drawStandingStickman(canvas, { stage_object_id: '', facing: 'left' }));
  TOWER.forEach(([position, size], index) => {
    const material = materials[index % materials.length];
    if (material) at(position, () => drawMaterial(canvas, { type: 'box', size }, material, index));
  });
  if (pig) at([710, HIGH - 32], () => drawPigPortrait(canvas, pig, 64, catalogue));
  const logo = artIn({ group: 'logo' });
  if (logo && logo !== 'loading') at([VIEW[0] / 2, 120], () => drawContained(canvas, logo, [600, 170]));
}

/** A small scene and a menu, as the game would show them. */
export function LookPreview(): ReactElement {
  const { name, library: assets, tuning, words } = useWorkspace(({ project }) => project!);
  const { artwork } = useArtwork();
  const { say } = wordsOf(words, tuning);
  const draw = useCallback(
    (canvas: Canvas) => withBackdrop(undefined, () => drawScene(canvas, { assets, tuning })),
    [assets, tuning],
  );
  return (
    <div className="look-preview" role="img" aria-label="Preview of the game" style={menuStyle(artwork)}>
      <Drawing size={VIEW} draw={draw} />
      {!addressIn(artwork, 'images', { group: 'logo' }) && <b className="name truncated">{name}</b>}
      <div className="sample-panel">
        <b>{say('pause.title')}</b>
        <span className="muted">{say('coach.drag')}</span>
        <span className="row">
          <span className="sample-button">{say('menu.levels')}</span>
          <span className="sample-button main">
            <Play />
            {say('pause.resume')}
          </span>
        </span>
      </div>
    </div>
  );
}
