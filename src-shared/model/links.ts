// Chains and bridges: a row of hinged blocks between two points, in one group.
import { heading } from '../math/angle.ts';
import { toWorld } from '../math/pose.ts';
import { clamp, round3, roundPair } from '../math/scalar.ts';
import { add, cross, distance, mix, subtract, times, withLength, type Vec } from '../math/vec.ts';
import type { NewId } from './create.ts';
import { anchorAt, type JointEnd } from './joints.ts';
import { actorOf } from './objects/index.ts';
import { createJoint } from './objects/joint.ts';
import { BUILT_IN_PROPS, createProp } from './objects/prop.ts';
import type { Group, Joint, Material, Prop, SceneObject } from './scene.ts';

/** Where one end is fixed. Only the last link passes through `object`, so `point` belongs on its outline. */
export interface Attachment {
  /** Null is the world. */
  object: JointEnd | null;
  point: Vec;
}

export interface LinkOptions {
  /** The group's name. */
  name: string;
  material: Material;
  /** Units. The links are stretched or shortened to fit. */
  linkLength: number;
  thickness: number;
  /** How far the middle hangs, as a share of the span. */
  sag: number;
  /** The way that things fall. */
  down: Vec;
  /** Further keys for every link, such as `mass`, and for every hinge, such as `breaks_at`. */
  link?: Partial<Prop>;
  hinge?: Partial<Joint>;
}

/** A longer row gets longer links, since each further hinge makes the whole softer. */
const MOST_LINKS = 24;

/** What a row is made of. `size` is the prop's before its scale. */
interface Piece {
  noun: string;
  assetId: string;
  size: Vec;
  /** How far its middle lies beneath the line through its hinges, as a share of its thickness. */
  drop: number;
}

const LINK: Piece = { noun: 'Link', assetId: `${BUILT_IN_PROPS}chain-link.prop`, size: [40, 14], drop: 0 };
const PLANK: Piece = { noun: 'Plank', assetId: `${BUILT_IN_PROPS}box.prop`, size: [40, 40], drop: 0.5 };

const CHAIN: LinkOptions = {
  name: 'Chain',
  material: 'metal',
  linkLength: 40,
  thickness: 14,
  sag: 0.12,
  down: [0, 1],
};

const BRIDGE: LinkOptions = {
  ...CHAIN,
  name: 'Bridge',
  material: 'wood',
  linkLength: 60,
  sag: 0.05,
};

/** The places of the hinges, on a parabola. Only the part of the span that lies across gravity sags. */
function hingePoints(from: Vec, to: Vec, { linkLength, sag, down }: LinkOptions): Vec[] {
  const count = clamp(Math.round(distance(from, to) / linkLength), 2, MOST_LINKS);
  const way = withLength(down, 1);
  const dip = times(way, sag * Math.abs(cross(subtract(to, from), way)));
  return Array.from({ length: count + 1 }, (_, index) => {
    const share = index / count;
    return add(mix(from, to, share), times(dip, 4 * share * (1 - share)));
  });
}

function lay(
  ends: [Attachment, Attachment],
  newId: NewId,
  options: LinkOptions,
  { noun, assetId, size, drop }: Piece,
): SceneObject[] {
  const { name, material, thickness, down } = options;
  const group: Group = { type: 'group', stage_object_id: newId('group'), name };
  const parent = group.stage_object_id;
  // Laid so that each link's own y axis points down, which keeps its artwork upright.
  const [first, last] = cross(subtract(ends[1].point, ends[0].point), down) < 0 ? [ends[1], ends[0]] : ends;
  const points = hingePoints(first.point, last.point, options);

  const links = points.slice(1).map((to, index): Prop => {
    const from = points[index]!;
    const pose = { position: mix(from, to, 0.5), rotation: round3(heading(subtract(to, from))) };
    const position = roundPair(toWorld(pose, [0, drop * thickness]));
    const link = createProp(newId('prop'), assetId, { material, use_spots: [] }, position);
    // A link that is pinned to the face of a cliff would be jammed against it.
    const isPinned = (index === 0 && !first.object) || (index === points.length - 2 && !last.object);
    const collides_with = link.roles.collides_with.filter((layer) => !isPinned || layer !== 'terrain');
    return {
      ...link,
      name: `${noun} ${index + 1}`,
      parent,
      rotation: pose.rotation,
      scale: roundPair([Math.max(distance(from, to), 1) / size[0], thickness / size[1]]),
      roles: { ...link.roles, collides_with },
      ...options.link,
    };
  });

  const hinges = points.map((point, index) => {
    const [a, b] =
      index === links.length
        ? [links.at(-1)!, last.object]
        : [links[index]!, links[index - 1] ?? first.object];
    return createJoint(newId('joint'), 'hinge', {
      parent,
      a: a.stage_object_id,
      ...(b && { b: b.stage_object_id }),
      anchor_a: anchorAt(a, point),
      anchor_b: anchorAt(b, point),
      ...options.hinge,
    });
  });
  return [...links, ...hinges, group];
}

/** Whether gravity can move it. Null is the world. */
export function hangsFree(object: JointEnd | null): boolean {
  return object !== null && ['moving', 'start_still'].includes(actorOf(object)!.motion);
}

/** The links, then the hinges from end to end, then their group. A chain that holds a weight is laid straight. */
export function layChain(
  from: Attachment,
  to: Attachment,
  newId: NewId,
  options: Partial<LinkOptions> = {},
): SceneObject[] {
  const sag = hangsFree(from.object) || hangsFree(to.object) ? 0 : CHAIN.sag;
  return lay([from, to], newId, { ...CHAIN, sag, ...options }, LINK);
}

/** As `layChain`. The two points are on the top of the deck, so that it is level with the corners of two banks. */
export function layBridge(
  from: Attachment,
  to: Attachment,
  newId: NewId,
  options: Partial<LinkOptions> = {},
): SceneObject[] {
  return lay([from, to], newId, { ...BRIDGE, ...options }, PLANK);
}
