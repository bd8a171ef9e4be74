import { outlineArea } from '../../../src-shared/math/outline.ts';
import { toLocal } from '../../../src-shared/math/pose.ts';
import { round3 } from '../../../src-shared/math/scalar.ts';
import { worldPoints } from '../../../src-shared/model/geometry.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Frame } from './frame.ts';
import type { Notes } from './notes.ts';
import { joined, shapeOfPolygon, solidsOfChain, tidyPolygon } from './outlines.ts';
import type { Body, Entry, RubeScene } from './parse.ts';

/** Units. The radius of the prop that stands for a body with no fixtures, or for a spinning body's axle. */
const HUB_RADIUS = 6;

/** What becomes one object: a fixture, several that R.U.B.E. cut from one outline, or a stretch of a chain. */
export interface Part extends PlacedShape {
  body: Body;
  /** Null for a part that touches nothing. */
  fixture: Entry | null;
  /** kg. */
  mass: number;
}

export function hubOf(body: Body, frame: Frame): Part {
  return {
    body,
    fixture: null,
    mass: 0,
    ...frame.poseOf(body),
    outline: { type: 'circle', radius: HUB_RADIUS },
  };
}

export const isSensor = ({ fixture }: Part): boolean => fixture?.flag('sensor') ?? false;

const settingsOf = ({ data }: Entry): object => ({ ...data, polygon: null });

/** R.U.B.E. exports a concave fixture as convex pieces, each with the same settings. */
function wholePolygons(pieces: { fixture: Entry; points: Vec[] }[]): { fixture: Entry; points: Vec[] }[] {
  const wholes: typeof pieces = [];
  for (let { fixture, points } of pieces) {
    for (let at = wholes.length - 1; at >= 0; at--) {
      const whole =
        sameData(settingsOf(wholes[at]!.fixture), settingsOf(fixture)) && joined(wholes[at]!.points, points);
      if (!whole) continue;
      [points, fixture] = [whole, wholes.splice(at, 1)[0]!.fixture];
      at = wholes.length;
    }
    wholes.push({ fixture, points });
  }
  return wholes;
}

function solidParts(body: Body, frame: Frame, notes: Notes): Part[] {
  const pose = frame.poseOf(body);
  const polygons: { fixture: Entry; points: Vec[] }[] = [];
  const shapes: [Entry, PlacedShape][] = [];
  for (const { entry: fixture, geometry } of body.fixtures) {
    if (geometry?.type === 'chain') continue;
    const points =
      geometry?.type === 'polygon' && tidyPolygon(geometry.points.map((point) => frame.vector(point)));
    const radius = geometry?.type === 'circle' ? round3(geometry.radius * frame.scale) : 0;
    if (points) polygons.push({ fixture, points });
    else if (geometry?.type === 'circle' && radius > 0)
      shapes.push([
        fixture,
        { ...pose, position: frame.pointOf(body, geometry.centre), outline: { type: 'circle', radius } },
      ]);
    else notes.add('A fixture with no area, or of an unknown shape, is left out of', body);
  }
  for (const { fixture, points } of wholePolygons(polygons))
    shapes.push([fixture, shapeOfPolygon(points, pose)]);
  return shapes.map(([fixture, shape]) => {
    const mass = (fixture.number('density') * outlineArea(shape.outline)) / frame.scale ** 2;
    return { body, fixture, mass, ...shape };
  });
}

function chainParts(body: Body, frame: Frame, moving: Vec[][]): Part[] {
  const pose = frame.poseOf(body);
  return body.fixtures.flatMap(({ entry: fixture, geometry }) => {
    if (geometry?.type !== 'chain') return [];
    const line = geometry.points.map((point) => frame.pointOf(body, point));
    return solidsOfChain(line, moving).map((solid) => {
      const shape = shapeOfPolygon(
        solid.map((point) => toLocal(pose, point)),
        pose,
      );
      return { body, fixture, mass: 0, ...shape };
    });
  });
}

/** Gives a dynamic body's parts the mass that the file states. Box2D gives a body with no density 1 kg. */
function withBodyMass({ entry }: Body, parts: Part[]): Part[] {
  const ofFixtures = parts.reduce((sum, { mass }) => sum + mass, 0);
  const total = entry.number('massData-mass') || ofFixtures || 1;
  return parts.map((part) => ({
    ...part,
    mass: total * (ofFixtures > 0 ? part.mass / ofFixtures : 1 / parts.length),
  }));
}

/** Each body's parts, the largest first. Only a static body can have none. */
export function partsOf({ bodies }: RubeScene, frame: Frame, notes: Notes): Map<Body, Part[]> {
  const solids = new Map(bodies.map((body) => [body, solidParts(body, frame, notes)]));
  const moving = [...solids.values()]
    .flat()
    .filter((part) => part.body.type === 'dynamic' && !isSensor(part));
  return new Map(
    bodies.map((body) => {
      const hasChain = body.fixtures.some(({ geometry }) => geometry?.type === 'chain');
      const others = hasChain ? moving.filter((part) => part.body !== body).map(worldPoints) : [];
      const parts = [...solids.get(body)!, ...chainParts(body, frame, others)];
      if (parts.length === 0 && body.type !== 'static') parts.push(hubOf(body, frame));
      parts.sort((a, b) => outlineArea(b.outline) - outlineArea(a.outline));
      return [body, body.type === 'dynamic' ? withBodyMass(body, parts) : parts];
    }),
  );
}
