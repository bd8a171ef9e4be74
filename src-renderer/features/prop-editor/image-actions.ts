import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { draftOf, NEW_PROP } from './draft.ts';
import { nameOfImage, partsFromImage, readImage, traceArtwork } from './images.ts';
import { finishOutline } from './operations.ts';
import { pieceBounds, shifted, stretchedBy } from './pieces.ts';
import { changeParts, choose, complain, fitView, usePropEditor } from './store.ts';

const { getState } = usePropEditor;

async function takeImage(file: File): Promise<void> {
  if (getState().subject?.id === null && sameData(getState().draft.collision, draftOf(NEW_PROP).collision)) {
    const parts = await partsFromImage(file);
    const { details } = getState().draft;
    changeParts({
      ...parts,
      details: details.name === NEW_PROP.name ? { ...details, name: nameOfImage(file) } : details,
    });
    return;
  }
  const { source, frame } = await readImage(file);
  const { image, collision } = getState().draft;
  const room = pieceBounds(image?.frame ?? collision);
  const [[width, height], [roomWidth, roomHeight]] = [sizeOf(pieceBounds(frame)), sizeOf(room)];
  const factor = Math.min(roomWidth / width, roomHeight / height);
  changeParts({ image: { source, frame: shifted(stretchedBy(frame, [factor, factor]), centreOf(room)) } });
}

/** A prop whose collision is still the default takes the image's size and outline. Any other keeps its own. */
export async function showImage(file: File | undefined): Promise<void> {
  if (!file || !finishOutline()) return;
  try {
    await takeImage(file);
    choose({ tab: 'artwork' });
    fitView();
  } catch (error) {
    complain(`${messageOf(error)} Nothing was changed.`);
  }
}

/** `url` is that of the image on show, if there is one. */
export async function traceCollision(url: string | undefined): Promise<void> {
  if (!finishOutline()) return;
  const collision = await traceArtwork(getState().draft, url).catch(() => null);
  if (!collision)
    return complain('There is nothing to trace: no part of the artwork is at least half opaque.');
  choose({});
  changeParts({ collision });
}
