// Takes the pictures in the README and the manual: all of them, or the sets that are named.
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { removeScratch } from '../support/files.ts';
import { photographBalance } from './balance.ts';
import { photographCampaign } from './campaign.ts';
import { photographContraptions } from './contraptions.ts';
import { photographDialogs } from './dialogs.ts';
import { photographEditor } from './editor.ts';
import { photographFirstLevel } from './first-level.ts';
import { photographMerge } from './merge.ts';
import { photograph } from './photograph.ts';
import { motionStrips } from './strips.ts';
import { photographTeamwork } from './teamwork.ts';
import { photographTeaspoonBrigade } from './teaspoon-brigade.ts';

const SETS: Record<string, () => Promise<void>> = {
  'first-level': photographFirstLevel,
  editor: photographEditor,
  balance: photographBalance,
  teamwork: photographTeamwork,
  dialogs: photographDialogs,
  merge: photographMerge,
  motion: () => photograph('strip-page.ts', motionStrips(), 'motion'),
  campaign: photographCampaign,
  'teaspoon-brigade': photographTeaspoonBrigade,
  contraptions: photographContraptions,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS);
const unknown = wanted.find((name) => !(name in SETS));
if (unknown) throw new Error(`There is no set "${unknown}". There are ${Object.keys(SETS).join(', ')}.`);

await loadPhysics();
for (const name of wanted) await SETS[name]!();
removeScratch();
