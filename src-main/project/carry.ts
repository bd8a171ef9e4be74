// What a document needs when it is written outside the project that its paths refer to.
import { unknownRuleRecipes } from '../../src-shared/feel/book.ts';
import { portableEntries } from '../../src-shared/model/cast-edits.ts';
import { CAST_NOUNS, castOf, sameForCast, type CastRef } from '../../src-shared/model/cast-uses.ts';
import { TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { nameSome } from '../../src-shared/model/naming.ts';
import type { PropAsset, Scene, TuningOverrides } from '../../src-shared/model/scene.ts';
import { isDefined } from '../../src-shared/model/tuning.ts';
import { knownRecipeNames } from './feel-files.ts';
import { inlinedLengthOfImage, inlineImage } from './image-store.ts';
import type { Resources } from './resources.ts';

export interface Carried<Document> {
  /** The original object, if nothing had to be inlined. */
  document: Document;
  warnings: string[];
}

/** The most characters of inlined images in one file, leaving room for the rest of the content. */
const IMAGE_ROOM = LIMITS.fileBytes * 0.75;

/** The props with their images inlined, or left out if a file could not hold them. */
async function standalone(assets: PropAsset[]): Promise<Carried<PropAsset[]>> {
  const length = assets.reduce((sum, { image }) => sum + (image ? inlinedLengthOfImage(image) : 0), 0);
  const fits = length <= IMAGE_ROOM;
  const document = await Promise.all(
    assets.map(async ({ image, ...plain }) =>
      image && fits ? { ...plain, image: await inlineImage(image) } : plain,
    ),
  );
  return { document, warnings: fits ? [] : ['The images are too large for one file, and were left out.'] };
}

/** A warning with the text to add, if the new place does not define all of this cast. Only a project can. */
function lackingThere(cast: CastRef[], here: TuningOverrides, there: TuningOverrides): string[] {
  const lacking = cast.filter(({ group, id }) => isDefined(here, group, id) && !isDefined(there, group, id));
  if (lacking.length === 0) return [];
  const names = lacking.map(({ group, id }) => `the ${CAST_NOUNS[group]} ${JSON.stringify(id)}`).join(', ');
  const entries = JSON.stringify(portableEntries(here, lacking));
  return [
    `It cannot be used there until it is in a project that defines ${names}. Add this to that project's ${TUNING_FILE}: ${entries}`,
  ];
}

/** Inlines each prop that would be missing or different at the new place, and names what cannot be inlined. */
export async function carryScene(scene: Scene, from: Resources, to: Resources): Promise<Carried<Scene>> {
  const [here, there] = [(await from.assetsOf(scene)).assets, (await to.assetsOf(scene)).assets];
  const ids = Object.keys(here).filter((id) => !sameData(here[id], there[id]));
  const { document: assets, warnings } = await standalone(ids.map((id) => here[id]!));
  if (ids.length > 0)
    warnings.unshift(
      `It is outside the scene's project, so it holds its own copy of ${nameSome(ids.map((id) => here[id]!.name || id))}.`,
    );

  const [tuning, newTuning] = [await from.tuning(), await to.tuning()];
  const cast = castOf({ scene, assets: here, tuning });
  const lacking = lackingThere(cast, tuning, newTuning);
  warnings.push(...lacking);
  if (lacking.length === 0 && !sameForCast(tuning, newTuning, cast))
    warnings.push(
      `It does not have the same ${TUNING_FILE} there, so it plays differently: it may not be at rest, and its proof may be stale.`,
    );
  const missing = async ({ root }: Resources): Promise<number> =>
    unknownRuleRecipes(scene.rules, await knownRecipeNames(root)).length;
  if ((await missing(to)) > (await missing(from)))
    warnings.push("Its rules play feel recipes of the scene's project, which were not copied.");

  const inlined = Object.fromEntries(ids.map((id, index) => [id, assets[index]!]));
  return {
    document: ids.length > 0 ? { ...scene, assets: { ...scene.assets, ...inlined } } : scene,
    warnings,
  };
}

export async function carryProp(
  prop: PropAsset,
  from: Resources,
  to: Resources,
): Promise<Carried<PropAsset>> {
  const [here, there] = [(await from.withImage(prop, '')).asset, (await to.withImage(prop, '')).asset];
  const cast: CastRef[] = [{ group: 'materials', id: prop.material }];
  const lacking = lackingThere(cast, await from.tuning(), await to.tuning());
  if (here.image === undefined || here.image === there.image) return { document: prop, warnings: lacking };
  const { document, warnings } = await standalone([here]);
  return warnings.length > 0
    ? { document: prop, warnings: [...warnings, ...lacking] }
    : {
        document: document[0]!,
        warnings: ["It is outside the prop's project, so it holds its own copy of the image.", ...lacking],
      };
}
