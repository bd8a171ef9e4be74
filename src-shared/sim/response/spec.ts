import { movedBy, RESPONSE_DEFAULTS, RESPONSE_KEYS, type ResponseTuning } from '../../model/forces.ts';
import { hierarchyOf } from '../../model/groups.ts';
import { responseModeOf } from '../../model/objects/prop.ts';
import { byId, type Prop, type ResponseMode, type SceneObject } from '../../model/scene.ts';

export interface ResponseSpec {
  /** The id of the kinematic prop whose overlaps drive the response. */
  id: string;
  mode: ResponseMode;
  /** A key that the mode does not read is at its default. */
  tuning: ResponseTuning;
  /** The ids of the objects that the response moves. Empty if its target is not found. */
  moves: string[];
}

/** Undefined for a prop with no active response. */
export function responseSpecOf(prop: Prop, objects: SceneObject[]): ResponseSpec | undefined {
  const mode = responseModeOf(prop);
  if (!mode) return undefined;
  const tuning = { ...RESPONSE_DEFAULTS };
  for (const key of RESPONSE_KEYS[mode]) tuning[key] = prop.response?.[key] ?? tuning[key];
  const moves = movedBy(prop, hierarchyOf(objects))
    .sort(byId)
    .map((object) => object.stage_object_id);
  return { id: prop.stage_object_id, mode, tuning, moves };
}
