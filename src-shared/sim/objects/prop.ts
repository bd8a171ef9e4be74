import { findAsset, type Prop } from '../../model/scene.ts';
import { entryOf, substanceOf } from '../../model/tuning.ts';
import { moverSpecOf } from '../movers/spec.ts';
import { responseSpecOf } from '../response/spec.ts';
import { bodyBasics, withOwnSubstance, type Compiler } from './compiler.ts';

/** An explosive has the same damage threshold and points whatever its material. */
const EXPLOSIVE = { damage_threshold: 0.8, points: 1000 };

/** A prop whose asset is missing takes no part in a run. */
export const compileProp: Compiler<Prop> = (prop, context) => {
  const asset = findAsset(context.assets, prop.asset_id);
  if (!asset) return {};
  const material = entryOf(context.tuning, 'materials', prop.material ?? asset.material);
  const fragile = asset.explodes || (asset.breaks && material.breaks);
  const mover = moverSpecOf(prop);
  return {
    body: withOwnSubstance(
      {
        ...bodyBasics(prop, context),
        kind: 'prop',
        material: material.id,
        substance: { ...substanceOf(material), ...(asset.explodes && EXPLOSIVE) },
        breaks: fragile && prop.roles.motion !== 'fixed',
        explodes: asset.explodes,
        wobbles: prop.wobble_on_impact,
        ...(mover && { driven: true }),
      },
      prop,
    ),
    mover,
    gravityScale: prop.gravity_scale,
    response: responseSpecOf(prop, context.scene.objects),
  };
};
