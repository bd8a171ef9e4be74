import { writeTypes } from '../schema-types.ts';

await writeTypes();
