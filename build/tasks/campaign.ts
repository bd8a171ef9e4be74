import { buildMain } from '../bundle.ts';
import { makeCampaign } from '../campaign/make.ts';

await buildMain();
await makeCampaign();
