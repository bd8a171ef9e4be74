import { round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import type { JsonObject } from '../../../src-shared/model/json.ts';
import { anchorAt } from '../../../src-shared/model/joints.ts';
import type { JointEnd } from '../../../src-shared/model/joints.ts';
import { createJoint } from '../../../src-shared/model/objects/joint.ts';
import { createProp } from '../../../src-shared/model/objects/prop.ts';
import type { Assets, Prop, PropAsset, SceneObject } from '../../../src-shared/model/scene.ts';
import { OWN } from './names.ts';

/** The custom properties that are the designer's, or undefined if there are none. */
export function designersOf(properties: JsonObject): JsonObject | undefined {
  const kept = Object.entries(properties).filter(
    ([key]) => !(OWN.id in properties) || !key.startsWith('topple_'),
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Gathers an imported scene's objects, and the props that they are placed from. */
export class Builder {
  readonly objects: SceneObject[] = [];
  readonly assets: Assets = {};
  private readonly assetIds = new Map<string, string>();
  private readonly ids = new Set<string>();
  private readonly counts = new Map<string, number>();

  /** Takes the id that Topple's export gave it, if that is free. */
  newId(noun: string, properties: JsonObject = {}): string {
    const own = properties[OWN.id];
    let id = typeof own === 'string' ? own : '';
    while (id === '' || this.ids.has(id)) {
      this.counts.set(noun, (this.counts.get(noun) ?? 0) + 1);
      id = `${noun}_${this.counts.get(noun)}`;
    }
    this.ids.add(id);
    return id;
  }

  add<Added extends SceneObject>(object: Added): Added {
    this.objects.push(object);
    return object;
  }

  /** Equal shapes share one prop. */
  addProp(
    id: string,
    look: Pick<PropAsset, 'shape' | 'material'> & Partial<PropAsset>,
    { position, rotation }: Pose,
  ): Prop {
    const name = look.image ? 'Image' : { box: 'Box', circle: 'Ball', polygon: 'Shape' }[look.shape.type];
    const asset: PropAsset = {
      version: '1.0',
      name,
      breaks: false,
      explodes: false,
      artwork: [],
      use_spots: [],
      ...look,
    };
    const key = JSON.stringify(asset);
    if (!this.assetIds.has(key))
      this.assetIds.set(key, `res://imported/${name.toLowerCase()}-${this.assetIds.size + 1}.prop`);
    const assetId = this.assetIds.get(key)!;
    this.assets[assetId] = asset;
    return this.add({
      ...createProp(id, assetId, asset, roundPair(position)),
      rotation: round3(wrapDegrees(rotation)),
    });
  }

  /** Welded props move as one rigid body. */
  weld(part: JointEnd, whole: JointEnd): void {
    const ends = {
      a: part.stage_object_id,
      b: whole.stage_object_id,
      anchor_b: anchorAt(whole, part.position),
    };
    this.add({ ...createJoint(this.newId('weld'), 'weld', ends), parent: part.parent });
  }
}
