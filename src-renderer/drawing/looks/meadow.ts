import { THEME } from '../theme.ts';
import { drawHills, drawPuffyClouds, drawSky, type Painter } from './scenery.ts';

export const paintMeadow: Painter = (canvas, view, worldSize) => {
  const floor = worldSize[1];
  drawSky(canvas, view, floor, [THEME.stage.sky_top, THEME.stage.sky_bottom]);
  drawPuffyClouds(canvas, view, worldSize, '#ffffffa6');
  drawHills(canvas, view, floor, { height: 440, wavelength: 310 }, THEME.stage.hills_far);
  drawHills(canvas, view, floor, { height: 250, wavelength: 230 }, THEME.stage.hills_near);
};
