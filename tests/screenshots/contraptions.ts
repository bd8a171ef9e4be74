import { unite } from '../../src-shared/math/bounds.ts';
import { drawnBounds } from '../../src-shared/model/artwork.ts';
import { isGroup } from '../../src-shared/model/objects/group.ts';
import { ground, levelOf } from '../support/levels.ts';
import { READY_MADES, readyMade } from '../support/ready-mades.ts';
import type { Contact, Sheet } from './contact-sheet-page.ts';
import { photograph } from './photograph.ts';

export async function photographContraptions() {
  const contacts = READY_MADES.map(readyMade).map(({ name, objects }): Contact => {
    const level = levelOf([ground(), ...objects]);
    const focus = unite(objects.flatMap((object) => (isGroup(object) ? [] : drawnBounds(object, level))));
    return { caption: name, level, focus };
  });
  const sheet: Sheet = { contacts, columns: 4, size: [340, 260] };
  await photograph('contact-sheet-page.ts', sheet, 'contraptions');
}
