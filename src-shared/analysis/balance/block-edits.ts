import { shiftBounds, sizeOf } from '../../math/bounds.ts';
import { outlineArea, outlineSize } from '../../math/outline.ts';
import { roundPair } from '../../math/scalar.ts';
import { add, distance, type Vec } from '../../math/vec.ts';
import { worldBounds } from '../../model/geometry.ts';
import { assetOutline, createProp, isProp } from '../../model/objects/prop.ts';
import { findAsset, type Prop, type PropAsset } from '../../model/scene.ts';
import { entryOf, type MaterialEntry } from '../../model/tuning.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import type { Edit } from './edits.ts';
import type { Footprint } from './spots.ts';
import { inSentence, rankedBy, type Direction, type Subject } from './subject.ts';

const SHIELDS: (Footprint & { name: string; onBlocks: boolean })[] = [
  { name: 'wall', size: [40, 200], foot: 40, lean: 4, onBlocks: false },
  { name: 'wall', size: [30, 90], foot: 30, lean: 2, onBlocks: true },
  { name: 'roof', size: [140, 24], foot: 60, lean: 2, onBlocks: true },
];

/** Units. A shield stands at most this far from an objective, and two shields at least `apart`. */
const SHIELDING = { within: 420, apart: 130 };

/** The most edits of one kind that are offered. */
const OFFERED = 4;

interface Block {
  body: BodySpec;
  prop: Prop;
  asset: PropAsset;
}

/** The blocks that are drawn as their material, so that a player could see a change of it. */
function plainBlocks(subject: Subject): Block[] {
  return subject.blueprint.bodies.flatMap((body) => {
    const prop = subject.objectOf(body);
    if (!isProp(prop) || body.explodes || !body.collidesWith.includes('birds')) return [];
    const asset = findAsset(subject.level.assets, prop.asset_id)!;
    return asset.breaks && asset.artwork.length === 0 && !asset.image ? { body, prop, asset } : [];
  });
}

function changeableBlocks(subject: Subject): Block[] {
  return plainBlocks(subject).filter(
    ({ body }) => subject.mayChange(body) && !subject.objectives.includes(body),
  );
}

const strengthOf = ({ hit_points, damage_threshold }: MaterialEntry): number => hit_points + damage_threshold;

/** The strongest or the weakest of the materials that break. */
function extremeMaterial({ level, materials }: Subject, direction: Direction): MaterialEntry | undefined {
  const breakable = materials
    .map((id) => entryOf(level.tuning, 'materials', id))
    .filter(({ breaks }) => breaks);
  return rankedBy(breakable, (entry) => (direction === 'harder' ? 1 : -1) * strengthOf(entry))[0];
}

/** 1 for a block that holds nothing up. */
function weightOf({ clues }: Subject, body: BodySpec): number {
  const load = clues.loadOn(body);
  return 1 + (load ? load.pigs + Math.sqrt(load.falls.length) / 2 : 0);
}

/** To be made harder, a block should be in the way of good shots. To be made easier, of any shots. */
function trafficOf({ clues }: Subject, body: BodySpec, direction: Direction): number {
  const { shots, worth } = clues.through(worldBounds(body));
  return direction === 'harder' ? worth + shots / 10 : shots - worth / 2;
}

export function materialEdits(subject: Subject, direction: Direction): Edit[] {
  const wanted = extremeMaterial(subject, direction);
  if (!wanted) return [];
  const materialOf = ({ body }: Block): MaterialEntry =>
    entryOf(subject.level.tuning, 'materials', body.material!);
  const gainOf = (block: Block): number => {
    const from = block.body.breaks ? strengthOf(materialOf(block)) : Infinity;
    return 1 - (direction === 'harder' ? from / strengthOf(wanted) : strengthOf(wanted) / from);
  };
  const scoreOf = (block: Block): number =>
    gainOf(block) * weightOf(subject, block.body) * trafficOf(subject, block.body, direction);
  const blocks = changeableBlocks(subject).filter((block) => gainOf(block) > 0 && scoreOf(block) > 0);
  return rankedBy(blocks, scoreOf)
    .slice(0, OFFERED)
    .map((block) => {
      const { body, prop } = block;
      const [from, to] = [materialOf(block), wanted].map(({ name }) => inSentence(name));
      const text = `change ${subject.nameOf(body)}${subject.whereIs(body.position)} from ${from} to ${to}`;
      return { kind: 'material', id: body.id, after: { ...prop, material: wanted.id }, text };
    });
}

