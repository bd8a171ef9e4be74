import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { PROP } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { useHistory } from '../../../src-renderer/editor/documents/history.ts';
import { edited } from '../../../src-renderer/editor/documents/scene-patches.ts';
import { assetOf, draftOf, NEW_PROP, scaled } from '../../../src-renderer/features/prop-editor/draft.ts';
import { DropTest } from '../../../src-renderer/features/prop-editor/drop-test.ts';
import * as operations from '../../../src-renderer/features/prop-editor/operations.ts';
import { converted, withHandleAt } from '../../../src-renderer/features/prop-editor/pieces.ts';
import { following } from '../../../src-renderer/features/prop-editor/placements.ts';
import {
  activePiece,
  change,
  changeParts,
  choose,
  hasUnsavedProp,
  redo,
  setSubject,
  undo,
  usePropEditor,
  withActivePiece,
} from '../../../src-renderer/features/prop-editor/store.ts';
import type { PropAsset } from '../../../src-shared/model/scene.ts';
import { ASSETS, levelOf, prop } from '../../support/levels.ts';

const builtIn = (name: string) => ASSETS[`${BUILT_IN_PROPS}${name}.prop`]!;
const open = (asset: PropAsset) => setSubject({ id: null, asset, revision: null });
const state = usePropEditor.getState;
const bytes = () => canonicalText(PROP, assetOf(state().draft));

test('opening and saving a prop changes no byte of it, off-centre shapes and unknown keys included', () => {
  const odd = readText(
    PROP,
    '{"name": "Odd", "mine": 1, "shape": {"type": "polygon", "points": [[0, 0], [33.3, 0], [7, 91]]}, "image": "res://a.png", "use_spots": [{"position": [1.5, 2], "note": "x"}]}',
    '',
  ).value;
  for (const asset of [...Object.values(ASSETS), odd])
    expect(canonicalText(PROP, assetOf(draftOf(asset)))).toBe(canonicalText(PROP, asset));
});

test('reshaping the collision leaves the image, the layers and the use spots where they were on the drawing', () => {
  const layer = { shape: { type: 'circle', radius: 5 }, fill: '#000000' } as const;
  open({ ...NEW_PROP, image: 'res://a.png', artwork: [layer], use_spots: [{ position: [0, -40] }] });
  // The box of 80 by 80 grows by 20 to the right, so its centre moves by 10.
  changeParts({ collision: withHandleAt(state().draft.collision, 2, [60, 40]) });
  expect(assetOf(state().draft)).toMatchObject({
    shape: { type: 'box', size: [100, 80] },
    image_frame: { position: [-10, 0], size: [80, 80] },
    artwork: [{ position: [-10, 0] }],
    use_spots: [{ position: [-10, -40] }],
  });
});

test('a nudge or a removal that would cross the outline is refused, and leaves no undo step', () => {
  open(builtIn('table'));
  choose({ handle: 0 });
  operations.nudge([-200, 40]);
  expect([state().complaint, useHistory.getState().past]).toEqual([
    'That outline crosses itself. Nothing was changed.',
    [],
  ]);
  open(builtIn('wedge'));
  choose({ handle: 0 });
  operations.deleteCorner();
  expect([state().complaint, hasUnsavedProp()]).toEqual(['A polygon needs at least three corners.', false]);
});

test('use spots get names of their own, and keep them', () => {
  open(builtIn('bench'));
  operations.addSpot('sit');
  operations.changeSpot({ name: 'Seat' });
  expect(state().draft.spots.map(({ name }) => name)).toEqual(['Seat', 'Seat 2']);
  expect(state().complaint).toContain('already');
});

test('any edits give a valid file; undone, the first bytes, and redone, the last', () => {
  const small = fc.integer({ min: -60, max: 60 });
  const edits = fc.oneof(
    fc.constantFrom(
      operations.addCorner,
      operations.deleteSelected,
      operations.duplicateLayer,
      () => operations.cycle(1),
      () => operations.cycle(-1),
      () => operations.addSpot('lean'),
      () => operations.addSimpleLayer('circle'),
      () => operations.moveLayer(0, state().draft.layers.length),
      () => operations.changeLayer({ fill: '#123456' }),
      () => change(scaled(state().draft, 1.5)),
      undo,
      redo,
    ),
    fc.constantFrom('collision', 'artwork', 'spots').map((tab) => () => choose({ tab })),
    fc.constantFrom('box', 'circle', 'polygon').map((type) => () => {
      choose({});
      const piece = activePiece();
      return piece && change(withActivePiece(converted(piece, type)));
    }),
    fc.tuple(small, small).map((shift) => () => operations.nudge(shift)),
  );
  fc.assert(
    fc.property(fc.array(edits, { maxLength: 40, size: 'max' }), (steps) => {
      open(builtIn('pot'));
      const first = bytes();
      for (const step of steps) step();
      const [last, count] = [bytes(), useHistory.getState().past.length];
      expect(readText(PROP, last, '').warnings).toEqual([]);
      for (let step = 0; step < count; step++) undo();
      expect([bytes(), hasUnsavedProp()]).toEqual([first, false]);
      for (let step = 0; step < count; step++) redo();
      expect(bytes()).toBe(last);
    }),
  );
});

test("placements follow a prop's new material and spots, unless they were given their own", () => {
  const [id, before] = [`${BUILT_IN_PROPS}bench.prop`, builtIn('bench')];
  const { scene } = levelOf([
    prop('plain', 'bench', [0, 0]),
    prop('icy', 'bench', [0, 0], { material: 'ice' }),
    prop('bare', 'bench', [0, 0], { use_spots: [] }),
    prop('other', 'crate', [0, 0]),
  ]);
  const spots = [{ name: 'Top' }];
  const after = edited(
    { scene, selection: [] },
    following(id, id, before, { material: 'metal', use_spots: spots }),
  );
  expect(after.scene.objects).toMatchObject([
    { material: 'metal', use_spots: spots },
    { material: 'ice', use_spots: spots },
    { material: 'metal', use_spots: [] },
    scene.objects[3]!,
  ]);
});

describe('the drop test', () => {
  test.each([
    ['crate', 0, {}, /^It came to rest after .* s, unharmed\.$/],
    ['crate', 0.3, {}, /with \d+% of its health left\.$/],
    ['parcel', 5, {}, /^It broke\.$/],
    ['tnt', 5, {}, /^It exploded\.$/],
    [
      'beach-ball',
      5,
      { materials: { rubber: { restitution: 1 } } },
      /^It is still moving after 12 s, unharmed\.$/,
    ],
  ])('%s from %d m', (name, metres, tuning, verdict) => {
    const drop = new DropTest(builtIn(name), tuning, { metres, tilt: 0 });
    for (let frame = 0; frame < 200; frame++) drop.advance(0.1);
    drop.free();
    expect(drop.verdict).toMatch(verdict);
  });
});
