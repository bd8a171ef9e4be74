import { rotate } from '../../math/angle.ts';
import { boundsOf, sizeOf } from '../../math/bounds.ts';
import { outlinePoints, outlineSize } from '../../math/outline.ts';
import { pick, type Random } from '../../math/random.ts';
import type { Vec } from '../../math/vec.ts';
import { PIG_WIDTH } from '../../model/objects/pig.ts';
import { assetOutline, BUILT_IN_PROPS } from '../../model/objects/prop.ts';
import {
  findAsset,
  type Assets,
  type Joint,
  type JointKind,
  type Material,
  type PigSize,
  type Prop,
  type PropAsset,
} from '../../model/scene.ts';
import type { Palette, Role } from './palette.ts';

/** Units. The thickness of a post or a beam. */
const THICK = 20;

export interface Piece {
  prop: string;
  /** The middle of its underside. */
  foot: Vec;
  size: Vec;
  scale: Vec;
  material: Material;
  /** Further keys for the prop, such as its rotation or its mass. */
  keys?: Partial<Prop>;
}

/** The keys of a prop that is only there to be seen. */
export const SCENERY: Partial<Prop> = { roles: { motion: 'fixed', collides_with: [] } };

/** One end of a joint. */
export interface Fixing {
  piece: Piece;
  point: Vec;
}

/** A joint between two pieces. */
export interface Tie {
  kind: JointKind;
  a: Fixing;
  b: Fixing;
  keys: Partial<Joint>;
}

/** A rule that cuts joints. */
export interface Release {
  name: string;
  /** The piece that a bird must hit, or the ropes of which one must break. */
  cause: Piece | Tie[];
  cuts: Tie[];
}

/** Room for a pig, or for whatever takes its place. */
export interface Spot {
  foot: Vec;
  room: PigSize;
}

export function assetIdOf(prop: string): string {
  return `${BUILT_IN_PROPS}${prop}.prop`;
}

/**
 * The plot that one structure is built on. Here y runs up from the plot's ground, and the slingshot is to the left.
 * Each method that places a piece takes the height of its base and returns the height of its top.
 */
export class Site {
  readonly pieces: Piece[] = [];
  /** In order of priority for getting a pig. */
  readonly spots: Spot[] = [];
  readonly ties: Tie[] = [];
  readonly releases: Release[] = [];
  /** Terrain above the ground. */
  readonly rocks: Vec[][] = [];
  /** The ground from left to right, where it is not level. */
  profile: Vec[] = [];

  constructor(
    readonly random: Random,
    /** From 1 to 3. */
    readonly size: number,
    readonly palette: Palette,
    readonly hasTnt: boolean,
    private readonly assets: Assets,
  ) {}

  pick<Item>(...items: Item[]): Item {
    return pick(this.random, items);
  }

  /** A plain shape, stretched to a size. A negative width mirrors it. */
  shape(prop: string, x: number, y: number, [width, height]: Vec, role: Role): number {
    const [nativeWidth, nativeHeight] = outlineSize(assetOutline(this.asset(prop)));
    const scale: Vec = [width / nativeWidth, height / nativeHeight];
    const size: Vec = [Math.abs(width), height];
    this.pieces.push({ prop, foot: [x, y], size, scale, material: this.palette[role] });
    return y + height;
  }

  /** A prop with artwork of its own, which keeps its material and its proportions. */
  prop(prop: string, x: number, y: number, scale = 1): number {
    const asset = this.asset(prop);
    const [width, height] = outlineSize(assetOutline(asset));
    const size: Vec = [width * scale, height * scale];
    this.pieces.push({ prop, foot: [x, y], size, scale: [scale, scale], material: asset.material });
    return y + size[1];
  }

  /** A part of a contraption. It is placed by its centre, and is returned so that joints can name it. */
  part(prop: string, [x, y]: Vec, [width, height]: Vec, keys: Partial<Prop>): Piece {
    const asset = this.asset(prop);
    const [nativeWidth, nativeHeight] = outlineSize(assetOutline(asset));
    const corners = outlinePoints({ type: 'box', size: [width, height] });
    const size = sizeOf(boundsOf(corners.map((corner) => rotate(corner, keys.rotation ?? 0))));
    const scale: Vec = [width / nativeWidth, height / nativeHeight];
    this.pieces.push({ prop, foot: [x, y - size[1] / 2], size, scale, material: asset.material, keys });
    return this.pieces.at(-1)!;
  }

