import { BLACK, contrast, extremeOn, mixColours, opaque, readableOn, WHITE } from '../math/colour.ts';
import type { ArtworkFile } from './scene.ts';

/** The colours that a designer can set, as they are built in. */
export const USUAL_COLOURS = { panel: '#fff9ec', text: '#26203a', accent: '#ffb92e', background: '#26203a' };

/** What the game's style sheets use. Each is a custom property there: `paperShade` is `--paper-shade`. */
const BUILT_IN = {
  paper: USUAL_COLOURS.panel,
  paperShade: '#f1e4c8',
  text: USUAL_COLOURS.text,
  muted: '#5d5470',
  /** Outlines and shadows. It is always dark enough to carry white text. */
  ink: USUAL_COLOURS.text,
  accent: USUAL_COLOURS.accent,
  accentLight: '#ffdf6b',
  highlight: '#ffe58f',
  onAccent: USUAL_COLOURS.text,
  focus: '#1769ff',
  starEdge: '#b3a586',
  background: USUAL_COLOURS.background,
  onBackground: WHITE,
};

export type MenuColours = typeof BUILT_IN;

function panelColours(paper: string, wanted: string): Partial<MenuColours> {
  const extreme = extremeOn(paper);
  // A panel of middling brightness is shaded away from its text, which has no contrast to spare.
  const hasRoom = contrast(extreme, paper) > 7;
  const paperShade = mixColours(paper, hasRoom ? extreme : extremeOn(extreme), 0.09);
  const isReadable = readableOn([paper, paperShade], wanted) === wanted;
  const text = isReadable ? wanted : readableOn([paper, paperShade], wanted, 7);
  return {
    paper,
    paperShade,
    text,
    muted: readableOn([paper, paperShade], mixColours(text, paper, 0.25)),
    ink: readableOn([WHITE], extreme === BLACK ? text : mixColours(paper, BLACK, 0.6), 9),
    focus: readableOn([paper], BUILT_IN.focus, 3),
    starEdge: mixColours(paper, extreme, 0.35),
  };
}

/** The accent's tints lie away from its text, so that text which can be read on it can be read on them. */
function accentColours(accent: string, ink: string): Partial<MenuColours> {
  const isLight = extremeOn(accent) === BLACK;
  return {
    accent: isLight ? accent : mixColours(accent, BLACK, 0.2),
    accentLight: isLight ? mixColours(accent, WHITE, 0.3) : accent,
    highlight: mixColours(accent, isLight ? WHITE : BLACK, isLight ? 0.5 : 0.1),
    onAccent: isLight ? readableOn([accent], ink) : WHITE,
  };
}

/** Works out every colour of the menus from the designer's few. Each is `#rrggbb`, and all text can be read. */
export function menuColours({ panel, text, accent, background }: ArtworkFile['colours'] = {}): MenuColours {
  const colours = { ...BUILT_IN };
  if (panel ?? text)
    Object.assign(colours, panelColours(opaque(panel ?? BUILT_IN.paper), opaque(text ?? BUILT_IN.text)));
  if (accent) Object.assign(colours, accentColours(opaque(accent), colours.ink));
  if (background)
    Object.assign(colours, { background: opaque(background), onBackground: extremeOn(background) });
  return colours;
}
