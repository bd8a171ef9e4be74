import { checkSource } from '../check.ts';

checkSource();
