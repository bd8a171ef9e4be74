import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { THEME } from '../../src-renderer/drawing/theme.ts';
import { add, times, type Vec } from '../../src-shared/math/vec.ts';
import type { BuiltInMaterial } from '../../src-shared/model/built-in-cast.ts';
import type { Prop } from '../../src-shared/model/scene.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { putProject, scratchFolder } from '../support/files.ts';
import { block, levelOf, motion } from '../support/levels.ts';
import { withEditor } from './browser.ts';
import { dragFrame, idle, responseTime, UNCAPPED_FRAMES } from './frames.ts';
import type { Manner, PlainScene } from './plain-stage.tsx';
import { median, printTable, printVerdict } from './report.ts';

const COUNTS = [200, 2000, 20_000];
const ROUNDS = 5;
const MATERIALS = ['wood', 'stone', 'ice'] as const;

/** Units: a block's side, and from one block to the next. */
const [SIDE, PITCH] = [40, 50];

/** Rows of blocks that fill a level, all in view. They are fixed, so that no background run competes for a core. */
function fieldOf(count: number): { blocks: Prop[]; size: Vec; middle: Prop } {
  const columns = Math.ceil(Math.sqrt(count * 1.5));
  const rows = Math.ceil(count / columns);
  const blocks = Array.from({ length: count }, (_, index) => {
    const position: Vec = [((index % columns) + 1) * PITCH, (Math.floor(index / columns) + 1) * PITCH];
    return block(`b${index}`, position, [SIDE, SIDE], MATERIALS[index % MATERIALS.length], motion('fixed'));
  });
  const middle = blocks[Math.floor(rows / 2) * columns + Math.floor(columns / 2)]!;
  return { blocks, middle, size: [(columns + 1) * PITCH, (rows + 1) * PITCH] };
}

async function bundleBaseline(): Promise<string> {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [react()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      emptyOutDir: false,
      lib: {
        entry: join(import.meta.dirname, 'plain-stage.tsx'),
        formats: ['iife'],
        name: 'plain',
        fileName: () => 'plain.js',
      },
    },
  });
  return join(outDir, 'plain.js');
}

/** The same blocks, on a stage of the same size, seen from the same place. */
async function openBaseline(
  editor: EditorPage,
  script: string,
  blocks: Prop[],
  manner: Manner,
): Promise<Page> {
  const [{ width, height }, { x, y, zoom }] = [(await editor.stage.boundingBox())!, await editor.camera()];
  const page = await editor.page.context().browser()!.newPage({ viewport: editor.page.viewportSize() });
  await page.setContent('<body style="margin: 0"></body>');
  await page.addScriptTag({ path: script });
  const scene: PlainScene = {
    manner,
    stage: { width, height, x, y, scaleX: zoom, scaleY: zoom },
    boxes: blocks.map(({ position, material }) => {
      const { fill, edge } = THEME.materials[material as BuiltInMaterial];
      return {
        x: position[0] - SIDE / 2,
        y: position[1] - SIDE / 2,
        width: SIDE,
        height: SIDE,
        fill,
        stroke: edge,
      };
    }),
  };
  await page.evaluate(`showPlainScene(${JSON.stringify(scene)})`);
  await page.locator('canvas').waitFor();
  await idle(page);
  return page;
}

type Figures = Record<'pan' | 'drag' | `${Manner}_${'pan' | 'drag'}` | 'select' | 'release' | 'undo', number>;

/** The pages take turns, so that a busy moment on the machine falls on all of them. */
async function measureRound(
  editor: EditorPage,
  baselines: Record<Manner, Page>,
  middle: Prop,
): Promise<Figures> {
  const { page } = editor;
  const [onBlock, { x, y, zoom }] = [await editor.onScreen(middle.position), await editor.camera()];
  const timed = async (type: 'pointerup' | 'keydown', act: () => Promise<void>) => {
    await idle(page);
    return responseTime(page, type, act);
  };

  const select = await timed('pointerup', () => page.mouse.click(...onBlock));
  await expect(editor.field('X')).toHaveValue(String(middle.position[0]));
  await page.mouse.down();
  await page.mouse.move(...add(onBlock, [60, 0]));
  const release = await timed('pointerup', () => page.mouse.up());
  await expect(editor.field('X')).not.toHaveValue(String(middle.position[0]));
  const undo = await timed('keydown', () => editor.press('Mod+Z'));
  await expect(editor.field('X')).toHaveValue(String(middle.position[0]));

  await idle(page);
  const pan = await dragFrame(page, onBlock, 'middle');
  const drag = await dragFrame(page, onBlock, 'left');
  await editor.press('Escape');
  await idle(page);

  const [onNothing, onNode]: [Vec, Vec] = [[2, 2], add([x, y], times(middle.position, zoom))];
  return {
    pan,
    drag,
    select,
    release,
    undo,
    plain_pan: await dragFrame(baselines.plain, onNothing, 'left'),
    plain_drag: await dragFrame(baselines.plain, onNode, 'left'),
    draggable_pan: await dragFrame(baselines.draggable, onNothing, 'left'),
    draggable_drag: await dragFrame(baselines.draggable, onNode, 'left'),
  };
}

async function measure(count: number, script: string): Promise<Figures> {
  const { blocks, size, middle } = fieldOf(count);
  const rounds = await withEditor(
    async (editor) => {
      await idle(editor.page);
      const baselines = {
        plain: await openBaseline(editor, script, blocks, 'plain'),
        draggable: await openBaseline(editor, script, blocks, 'draggable'),
      };
      const all: Figures[] = [];
      while (all.length < ROUNDS) all.push(await measureRound(editor, baselines, middle));
      return all;
    },
    putProject({ field: levelOf(blocks, { size }) }),
    undefined,
    UNCAPPED_FRAMES,
  );
  const names = Object.keys(rounds[0]!) as (keyof Figures)[];
  return Object.fromEntries(
    names.map((name) => [name, median(rounds.map((round) => round[name]))]),
  ) as Figures;
}

export async function run() {
  const script = await bundleBaseline();
  const results = new Map<number, Figures>();
  for (const count of COUNTS) results.set(count, await measure(count, script));

  const inMs = (value: number) => value.toFixed(1);
  for (const gesture of ['pan', 'drag'] as const) {
    printTable(`A frame of a ${gesture} in Chromium, ms; the median of ${ROUNDS} rounds`, [
      ['Objects', 'Topple', 'Plain react-konva', '× Topple', 'Konva’s draggable', '× Topple'],
      ...[...results].map(([count, figures]) => [
        count,
        inMs(figures[gesture]),
        ...[figures[`plain_${gesture}`], figures[`draggable_${gesture}`]].flatMap((ms) => [
          inMs(ms),
          inMs(ms / figures[gesture]),
        ]),
      ]),
    ]);
  }
  printTable('From the input to the end of the next frame, ms', [
    ['Objects', 'Select', 'Let go of a drag', 'Undo'],
    ...[...results].map(([count, { select, release, undo }]) => [
      count,
      ...[select, release, undo].map(inMs),
    ]),
  ]);

  const { pan, drag, plain_pan, plain_drag, select, undo } = results.get(2000)!;
  printVerdict(
    'pan and drag frames 3× faster than plain react-konva at 2,000',
    plain_pan >= 3 * pan && plain_drag >= 3 * drag,
  );
  printVerdict('select and undo within 100 ms at 2,000', Math.max(select, undo) <= 100);
  printVerdict(
    'a drag frame at 20,000 within twice that at 200',
    results.get(20_000)!.drag <= 2 * results.get(200)!.drag,
  );
}