/** Takes away a block that stops shots, and that nothing needs. */
export function removalEdits(subject: Subject): Edit[] {
  const scoreOf = ({ body }: Block): number =>
    trafficOf(subject, body, 'easier') * Math.sqrt(outlineArea(body.outline) * body.substance.hit_points);
  const spare = changeableBlocks(subject).filter(
    (block) =>
      subject.isLoose(block.body) && !subject.clues.loadOn(block.body)?.falls.length && scoreOf(block) > 0,
  );
  return rankedBy(spare, scoreOf)
    .slice(0, OFFERED)
    .map(({ body }) => {
      const text = `remove ${subject.nameOf(body)}${subject.whereIs(body.position)}`;
      return { kind: 'shield', id: body.id, after: null, text };
    });
}

/** Sets a twin beside an upright block that bears a load. */
export function supportEdits(subject: Subject): Edit[] {
  const bearing = plainBlocks(subject).filter(
    ({ body }) => weightOf(subject, body) > 1 && !subject.isJointed(body),
  );
  return rankedBy(bearing, ({ body }) => weightOf(subject, body) * (1 + trafficOf(subject, body, 'harder')))
    .flatMap(({ body, prop, asset }): Edit[] => {
      const bounds = worldBounds(body);
      const [width, height] = sizeOf(bounds);
      const inwards =
        Math.sign((subject.nearestObjective(body.position)?.position[0] ?? 0) - body.position[0]) || 1;
      const shift = [inwards, -inwards]
        .map((side): Vec => [side * Math.ceil(width + 1), 0])
        .find((step) => subject.spots.isFree(shiftBounds(bounds, step)));
      if (!shift || width > height) return [];
      const position = roundPair(add(prop.position, shift));
      const id = subject.newId('prop', position);
      const { rotation, scale } = prop;
      const after = {
        ...createProp(id, prop.asset_id, asset, position),
        rotation,
        scale,
        material: body.material,
      };
      return [
        {
          kind: 'support',
          id,
          after,
          text: `double ${subject.nameOf(body)}${subject.whereIs(body.position)}`,
        },
      ];
    })
    .slice(0, OFFERED);
}

/** Puts a strong block, made from one of the level's own, where it stops the most good shots. */
export function shieldEdits(subject: Subject): Edit[] {
  const model = plainBlocks(subject).find(({ asset }) => asset.shape.type === 'box');
  const material = extremeMaterial(subject, 'harder');
  if (!model || !material) return [];
  const { asset, prop } = model;
  const [width, height] = outlineSize(assetOutline(asset));
  const places = SHIELDS.flatMap((shield) =>
    subject.spots
      .placesFor(shield)
      .filter(({ position }) =>
        subject.objectives.some((body) => distance(body.position, position) < SHIELDING.within),
      )
      .filter(({ on }) => shield.onBlocks === (on.motion === 'moving'))
      .map(({ position, rotation, bounds }) => ({
        ...shield,
        position,
        rotation,
        worth: subject.clues.through(bounds).worth,
      })),
  );
  const chosen: typeof places = [];
  for (const place of rankedBy(places, ({ worth }) => worth)) {
    const isNew = chosen.every(
      ({ position }) => Math.abs(position[0] - place.position[0]) >= SHIELDING.apart,
    );
    if (isNew && place.worth > 0 && chosen.length < OFFERED) chosen.push(place);
  }
  return chosen.map(({ name, size, position, rotation }) => {
    const id = subject.newId('prop', position);
    const scale = roundPair([size[0] / width, size[1] / height]);
    const after = {
      ...createProp(id, prop.asset_id, asset, position),
      rotation,
      scale,
      material: material.id,
    };
    const text = `add a ${name} of ${inSentence(material.name)}${subject.whereIs(position)}`;
    return { kind: 'shield', id, after, text };
  });
}
