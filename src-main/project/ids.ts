import { randomUUID } from 'node:crypto';
import { idsFrom } from '../../src-shared/model/create.ts';

export const newId = idsFrom(randomUUID);
