// Reads the JSON that R.U.B.E. exports. It stays in the file's frame: metres and radians, with y up.
import type { Vec } from '../../../src-shared/math/vec.ts';
import {
  isJsonObject,
  ownValue,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../../src-shared/model/json.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import { formatPath } from '../../../src-shared/model/problem.ts';
import { invalid } from '../../failure.ts';
import { BODY_TYPES } from './names.ts';

/** An object of the file. A key that is left out is zero or false, as R.U.B.E. writes it. */
export class Entry {
  constructor(
    readonly data: JsonObject,
    private readonly file: string,
    private readonly path: JsonPath = [],
  ) {}

  fault(message: string, ...at: JsonPath): Error {
    return invalid([{ file: this.file, path: formatPath([...this.path, ...at]), message }]);
  }

  has(key: string): boolean {
    return (ownValue(this.data, key) ?? null) !== null;
  }

  number(key: string, usual = 0): number {
    return this.has(key) ? this.numberOf(this.data[key]!, key) : usual;
  }

  flag(key: string, usual = false): boolean {
    return this.has(key) ? Boolean(this.data[key]) : usual;
  }

  text(key: string): string {
    const value = this.data[key];
    return typeof value === 'string' ? value : '';
  }

  vector(key: string): Vec {
    if (!this.has(key) || this.data[key] === 0) return [0, 0];
    const vector = this.child(key);
    return [vector.number('x'), vector.number('y')];
  }

  points(key: string): Vec[] {
    const lists = this.child(key);
    const [x, y] = ['x', 'y'].map((axis) =>
      lists.array(axis).map((value, at) => lists.numberOf(value, axis, at)),
    );
    if (x!.length !== y!.length)
      throw this.fault(`There are ${x!.length} values of x, and ${y!.length} of y.`, key);
    if (x!.length > LIMITS.objects) throw this.fault(`There are more than ${LIMITS.objects} points.`, key);
    return x!.map((value, at) => [value, y![at]!]);
  }

  child(key: string): Entry {
    return this.entryOf(this.data[key] ?? null, key);
  }

  list(key: string): Entry[] {
    return this.array(key).map((value, index) => this.entryOf(value, key, index));
  }

  /** A vector becomes a list of two numbers, and a colour one of four. */
  properties(): JsonObject {
    const valueOf = (property: Entry): Json => {
      if (property.has('vec2')) return property.vector('vec2');
      if (property.has('float')) return property.number('float');
      return Object.entries(property.data).find(([key]) => key !== 'name')?.[1] ?? null;
    };
    return Object.fromEntries(
      this.list('customProperties').map((each) => [each.text('name'), valueOf(each)]),
    );
  }

  private array(key: string): Json[] {
    const value = this.data[key] ?? [];
    if (!Array.isArray(value)) throw this.fault('Expected a list.', key);
    return value;
  }

  private entryOf(value: Json, ...at: JsonPath): Entry {
    if (!isJsonObject(value)) throw this.fault('Expected an object.', ...at);
    return new Entry(value, this.file, [...this.path, ...at]);
  }

  /** With "human-readable floats" off, a number is the eight hex digits of its 32 bits. */
  private numberOf(value: Json, ...at: JsonPath): number {
    const isHex = typeof value === 'string' && /^[0-9a-f]{8}$/i.test(value);
    const number = isHex ? Buffer.from(value, 'hex').readFloatBE() : value;
    if (typeof number === 'number' && Number.isFinite(number)) return number;
    throw this.fault(`Expected a number, found ${JSON.stringify(value).slice(0, 40)}.`, ...at);
  }
}

export type Geometry =
  | { type: 'circle'; centre: Vec; radius: number }
  | { type: 'polygon'; points: Vec[] }
  | { type: 'chain'; points: Vec[] };

export interface Fixture {
  entry: Entry;
  /** Null for a shape that is not known. */
  geometry: Geometry | null;
}

export interface Body {
  entry: Entry;
  /** For warnings. */
  called: string;
  type: (typeof BODY_TYPES)[number];
  fixtures: Fixture[];
  properties: JsonObject;
}

export interface RubeJoint {
  entry: Entry;
  called: string;
  ends: [a: Body, b: Body];
}

export interface RubeScene {
  world: Entry;
  bodies: Body[];
  joints: RubeJoint[];
  images: { entry: Entry; body: Body | undefined }[];
}

function geometryOf(fixture: Entry): Geometry | null {
  if (fixture.has('circle')) {
    const circle = fixture.child('circle');
    return { type: 'circle', centre: circle.vector('center'), radius: circle.number('radius') };
  }
  if (fixture.has('edge'))
    return { type: 'chain', points: ['vertex1', 'vertex2'].map((key) => fixture.child('edge').vector(key)) };
  if (fixture.has('chain')) return { type: 'chain', points: fixture.child('chain').points('vertices') };
  if (fixture.has('loop')) {
    const points = fixture.child('loop').points('vertices');
    return { type: 'chain', points: [...points, ...points.slice(0, 1)] };
  }
  if (!fixture.has('polygon')) return null;
  const points = fixture.child('polygon').points('vertices');
  // The loaders take a polygon of two corners for an edge.
  return { type: points.length === 2 ? 'chain' : 'polygon', points };
}

const calledOf = (entry: Entry, noun: string, index: number): string =>
  entry.text('name') ? `“${entry.text('name')}”` : `${noun} ${index}`;

function bodyOf(entry: Entry, index: number): Body {
  const type = BODY_TYPES[entry.number('type')];
  if (!type) throw entry.fault('A body’s type is 0, 1 or 2.', 'type');
  const fixtures = entry
    .list('fixture')
    .map((fixture) => ({ entry: fixture, geometry: geometryOf(fixture) }));
  return { entry, called: calledOf(entry, 'body', index), type, fixtures, properties: entry.properties() };
}

export function parseRube(value: Json, file: string): RubeScene {
  const refuse = (message: string): Error => invalid([{ file, message }]);
  if (isJsonObject(value) && 'metaworld' in value)
    throw refuse(
      'This is R.U.B.E.’s own .rube format. In R.U.B.E., choose File → Export scene, and import that JSON.',
    );
  if (!isJsonObject(value) || !('body' in value))
    throw refuse('This JSON is not a R.U.B.E. scene: it has no list called "body".');
  const world = new Entry(value, file);
  const bodies = world.list('body').map(bodyOf);
  if (bodies.length === 0) throw refuse('This R.U.B.E. scene has no bodies.');
  const joints = world.list('joint').map((entry, index): RubeJoint => {
    const [a, b] = ['bodyA', 'bodyB'].map((key) => {
      const body = bodies[entry.number(key)];
      if (!body)
        throw entry.fault(`There is no body ${entry.number(key)}: the scene has ${bodies.length}.`, key);
      return body;
    });
    return { entry, called: calledOf(entry, 'joint', index), ends: [a!, b!] };
  });
  const images = world.list('image').map((entry) => ({ entry, body: bodies[entry.number('body', -1)] }));
  return { world, bodies, joints, images };
}
