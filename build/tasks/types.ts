import { readFileSync, writeFileSync } from 'node:fs';
import { generateTypes, TYPES_FILE } from '../schema-types.ts';
import { withTextTable, WORDS_REFERENCE } from '../words-reference.ts';

writeFileSync(TYPES_FILE, await generateTypes());
writeFileSync(WORDS_REFERENCE, withTextTable(readFileSync(WORDS_REFERENCE, 'utf8')));
