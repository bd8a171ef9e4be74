import { deflateSync, strToU8 } from 'fflate';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bookOf } from '../../src-shared/api/feel.ts';
import {
  gamePackOf,
  PACK_ELEMENT,
  packToText,
  wordsOfPack,
  type GamePack,
} from '../../src-shared/game-pack.ts';
import { imagesOf } from '../../src-shared/model/artwork.ts';
import { menuColours } from '../../src-shared/model/menu-colours.ts';
import {
  addressAt,
  addressIn,
  mediaOfArtwork,
  mediaOfEpisodes,
  type Artwork,
} from '../../src-shared/model/pack-artwork.ts';
import { APP_ROOT } from '../app-paths.ts';
import { refused } from '../failure.ts';
import { inlineImage } from '../project/image-store.ts';
import { readMedia } from '../project/media-store.ts';
import type { FullExportSource } from './source.ts';
import type { Chunks, Files } from './target.ts';

export const GAME_FILE = 'index.html';

/** How every exported game begins, and how a later export knows that it may replace one. */
export const GAME_OPENING =
  /^<!doctype html>\n<html lang="[^>]*>\n<head>\n<meta charset="utf-8">\n<meta name="generator" content="Topple">\n/;

const PLAYER_SCRIPT = join(APP_ROOT, 'out', 'player', 'player.js');

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect x='10' y='3' width='12' height='26' rx='2' transform='rotate(20 16 16)' fill='%23e2a859' stroke='%237c4d1d' stroke-width='2'/%3E%3C/svg%3E";

function pageStyle({ choices }: Artwork): string {
  const { background, onBackground } = menuColours(choices.colours);
  return `html { background: ${background}; color: ${onBackground}; font-family: system-ui, sans-serif; overscroll-behavior: none } main { position: fixed; inset: 0 }`;
}

function asText(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Escapes `</script` and `<!--`, which would end a script element or hide its end. In minified code they occur only in
 * strings and regular expressions, where the escape is valid.
 */
function asScript(code: string): string {
  return code.replace(/<(?=!--|\/script)/gi, '\\x3C');
}

/** The address of every image, sound and font that the game can use, each once. The page's icon is in its head. */
function mediaOfPack({ episodes, artwork }: GamePack): string[] {
  const ofArtwork = [...mediaOfArtwork(artwork.choices), ...mediaOfEpisodes(episodes)]
    .filter(({ at }) => at[0] !== 'icon')
    .flatMap(({ kind, path }) => addressAt(artwork, kind, path) ?? []);
  const ofProps = episodes.flatMap(({ levels }) => levels.flatMap(({ assets }) => imagesOf(assets)));
  return [...new Set([...ofArtwork, ...ofProps])];
}

/** The pack goes in as base64, so that nothing which a designer typed is ever read as markup. */
async function* pageOf(pack: GamePack, player: string): Chunks {
  const script = asScript(player);
  const packed = Buffer.from(deflateSync(strToU8(packToText(pack)), { level: 9 })).toString('base64');
  const icon = addressIn(pack.artwork, 'images', { group: 'icon' });
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
  ].join('; ');
  const { language, direction, say } = wordsOfPack(pack);
  yield `<!doctype html>
<html lang="${language}"${direction === 'rtl' ? ' dir="rtl"' : ''}>
<head>
<meta charset="utf-8">
<meta name="generator" content="Topple">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${asText(pack.name)}</title>
<link rel="icon" href="${icon ? await inlineImage(icon) : ICON}">
<style>${pageStyle(pack.artwork)}</style>
</head>
<body>
<main><noscript>${asText(say('error.no_script'))}</noscript></main>
<script type="text/plain" id="${PACK_ELEMENT}">${packed}</script>
`;
  // Each file gets its own element, which the game reads when it first needs that file.
  for (const address of mediaOfPack(pack))
    yield `<script type="text/plain" id="${address}">${(await readMedia(address)).toString('base64')}</script>\n`;
  yield `<script>${script}</script>
</body>
</html>
`;
}

export async function htmlFiles({
  manifest,
  levels,
  feel,
  artwork,
  words,
  playtest,
}: FullExportSource): Promise<Files> {
  const { id, name, episodes } = manifest;
  const listed = { key: id ?? name, name, episodes, book: bookOf(feel), words, artwork };
  const pack = gamePackOf({ ...listed, ...(playtest && { playtest }) }, levels);
  const player = await readFile(PLAYER_SCRIPT, 'utf8').catch(() => {
    throw refused(`Topple's player is missing from ${PLAYER_SCRIPT}. Build or install Topple again.`);
  });
  return new Map([[GAME_FILE, () => pageOf(pack, player)]]);
}
