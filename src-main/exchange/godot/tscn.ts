// Godot's text format for scenes. Every value goes through `literal`, so that a designer's text stays text.
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Json } from '../../../src-shared/model/json.ts';

/** A value that is already written as Godot reads it. */
export class Code {
  constructor(readonly text: string) {}
}

export type Value = Json | Code | Value[] | { [key: string]: Value };
export type Properties = Record<string, Value | undefined>;

export function literal(value: Value): string {
  if (value instanceof Code) return value.text;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  // Godot has JSON's escapes, but its strings cannot hold a null or half of a surrogate pair.
  if (typeof value === 'string') return JSON.stringify(value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD'));
  // A long run of digits would overflow Godot's integers.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential();
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, each]) => `${literal(key)}: ${literal(each)}`);
  return `{${entries.join(', ')}}`;
}

const digits = (value: number): string => String(Number(value.toPrecision(8)));

/** Godot reads a number with no point as an integer. */
export const real = (value: number): Code => new Code(digits(value).replace(/^-?\d+$/, '$&.0'));

const made = (type: string, numbers: number[]): Code =>
  new Code(`${type}(${numbers.map(digits).join(', ')})`);

export const vector = (point: Vec): Code => made('Vector2', point);
export const vectors = (points: Vec[]): Code => made('PackedVector2Array', points.flat());
export const reals = (numbers: number[]): Code => made('PackedFloat32Array', numbers);
export const rectangle = (corner: Vec, size: Vec): Code => made('Rect2', [...corner, ...size]);
export const colour = (red: number, green: number, blue: number): Code =>
  made('Color', [red, green, blue, 1]);
export const texts = (all: string[]): Code => new Code(`PackedStringArray(${all.map(literal).join(', ')})`);
export const nodePath = (path: string): Code => new Code(`NodePath(${literal(path)})`);

function lines(properties: Properties): string {
  return Object.entries(properties)
    .map(([key, value]) => (value === undefined ? '' : `${key} = ${literal(value)}\n`))
    .join('');
}

export class SceneFile {
  private readonly external = new Map<string, string>();
  private readonly internal = new Map<string, string>();
  private readonly nodes: string[] = [];
  private readonly paths = new Set<string>();

  /** A file of the project, by its path in the export. */
  load(type: 'Script' | 'Texture2D', file: string): Code {
    const heading = `type="${type}" path=${literal(`res://${file}`)}`;
    if (!this.external.has(heading)) this.external.set(heading, String(this.external.size + 1));
    return new Code(`ExtResource("${this.external.get(heading)}")`);
  }

  /** Equal resources are written once. */
  resource(type: string, properties: Properties): Code {
    const key = `${type}\n${lines(properties)}`;
    if (!this.internal.has(key)) this.internal.set(key, `${type}_${this.internal.size + 1}`);
    return new Code(`SubResource("${this.internal.get(key)}")`);
  }

  /**
   * Adds a node and returns its path. The root has no parent, and its path is `.`. The name loses what Godot forbids,
   * and gains a number if it is taken.
   */
  add(
    parent: string | null,
    name: string,
    type: string,
    properties: Properties,
    groups: string[] = [],
  ): string {
    const stem = name.replace(/[.:@/"%\\\p{Cc}]/gu, '_').trim() || type;
    const pathOf = (own: string): string =>
      parent === null ? '.' : parent === '.' ? own : `${parent}/${own}`;
    let unique = stem;
    for (let number = 2; this.paths.has(pathOf(unique)); number++) unique = `${stem} ${number}`;
    this.paths.add(pathOf(unique));
    const place = parent === null ? '' : ` parent=${literal(parent)}`;
    const member = groups.length > 0 ? ` groups=${literal([...new Set(groups)])}` : '';
    this.nodes.push(`[node name=${literal(unique)} type="${type}"${place}${member}]\n${lines(properties)}`);
    return pathOf(unique);
  }

  text(): string {
    const external = [...this.external].map(([heading, id]) => `[ext_resource ${heading} id="${id}"]\n`);
    const internal = [...this.internal].map(([key, id]) =>
      key.replace(/^\w+/, `[sub_resource type="$&" id="${id}"]`),
    );
    return ['[gd_scene format=3]\n', external.join(''), ...internal, ...this.nodes].join('\n');
  }
}
