import { loadArtwork } from '../../src-main/project/artwork-file.ts';
import { readMedia } from '../../src-main/project/media-store.ts';
import { Project } from '../../src-main/project/project.ts';
import { loadCampaign, TEASPOON_BRIGADE } from '../support/campaign.ts';
import type { Contact, Sheet } from './contact-sheet-page.ts';
import { inStudio, photograph } from './photograph.ts';

async function photographLevels() {
  const contacts = (await loadCampaign(TEASPOON_BRIGADE)).flatMap(({ levels, backdrop }, episode) =>
    levels.map(({ scene, assets, tuning }, index): Contact => {
      const caption = `${episode + 1}-${index + 1}  ${scene.name}`;
      // A picture leaves room round its focus, so this shows about the whole level.
      const [width, height] = scene.size;
      const focus: Contact['focus'] = { min: [width * 0.12, height * 0.4], max: [width * 0.88, height] };
      return { caption, level: { scene, assets, tuning }, backdrop, focus };
    }),
  );
  const manifest = await (await Project.open(TEASPOON_BRIGADE)).manifest();
  const { artwork } = await loadArtwork(TEASPOON_BRIGADE, manifest.value);
  const ofProps = contacts.flatMap(({ level }) =>
    Object.values(level.assets).flatMap(({ image }) => image ?? []),
  );
  const images: Record<string, string> = {};
  for (const address of new Set([...Object.values(artwork.images), ...ofProps]))
    images[address] = (await readMedia(address)).toString('base64');
  await photograph(
    'contact-sheet-page.ts',
    { contacts, columns: 3, size: [560, 290], own: { artwork, images } } satisfies Sheet,
    'teaspoon-brigade',
  );
}

/** A project that starts from the game: its cast, and a level with goals. */
function photographProject() {
  return inStudio(async (editor, capture) => {
    const { dialog } = editor;
    await editor.menu('File', 'New project…');
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Jam Patrol');
    await dialog.getByRole('radio', { name: /^Teaspoon Brigade/ }).click();
    await capture('new-project', dialog.getByRole('radiogroup'));
    await editor.button('Create').click();

    await editor.levels.getByText('Mind the Jelly').click();
    await editor.page.getByRole('heading', { level: 1, name: /Mind the Jelly/ }).waitFor();
    await capture('goals');

    await editor.press('Mod+,');
    await dialog.getByRole('tab', { name: 'Projectiles' }).click();
    await dialog.getByRole('radio', { name: 'Raspberry' }).click();
    await capture('cast', dialog);
  });
}

export async function photographTeaspoonBrigade() {
  await photographLevels();
  await photographProject();
}
