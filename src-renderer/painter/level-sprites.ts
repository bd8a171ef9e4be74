import { boundsOf, cornersOf, grow, shiftBounds, type Bounds } from '../../src-shared/math/bounds.ts';
import { toLocal } from '../../src-shared/math/pose.ts';
import { round3, roundPair } from '../../src-shared/math/scalar.ts';
import { subtract, times, type Vec } from '../../src-shared/math/vec.ts';
import { shapeOf, worldBounds } from '../../src-shared/model/geometry.ts';
import { hierarchyOf } from '../../src-shared/model/groups.ts';
import { isJointEnd, spansTwoPoints, WORLD_FRAME, type JointEnd } from '../../src-shared/model/joints.ts';
import { isZone } from '../../src-shared/model/objects/area.ts';
import { isJoint } from '../../src-shared/model/objects/joint.ts';
import { isSlingshot } from '../../src-shared/model/objects/slingshot.ts';
import { isTerrain } from '../../src-shared/model/objects/terrain.ts';
import { backdropOf } from '../../src-shared/model/pack-artwork.ts';
import { findAsset, type Backdrop, type Level, type SceneObject } from '../../src-shared/model/scene.ts';
import { assetIdOf } from '../../src-shared/model/used-assets.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import type { BodySpec } from '../../src-shared/sim/body-spec.ts';
import { EGG } from '../../src-shared/sim/slingshot/abilities.ts';
import type { LevelSprites, PackSprites, Picture } from '../../src-shared/sprites.ts';
import { currentArtwork, withBackdrop } from '../drawing/artwork.ts';
import { drawBackdrop } from '../drawing/backdrop.ts';
import { drawBird, drawDropped } from '../drawing/bird.ts';
import { drawGoalAreas } from '../drawing/goals/draw-goals.ts';
import { placedGoals } from '../drawing/goals/placed-goals.ts';
import { artBounds, drawBehind, drawObject, drawPlaced } from '../drawing/objects/index.ts';
import { TRIMMINGS } from '../drawing/objects/painter.ts';
import type { Canvas } from '../drawing/pen.ts';
import { shownObjects } from '../drawing/shown-objects.ts';
import type { Drawing, SpriteStore } from './sprite-store.ts';

/** A share of health for each stage of cracks. */
const DAMAGED = [0.5, 0.2];

/** A projectile's picture reaches less than this many of its radii. */
const PROJECTILE_REACH = 4;

const AT_ORIGIN = { position: WORLD_FRAME.position, rotation: 0 };

/** Turns what one level shows into sprites. */
export class LevelPainter {
  private readonly blueprint;
  private readonly bodies: Map<string | undefined, BodySpec>;

  constructor(
    private readonly store: SpriteStore,
    private readonly level: Level,
    private readonly backdrop: Backdrop | undefined,
  ) {
    this.blueprint = blueprintOf(level);
    this.bodies = new Map(this.blueprint.bodies.map((spec) => [spec.id, spec]));
  }

  async sprites(backdropSize: Vec, cracks: boolean): Promise<LevelSprites> {
    const { scene } = this.level;
    const shown = shownObjects(scene).filter((object) => !(isZone(object) && object.starts_off));
    const backdrop = this.backdropPicture(backdropSize);
    const pictures = await Promise.all([
      ...placedGoals(this.level).flatMap((goal, index) =>
        goal.area
          ? this.still(`goal#${index + 1}`, 'goal', grow(goal.area, TRIMMINGS), goal.area.min, (canvas) =>
              drawGoalAreas(canvas, [goal]),
            )
          : [],
      ),
      ...shown.flatMap((object) => this.behind(object)),
      ...shown.map((object) => this.pictureOf(object, cracks)),
    ]);
    return { backdrop: await backdrop, pictures: pictures.flatMap((picture) => picture ?? []) };
  }

  async projectiles(): Promise<[id: string, PackSprites['projectiles'][string]][]> {
    const found: [string, PackSprites['projectiles'][string]][] = [];
    for (const bird of new Set(this.blueprint.sling?.birds)) {
      const round = async (kind: string, radius: number, draw: typeof drawBird): Promise<string> => {
        const bounds = grow(boundsOf([[0, 0]]), radius * PROJECTILE_REACH);
        const drawing = (): Drawing => this.drawing(kind, bounds, (canvas) => draw(canvas, bird, radius));
        const sprite = await this.store.addOnce([kind, bird.id], drawing);
        // A projectile's image may be wholly clear, and it still needs a sprite.
        return sprite ?? (await this.store.add({ ...drawing(), isScenery: true }))!;
      };
      const drop = bird.ability === 'drop' ? await round('drop', EGG.radius, drawDropped) : null;
      found.push([bird.id, { sprite: await round('projectile', bird.radius, drawBird), drop }]);
    }
    return found;
  }

  private drawing(kind: string, bounds: Bounds, draw: Drawing['draw'], isScenery = false): Drawing {
    return { kind, bounds, isScenery, draw: (canvas) => withBackdrop(this.backdrop, () => draw(canvas)) };
  }

