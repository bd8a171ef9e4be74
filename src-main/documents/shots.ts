import { isJsonObject, type Json } from '../../src-shared/model/json.ts';
import type { Inputs } from '../../src-shared/model/orders.ts';
import { plural, type Finding } from '../../src-shared/model/problem.ts';
import type { Order, Shot } from '../../src-shared/model/scene.ts';
import type { Blueprint } from '../../src-shared/sim/blueprint.ts';
import { orderFault } from '../../src-shared/sim/stickman/orders.ts';
import { invalid } from '../failure.ts';
import { readBytes } from '../files/bytes.ts';
import { adopt } from './adopt.ts';
import { decodeText } from './decode.ts';
import { parseJson } from './parse.ts';
import { problemLocator } from './read.ts';
import { layoutOf } from './schemas.ts';
import { schemaErrors } from './validate.ts';

const EXAMPLES = {
  shots: '[{"angle": 35, "power": 0.9, "ability_at": null}]',
  orders: '[{"stickman": "man", "do": "walk_to", "x": 900}]',
};

const SCHEMAS = {
  shots: 'scene.schema.json#/definitions/Shot',
  orders: 'scene.schema.json#/definitions/Order',
};

/**
 * A JSON list of shots, or anything with such a list under `shots`, like the output of `topple solve --json`. That may
 * also have `orders`, each of which a player of this level must be able to give.
 */
export async function loadShots(file: string, blueprint: Blueprint): Promise<Inputs> {
  const text = decodeText(await readBytes(file), file);
  const { value, error } = parseJson(text);
  if (error) throw invalid([{ file, ...error }]);
  const refuse = (errors: Finding[]): void => {
    if (errors.length > 0) throw invalid(problemLocator(text, value, file)(errors));
  };
  const read = (key: keyof Inputs, list: Json | undefined): unknown => {
    if (!Array.isArray(list))
      throw invalid([{ file, message: `Expected a list of ${key}, such as ${EXAMPLES[key]}.` }]);
    refuse(
      list.flatMap((entry, index) =>
        schemaErrors(SCHEMAS[key], entry, true).map(({ at, message }) => ({
          at: [...(list === value ? [] : [key]), index, ...at],
          message,
        })),
      ),
    );
    return adopt(list, { items: layoutOf(SCHEMAS[key]) }, [], () => {});
  };

  if (!isJsonObject(value)) return { shots: read('shots', value) as Shot[] };
  const shots = read('shots', value['shots'] ?? (value['orders'] && [])) as Shot[];
  const orders = read('orders', value['orders'] ?? []) as Order[];
  refuse(
    orders.flatMap((order, index) => {
      const fault = orderFault(blueprint, order);
      if (fault) return { at: ['orders', index, fault.key], message: fault.message };
      const message = `The file has only ${plural(shots.length, 'shot')}, so this order would never be given.`;
      return order.after_shots > shots.length ? { at: ['orders', index, 'after_shots'], message } : [];
    }),
  );
  return { shots, orders };
}
