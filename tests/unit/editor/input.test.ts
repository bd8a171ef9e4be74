import { afterEach, describe, expect, test, vi } from 'vitest';
import { latinKey } from '../../../src-renderer/drawing/runs/latin-key.ts';
import { wheelReader } from '../../../src-renderer/ui/wheel.ts';

afterEach(() => void vi.unstubAllGlobals());

type Press = [held: string, key: string, code: string, keyCode: number];

const eventOf = ([held, key, code, keyCode]: Press) =>
  ({
    key,
    code,
    keyCode,
    ctrlKey: held.includes('Ctrl'),
    metaKey: held.includes('Cmd'),
    shiftKey: held.includes('Shift'),
    altKey: /Alt\b/.test(held),
    getModifierState: (name) => held.includes(name),
  }) as KeyboardEvent;

async function shortcutOn(platform: string, press: Press) {
  vi.stubGlobal('navigator', { platform });
  vi.resetModules();
  return (await import('../../../src-renderer/editor/commands/shortcuts.ts')).shortcutOf(eventOf(press));
}

describe('keyboard layouts', () => {
  test.for<[string, Press, string]>([
    ['Russian', ['Ctrl', 'ъ', 'BracketRight', 221], 'Mod+]'],
    ['Russian', ['Ctrl Shift', 'Ъ', 'BracketRight', 221], 'Mod+}'],
    ['Russian', ['Ctrl', 'н', 'KeyY', 89], 'Mod+Y'],
    ['Russian', ['', 'б', 'Comma', 188], ','],
    ['Russian', ['Shift', '?', 'Digit7', 55], '?'],
    ['Thai', ['Ctrl', 'ั', 'KeyY', 89], 'Mod+Y'],
    ['Thai', ['Ctrl Shift', '(', 'KeyZ', 90], 'Mod+Shift+Z'],
    ['Thai', ['Ctrl Shift', ',', 'BracketRight', 221], 'Mod+}'],
    ['Thai', ['Shift', '?', 'KeyM', 77], 'Shift+M'],
    ['German', ['Ctrl', 'z', 'KeyY', 90], 'Mod+Z'],
    ['German', ['Ctrl', 'y', 'KeyZ', 89], 'Mod+Y'],
    ['German', ['Ctrl', 'ü', 'BracketLeft', 186], 'Mod+['],
    ['German', ['Ctrl', '+', 'BracketRight', 187], 'Mod+]'],
    ['German', ['', '+', 'BracketRight', 187], '+'],
    ['German', ['Ctrl AltGraph', ']', 'Digit9', 57], 'Mod+]'],
    ['German', ['Ctrl Alt', ']', 'Digit9', 57], ']'],
    ['German', ['AltGraph', '€', 'KeyE', 69], '€'],
    ['Polish', ['Ctrl Alt', 'ś', 'KeyS', 83], 'Mod+Alt+S'],
    ['French', ['Ctrl', 'z', 'KeyW', 90], 'Mod+Z'],
    ['French', ['Ctrl', 'Dead', 'BracketLeft', 219], 'Mod+['],
    ['French', ['Shift', '?', 'KeyM', 188], '?'],
    ['Dvorak', ['Ctrl', ';', 'KeyZ', 186], 'Mod+;'],
    ['Dvorak', ['Ctrl', '=', 'BracketRight', 187], 'Mod+='],
    ['Dvorak', ['Ctrl', ']', 'Equal', 221], 'Mod+]'],
    ['Japanese', ['Ctrl', '[', 'BracketRight', 219], 'Mod+['],
    ['US', ['Ctrl Alt', ']', 'BracketRight', 221], 'Mod+Alt+]'],
    ['US', ['Cmd', 'g', 'KeyG', 71], 'Meta+G'],
  ])('%s %j is %s', async ([, press, shortcut]) => {
    expect(await shortcutOn('Linux', press)).toBe(shortcut);
  });

  test.for<[Press, string]>([
    [['Cmd', 'f', 'KeyF', 70], 'Mod+F'],
    [['Ctrl Cmd', 'f', 'KeyF', 70], 'Ctrl+Mod+F'],
    [['Ctrl', 'g', 'KeyG', 71], 'Ctrl+G'],
    [['Cmd Shift', ']', 'BracketRight', 221], 'Mod+}'],
    [['Cmd Alt', ']', 'Digit6', 54], 'Mod+]'],
    [['Alt', '[', 'Digit5', 53], '['],
    [['Alt', '©', 'KeyG', 71], 'Alt+G'],
  ])('on macOS %j is %s', async ([press, shortcut]) => {
    expect(await shortcutOn('MacIntel', press)).toBe(shortcut);
  });

  test("the game's letters and named keys", () => {
    const presses: Press[] = [
      ['', 'к', 'KeyR', 82],
      ['', 'ท', 'KeyM', 77],
      ['', 'r', 'KeyO', 82],
      ['', ' ', 'Space', 32],
      ['', 'ArrowUp', 'ArrowUp', 38],
    ];
    expect(presses.map((press) => latinKey(eventOf(press)))).toEqual(['r', 'm', 'r', ' ', 'ArrowUp']);
  });
});

describe('the wheel', () => {
  const step = (deltaY: number, wheelDeltaY: number, more: Partial<WheelEvent> = {}) =>
    ({ deltaMode: 0, deltaX: 0, deltaY, wheelDeltaY, timeStamp: 1000, ...more }) as WheelEvent;
  const readerAt = (ratio: number) => {
    vi.stubGlobal('WheelEvent', { DOM_DELTA_PIXEL: 0 });
    vi.stubGlobal('devicePixelRatio', ratio);
    return wheelReader();
  };

  test.for<[string, WheelEvent, number]>([
    ['a wheel on Linux', step(120, -120), 1.5],
    ['a wheel on Linux, in a zoomed page', step(109.0909, -109), 1.1],
    ['a wheel on Windows', step(100, -120), 1],
    ['a wheel on Windows, in a zoomed page', step(90.909, -109), 1.65],
    ['a wheel on macOS', step(4.000244140625, -120), 2],
    ['a wheel in Safari', step(4.000244140625, -12), 2],
    ['a wheel in Firefox', step(3, -120, { deltaMode: 1 }), 1],
    ['a pinch', step(25, -120, { ctrlKey: true }), 2],
  ])('%s zooms', ([, event, ratio]) => {
    expect(readerAt(ratio)(event)).toEqual({ zoom: -1 });
  });

  test.for<[string, WheelEvent, number]>([
    ['a slow swipe', step(2, -6), 2],
    ['a flick on macOS', step(87, -261), 2],
    ['a flick on macOS that equals two notches', step(80, -240), 2],
    ['a flick on Windows or Linux', step(173.5, -173), 1.25],
    ['a slanting flick', step(120, -120, { deltaX: 3 }), 1],
  ])('%s pans', ([, event, ratio]) => {
    expect(readerAt(ratio)(event)).toEqual({ pan: [-event.deltaX, -event.deltaY] });
  });

  test('a step like a notch pans within a swipe, and zooms after a pause', () => {
    const read = readerAt(1);
    const moves = [step(70, -70), step(120, -120, { timeStamp: 1016 }), step(120, -120, { timeStamp: 2000 })];
    expect(moves.map((event) => Object.keys(read(event))[0])).toEqual(['pan', 'pan', 'zoom']);
  });
});