  /** It stands on the level's floor. Hills are drawn from the world's left edge, and an image from its middle. */
  private async backdropPicture(size: Vec): Promise<Picture> {
    const world: Bounds = { min: [0, 0], max: size };
    const sprite = await this.store.addOnce(['backdrop', this.backdrop, size], () =>
      this.drawing('backdrop', world, (canvas) => drawBackdrop(canvas, world, size), true),
    );
    const [x, y] = subtract(this.level.scene.size, size);
    const hasImage = backdropOf(currentArtwork().choices, this.backdrop).image !== undefined;
    const position: Vec = [hasImage ? x / 2 : 0, y];
    return { object: 'backdrop', follows: null, position, rotation: 0, sprite: sprite!, damaged: [] };
  }

  private extentOf(object: SceneObject): Bounds {
    return artBounds(object, worldBounds(shapeOf(object, this.level)), this.level);
  }

  /** Something drawn in the world's frame. Its sprite's origin is `at`, so that like things share one. */
  private async still(
    object: string,
    kind: string,
    bounds: Bounds,
    at: Vec,
    draw: (canvas: Canvas) => void,
  ): Promise<Picture | null> {
    const back = times(at, -1);
    const sprite = await this.store.add(
      this.drawing(kind, shiftBounds(bounds, back), (canvas) => {
        canvas.translate(...back);
        draw(canvas);
      }),
    );
    return sprite === null
      ? null
      : { object, follows: null, position: roundPair(at), rotation: 0, sprite, damaged: [] };
  }

  /** A mover's track, or a joint's rail or bracket. */
  private behind(object: SceneObject): Promise<Picture | null> | [] {
    const id = object.stage_object_id;
    if (!isJoint(object) && !this.blueprint.movers.some((mover) => mover.id === id)) return [];
    const { position } = shapeOf(object, this.level);
    const draw = (canvas: Canvas): void => drawBehind(canvas, object, this.level);
    const picture = this.still(id, 'mounting', this.extentOf(object), position, draw);
    return isJoint(object) ? this.following(picture, object.b) : picture;
  }

  private async following(placed: Promise<Picture | null>, id: string | undefined): Promise<Picture | null> {
    const picture = await placed;
    const body = this.bodies.get(id);
    if (!picture || !body) return picture;
    const position = roundPair(toLocal(body, picture.position));
    return { ...picture, follows: id!, position, rotation: round3(-body.rotation) };
  }

  private async pictureOf(object: SceneObject, cracks: boolean): Promise<Picture | null> {
    const { level } = this;
    const id = object.stage_object_id;
    if (isJointEnd(object)) return this.body(object, cracks && this.bodies.get(id)?.breaks === true);
    if (isTerrain(object)) return this.terrain(object);
    // A rope changes shape, so an engine draws it as a line.
    if (isJoint(object) && spansTwoPoints(object.kind)) return null;
    const drawn = isSlingshot(object) ? { ...object, birds: [] } : object;
    const shape = shapeOf(drawn, level);
    const draw = (canvas: Canvas): void => drawPlaced(canvas, drawn, shape, level);
    const picture = this.still(id, object.type, this.extentOf(drawn), shape.position, draw);
    return isJoint(object) ? this.following(picture, object.a) : picture;
  }

  /** Every block of one size and material has the same grain, so that they share a sprite. */
  private async body(object: JointEnd, breaks: boolean): Promise<Picture | null> {
    const { level } = this;
    const id = object.stage_object_id;
    const unplaced = { name: undefined, parent: undefined, properties: undefined, path: undefined };
    const plain = { ...object, ...unplaced, ...AT_ORIGIN, stage_object_id: '' };
    const asset = findAsset(level.assets, assetIdOf(object, level.tuning) ?? '');
    const { outline } = shapeOf(plain, level);
    const [sprite, ...damaged] = await Promise.all(
      [1, ...(breaks ? DAMAGED : [])].map((health) =>
        this.store.addOnce([plain, asset, health], () =>
          this.drawing(object.type, this.extentOf(plain), (canvas) =>
            drawObject(canvas, plain, outline, level, health),
          ),
        ),
      ),
    );
    const follows = this.bodies.has(id) ? id : null;
    const pose = follows ? AT_ORIGIN : { position: object.position, rotation: object.rotation };
    return sprite
      ? { object: id, follows, ...pose, sprite, damaged: damaged.map((name) => name ?? sprite) }
      : null;
  }

  /** `shown` may run on past the world's sides. It is cut off there, so that the ground shows no edge. */
  private async terrain(shown: SceneObject): Promise<Picture> {
    const { level } = this;
    const id = shown.stage_object_id;
    const solid = shapeOf(hierarchyOf(level.scene.objects).byId.get(id)!, level);
    const bounds = boundsOf(cornersOf(grow(worldBounds(solid), TRIMMINGS)).map((at) => toLocal(solid, at)));
    const shape = shapeOf(shown, level);
    const local = { ...shape, position: toLocal(solid, shape.position) };
    const sprite = await this.store.addOnce(['terrain', this.backdrop, local, bounds], () =>
      this.drawing('terrain', bounds, (canvas) => drawPlaced(canvas, shown, local, level), true),
    );
    return { object: id, follows: id, ...AT_ORIGIN, sprite: sprite!, damaged: [] };
  }
}
