import { Parser } from 'htmlparser2';
import { parseDecimal } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import { HAS_CONFLICT } from '../../documents/conflict-markers.ts';
import { lineAt } from '../../documents/decode.ts';
import { invalid } from '../../failure.ts';

/** One element, in the file's own units: y up, degrees counter-clockwise. */
export interface Piece {
  /** In lower case. */
  element: string;
  type: string;
  /** The type in the file, if it was unknown and `type` is a substitute. */
  unknownType?: string;
  material: string;
  position: Vec;
  rotation: number;
  scale: Vec;
  attributes: Record<string, string>;
  line: number;
}

export interface SourceLevel {
  /** In screen widths. */
  width: number;
  birds: { type: string; line: number }[];
  sling: Vec | null;
  /** Used only to detect the build, since each build's tools write their own value. NaN if it is absent. */
  camera: Vec;
  pieces: Piece[];
}

interface Tag {
  name: string;
  attributes: Record<string, string>;
  line: number;
  text: string;
}

const PIECES = ['block', 'pig', 'tnt', 'platform'];
const STRUCTURE = ['level', 'camera', 'score', 'birds', 'bird', 'birdsamount', 'slingshot', 'gameobjects'];

/** The limit on any coordinate or scale in the file, which keeps the converted values within Topple's limits. */
const MAX_NUMBER = 5000;

/** Real files leave elements unclosed, so their nesting means nothing: they are read as a flat list. */
function readTags(text: string, refuse: (message: string, line?: number) => never): Tag[] {
  const tags: Tag[] = [];
  let [line, counted] = [1, 0];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        line += lineAt(text.slice(counted, parser.startIndex), Infinity).line - 1;
        counted = parser.startIndex;
        if (tags.push({ name, attributes, line, text: '' }) > LIMITS.objects) {
          refuse(`Too many elements: the limit is ${LIMITS.objects.toLocaleString('en-US')}.`);
        }
      },
      ontext(content) {
        const last = tags.at(-1);
        if (last?.name === 'birdsamount') last.text += content;
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);
  return tags;
}

export function parseScienceBirds(text: string, file: string): SourceLevel {
  const refuse = (message: string, line?: number): never => {
    throw invalid([{ file, line, message }]);
  };
  const toNumber = (value: string, what: string, line: number): number => {
    const number =
      parseDecimal(value) ?? refuse(`Expected a number for ${what}, found ${JSON.stringify(value)}.`, line);
    return Math.abs(number) <= MAX_NUMBER
      ? number
      : refuse(`The value of ${what}, ${value}, is beyond the limit of ±${MAX_NUMBER}.`, line);
  };
  const numberIn = ({ name, attributes, line }: Tag, key: string, fallback?: number): number => {
    const value = attributes[key.toLowerCase()]?.trim();
    return value ? toNumber(value, key, line) : (fallback ?? refuse(`This ${name} has no ${key}.`, line));
  };
  const pointIn = (tag: Tag): Vec => [numberIn(tag, 'x'), numberIn(tag, 'y')];

  const tags = readTags(text, refuse);
  const named = (name: string): Tag[] => tags.filter((tag) => tag.name === name);
  const [level] = named('level');
  const [oldest] = named('gameobject');
  if (oldest)
    refuse(
      'This is the oldest Science Birds format, with GameObject elements and numeric labels, which Topple does not read.',
      oldest.line,
    );
  if (!level)
    return refuse(
      text.trim() ? 'This is not a Science Birds level: it has no Level element.' : 'The file is empty.',
    );
  if (HAS_CONFLICT.test(text))
    refuse('The file has an unresolved merge conflict.', lineAt(text, text.search(HAS_CONFLICT)).line);
  if (!/<\/\s*(level|gameobjects)\s*>/i.test(text))
    refuse('The file ends early, here: it is truncated.', lineAt(text, Infinity).line);

  const birds = named('bird').map(({ attributes, line }) => ({
    type: attributes['type']?.trim() ?? '',
    line,
  }));
  const [amount] = named('birdsamount');
  if (amount && birds.length === 0) {
    birds.push(
      ...Array.from({ length: toNumber(amount.text, 'BirdsAmount', amount.line) }, () => ({
        type: 'BirdRed',
        line: amount.line,
      })),
    );
  }

  const isPiece = ({ name, attributes }: Tag): boolean =>
    PIECES.includes(name) || (!STRUCTURE.includes(name) && 'x' in attributes && 'y' in attributes);
  const pieces = tags.filter(isPiece).map((tag): Piece => ({
    element: tag.name,
    type: tag.attributes['type']?.trim() ?? '',
    material: tag.attributes['material']?.trim() ?? '',
    position: pointIn(tag),
    rotation: numberIn(tag, 'rotation', 0),
    scale: [numberIn(tag, 'scaleX', 1), numberIn(tag, 'scaleY', 1)],
    attributes: tag.attributes,
    line: tag.line,
  }));
  const [sling] = named('slingshot');
  const camera = ['x', 'y'].map(
    (key) => parseDecimal(named('camera')[0]?.attributes[key] ?? '') ?? NaN,
  ) as Vec;
  return { width: numberIn(level, 'width', 1), birds, sling: sling ? pointIn(sling) : null, camera, pieces };
}
