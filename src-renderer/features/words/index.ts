export { WordsPage } from './WordsPage.tsx';
