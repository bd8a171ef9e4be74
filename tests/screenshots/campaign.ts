import { loadCampaign } from '../support/campaign.ts';
import type { Contact, Sheet } from './contact-sheet-page.ts';
import { photograph } from './photograph.ts';

export async function photographCampaign() {
  const contacts = (await loadCampaign()).flatMap(({ levels, backdrop }, episode) =>
    levels.map(({ scene, assets, tuning }, index): Contact => {
      const caption = `${episode + 1}-${index + 1}  ${scene.name}`;
      return { caption, level: { scene, assets, tuning }, backdrop };
    }),
  );
  await photograph(
    'contact-sheet-page.ts',
    { contacts, columns: 7, size: [280, 175] } satisfies Sheet,
    'campaign',
  );
}