  tie(kind: JointKind, a: Fixing, b: Fixing, keys: Partial<Joint> = {}): Tie {
    this.ties.push({ kind, a, b, keys });
    return this.ties.at(-1)!;
  }

  /** A joint that lies at one point. */
  pin(kind: JointKind, a: Piece, b: Piece, point: Vec, keys: Partial<Joint> = {}): Tie {
    return this.tie(kind, { piece: a, point }, { piece: b, point }, keys);
  }

  post(x: number, y: number, height: number, role: Role = 'frame', width = THICK): number {
    return this.shape('post', x, y, [width, height], role);
  }

  beam(x: number, y: number, width: number, role: Role = 'deck', height = THICK): number {
    return this.shape('plank', x, y, [width, height], role);
  }

  box(x: number, y: number, side = 40, role: Role = 'trim'): number {
    return this.shape('box', x, y, [side, side], role);
  }

  /** A wedge that rises towards `x = towards`. */
  ramp(x: number, y: number, [width, height]: Vec, towards: number, role: Role = 'trim'): number {
    return this.shape('wedge', x, y, [towards < x ? width : -width, height], role);
  }

  roof(x: number, y: number, width: number, height = width * 0.4): number {
    return this.shape('roof', x, y, [width, height], 'trim');
  }

  /** Two posts and a beam. The beam reaches `eaves` past each post. */
  storey(x: number, y: number, width: number, height: number, eaves = 0, posts: Role = 'frame'): number {
    for (const side of SIDES) this.post(x + (side * (width - THICK)) / 2, y, height, posts);
    return this.beam(x, y + height, width + 2 * eaves);
  }

  /** A row of bays, in which neighbours share a post. */
  arcade(x: number, y: number, bays: number, width: number, height: number, posts: Role = 'frame'): number {
    for (const at of spaced(x, bays + 1, width)) this.post(at, y, height, posts, bays > 1 ? 24 : THICK);
    for (const [bay, at] of spaced(x, bays, width).entries()) {
      const [left, right] = [bay === 0 ? 12 : 0, bay === bays - 1 ? 12 : 0];
      this.beam(at + (right - left) / 2, y + height, width + left + right);
    }
    return y + height + THICK;
  }

  spot(x: number, y: number, room: PigSize = 'medium'): void {
    this.spots.push({ foot: [x, y], room });
  }

  /** Places TNT if the plan allows it, and otherwise a filler such as a crate. */
  powder(x: number, y: number): number {
    return this.hasTnt ? this.prop('tnt', x, y) : this.stores(x, y, 'medium');
  }

  /** Places a crate, a barrel or a box to fill an empty room. */
  stores(x: number, y: number, room: PigSize): number {
    const side = Math.min(56, PIG_WIDTH[room] - 4);
    if (!this.uses('wood')) return this.box(x, y, side - 12, 'weak');
    return this.random() < 0.5 ? this.prop('crate', x, y, side / 80) : this.prop('barrel', x, y, side / 76);
  }

  /** Places a roof, a spire or battlements on a tower of the given width. */
  crown(x: number, y: number, width: number): number {
    const style = this.random();
    if (this.palette.trim === 'stone' && style < 0.7) return this.prop('battlement', x, y, width / 120);
    if (this.palette.trim === 'wood' && style < 0.5) return this.prop('spire', x, y, width / 100);
    return this.roof(x, y, width, width * this.pick(0.4, 0.6));
  }

  /** Places a flag. Its pole is wooden, so a structure with no wood gets a small roof instead. */
  flag(x: number, y: number): void {
    if (this.uses('wood')) this.prop('flag', x, y, 0.7);
    else this.roof(x, y, 36, 60);
  }

  uses(material: Material): boolean {
    return Object.values(this.palette).includes(material);
  }

  private asset(prop: string): PropAsset {
    const asset = findAsset(this.assets, assetIdOf(prop));
    if (!asset)
      throw new Error(`The generator needs the built-in prop ${assetIdOf(prop)}, which is missing.`);
    return asset;
  }
}

export const SIDES = [-1, 1] as const;

/** `count` evenly spaced positions around a centre. */
export function spaced(centre: number, count: number, apart: number): number[] {
  return Array.from({ length: count }, (_, index) => centre + (index - (count - 1) / 2) * apart);
}

export interface Structure {
  build: (site: Site) => void;
  /** Nouns for the name of a level that is built around this structure. */
  nouns: string[];
  hint: string;
}
