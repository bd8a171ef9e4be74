import { writeFileSync } from 'node:fs';
import { generateTypes, TYPES_FILE } from '../schema-types.ts';

writeFileSync(TYPES_FILE, await generateTypes());
