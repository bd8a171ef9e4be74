import { toDegrees, wrapDegrees } from '../../../src-shared/math/angle.ts';
import { toLocal, type Pose } from '../../../src-shared/math/pose.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { PNG_URL } from '../../../src-shared/model/artwork.ts';
import type { JointEnd } from '../../../src-shared/model/joints.ts';
import type { PropAsset } from '../../../src-shared/model/scene.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { checkPng, sizeOfPng } from '../../documents/png.ts';
import type { ReadBeside } from '../importer.ts';
import { designersOf, type Builder } from './builder.ts';
import type { Frame } from './frame.ts';
import type { Notes } from './notes.ts';
import type { Body, Entry, RubeScene } from './parse.ts';
import type { Part } from './parts.ts';

/** kg. The least that a prop may have, so that an image does not weigh its body down. */
const WEIGHTLESS = 0.001;

export interface Image extends Pose {
  entry: Entry;
  body: Body | undefined;
  /** Null if its file is missing or cannot be used. */
  png: { url: string; size: Vec } | null;
}

/** The scene's images, back to front. */
export async function readImages(
  scene: RubeScene,
  frame: Frame,
  beside: ReadBeside,
  notes: Notes,
): Promise<Image[]> {
  const files = new Map<string, { bytes: Buffer; url: string } | null>();
  const read = async (file: string): Promise<{ bytes: Buffer; url: string } | null> => {
    try {
      const found = await beside(file);
      if (!found) {
        notes.add(
          'Put images in the scene’s folder, or drop them with it. These were not found, and are only kept as properties:',
          { called: `“${file}”` },
        );
        return null;
      }
      const bytes = Buffer.from(found);
      checkPng(bytes, file);
      return { bytes, url: PNG_URL + bytes.toString('base64') };
    } catch (error) {
      notes.add(`An image is only kept as properties. ${messageOf(error)}`);
      return null;
    }
  };
  const images: Image[] = [];
  for (const { entry, body } of scene.images.toSorted(
    (a, b) => a.entry.number('renderOrder') - b.entry.number('renderOrder'),
  )) {
    const file = entry.text('file');
    if (!files.has(file)) files.set(file, await read(file));
    const found = files.get(file);
    const height = Math.abs(entry.number('scale', 1)) * frame.scale;
    const [across, down] = found ? sizeOfPng(found.bytes) : [1, 1];
    const aspect = across / down;
    const size = roundPair([height * aspect * Math.abs(entry.number('aspectScale', 1)), height]);
    const [centre, angle] = [entry.vector('center'), entry.number('angle')];
    const pose = body
      ? { position: frame.pointOf(body, centre), rotation: frame.poseOf(body).rotation - toDegrees(angle) }
      : frame.place(centre, angle);
    if (found && (entry.number('opacity', 1) < 1 || entry.has('colorTint')))
      notes.add('An image has no opacity or tint, so it is lost for', { called: `“${file}”` });
    images.push({
      entry,
      body,
      ...pose,
      png: found && Math.min(...size) > 0 ? { url: found.url, size } : null,
    });
  }
  return images;
}

/** The image as a part's own look, if it lies square with that part and has no properties of its own to keep. */
export function lookOf(image: Image, part: Part): Pick<PropAsset, 'image' | 'image_frame'> | null {
  if (
    !image.png ||
    image.entry.flag('flip') ||
    image.entry.list('customProperties').length > 0 ||
    Math.abs(wrapDegrees(image.rotation - part.rotation)) > 0.05
  )
    return null;
  return {
    image: image.png.url,
    image_frame: { position: roundPair(toLocal(part, image.position)), size: image.png.size },
  };
}

/** Any other image is a prop that touches nothing, welded to its body if that moves. */
export function addImage(image: Image, carrier: JointEnd | undefined, builder: Builder): void {
  const { entry, png } = image;
  const look = { shape: { type: 'box' as const, size: png!.size }, material: 'none', image: png!.url };
  const prop = Object.assign(builder.addProp(builder.newId('image'), look, image), {
    name: entry.text('name') || undefined,
    parent: carrier?.parent,
    scale: [entry.flag('flip') ? -1 : 1, 1],
    roles: { motion: carrier ? 'moving' : 'fixed', collides_with: [] },
    mass: carrier && WEIGHTLESS,
    properties: designersOf(entry.properties()),
  });
  if (carrier) builder.weld(prop, carrier);
}
