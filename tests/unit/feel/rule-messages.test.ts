import { expect, test } from 'vitest';
import { PlaySession } from '../../../src-renderer/drawing/runs/session.ts';
import type { Effect, Rule } from '../../../src-shared/model/scene.ts';
import { add, every, rule } from '../../support/behaviours.ts';
import { levelOf } from '../../support/levels.ts';

const say = (text: string, seconds = 1): Effect => ({ do: 'message', text, seconds });

/** What is on screen after each of these stretches of real time, at four times the speed. */
function shownAfter(rules: Rule[], ...stretches: number[]) {
  const session = new PlaySession(levelOf([], { rules }), [], () => null);
  session.speed = 4;
  const shown = stretches.map((seconds) => {
    for (let frame = 0; frame < seconds * 60; frame++) session.advance(1 / 60);
    return session.messages.shown.map(({ text }) => text);
  });
  session.seek(0);
  expect(session.messages.shown).toEqual([]);
  session.run.free();
  return shown;
}

test('a message stays for its own time, however fast the game runs', () => {
  const rules = [rule({ on: 'start' }, [say('short', 0.5), say('long')])];
  expect(shownAfter(rules, 0.4, 0.4, 0.4)).toEqual([['short', 'long'], ['long'], []]);
});

test('a rule replaces its own message, and the oldest of too many gives way', () => {
  const opening = rule({ on: 'start' }, [say('a'), say('b'), say('c')]);
  expect(shownAfter([opening, every(0.5, add('n'), say('{n}'))], 0.45)).toEqual([['b', 'c', '3']]);
});
