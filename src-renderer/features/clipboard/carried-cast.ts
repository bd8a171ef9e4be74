// A copy carries the project's own entries that its objects use, as a key of its scene that only a paste reads.
import { portableEntries } from '../../../src-shared/model/cast-edits.ts';
import { castOf } from '../../../src-shared/model/cast-uses.ts';
import { isJsonObject, type JsonObject } from '../../../src-shared/model/json.ts';
import { nameSome } from '../../../src-shared/model/naming.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import type { Scene, TuningOverrides } from '../../../src-shared/model/scene.ts';
import { writtenValue, type TuningChange } from '../../../src-shared/model/tuning-changes.ts';
import { entryOf, isDefined } from '../../../src-shared/model/tuning.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { changeTuning, tuningStep } from '../../editor/documents/tuning-steps.ts';
import { notify } from '../../ui/notices.ts';

const CAST_KEY = 'copied_cast';

export function withCast(clipping: Scene, tuning: TuningOverrides): Scene {
  const entries = portableEntries(tuning, castOf({ scene: clipping, assets: clipping.assets ?? {}, tuning }));
  return Object.keys(entries).length === 0
    ? clipping
    : { ...clipping, extra: { [CAST_KEY]: entries as JsonObject } };
}

/** Defines the entries that the copy needs and this project lacks, as an undo step. Says what it could not bring. */
export async function bringCast(clipping: Scene): Promise<void> {
  const held = clipping.extra?.[CAST_KEY];
  // Main checks the entries against the schema before it writes them.
  const carried = (isJsonObject(held) ? held : {}) as TuningOverrides;
  const cast = castOf({ scene: clipping, assets: clipping.assets ?? {}, tuning: projectTuning() });
  const lacking = cast.filter(({ group, id }) => !isDefined(projectTuning(), group, id));
  const changes = lacking
    .map(({ group, id }): TuningChange => ({
      path: [group, id],
      from: null,
      to: writtenValue(carried, [group, id]),
    }))
    .filter(({ to }) => to !== null);
  const namesOf = (defined: boolean): string =>
    nameSome(
      lacking
        .filter(({ group, id }) => isDefined(projectTuning(), group, id) === defined)
        .map(({ group, id }) => `“${defined ? entryOf(projectTuning(), group, id).name : id}”`),
    );
  let reason = '';
  if (changes.length > 0)
    await changeTuning(tuningStep('Add to Game settings'), changes).catch(
      (error: unknown) => (reason = ` ${messageOf(error)}`),
    );
  const [brought, missing] = [namesOf(true), namesOf(false)];
  if (brought) notify(`Added ${brought} to Game settings. Images and sounds are not copied.`);
  if (missing) notify(`This project does not define ${missing}. See Problems.${reason}`, 'error');
}
