export { isInFront, paintOrder, placedFigure, tierOf, type PlacedFigure } from '../art/figures.ts';
