import { toRadians } from '../../../src-shared/math/angle.ts';
import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { outlineArea } from '../../../src-shared/math/outline.ts';
import { toWorld } from '../../../src-shared/math/pose.ts';
import { times, type Vec } from '../../../src-shared/math/vec.ts';
import { ownValue } from '../../../src-shared/model/json.ts';
import { UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import type { Picture } from '../../../src-shared/sprites.ts';
import type { BakedArea, BakedBody, BakedLevel, BakedPack } from '../baked/format.ts';
import { placedPictures } from '../baked/pictures.ts';
import { addJoints } from './joints.ts';
import { ALL_LAYERS, groupsOf, layersOf, metadata, script } from './parts.ts';
import {
  real,
  reals,
  rectangle,
  SceneFile,
  texts,
  vector,
  vectors,
  type Code,
  type Properties,
} from './tscn.ts';

const BODY_TYPES = { static: 'StaticBody2D', dynamic: 'RigidBody2D', kinematic: 'AnimatableBody2D' };

const KIND_GROUPS: Record<string, string> = { terrain: 'terrain', prop: 'props', pig: 'targets' };

/** Godot's enums: set by hand, and replace the project's figure. */
const [CUSTOM_CENTRE, REPLACE_DAMPING] = [1, 1];

/** Godot's greatest z_index is 4,096. */
const HIGHEST_Z = 4000;

/** Writes one level as a scene. A pixel is a unit. */
export class LevelScene {
  private readonly scene = new SceneFile();
  private readonly paths = new Map<string, string>();

  constructor(
    private readonly level: BakedLevel,
    private readonly pack: BakedPack,
  ) {}

  text(): string {
    const { scene, level } = this;
    const pictures = placedPictures(level);
    const front = Math.min(pictures.length, HIGHEST_Z);
    this.addRoot();
    scene.add('.', 'Scenery', 'Node2D', {});
    scene.add('.', 'Bodies', 'Node2D', {});
    for (const body of level.bodies) this.paths.set(body.id, this.addBody(body));
    pictures.forEach((picture, index) => this.addPicture(picture, Math.min(index, HIGHEST_Z)));
    addJoints(scene, level, this.paths, front);
    const areas = [...level.zones, ...level.areas];
    if (areas.length + level.stickmen.length > 0) scene.add('.', 'Places', 'Node2D', {});
    for (const area of areas) this.addArea(area);
    for (const man of level.stickmen) {
      const properties = { position: vector(man.position), ...metadata(man) };
      scene.add('Places', man.name ?? man.id, 'Marker2D', properties, ['stickmen', ...groupsOf(man, level)]);
    }
    this.addSling(front);
    scene.add('.', 'Camera', 'Camera2D', { position: vector(times(level.size, 0.5)) });
    return scene.text();
  }

  private texture(sprite: string): Code {
    return this.scene.load('Texture2D', this.pack.sprites[sprite]!.image);
  }

  private box(size: Vec): Code {
    return this.scene.resource('RectangleShape2D', { size: vector(size) });
  }

  private addRoot(): void {
    const { id, name, hint, size, gravity, stars, goals, groups } = this.level;
    this.scene.add(null, name, 'Node2D', {
      ...script(this.scene, 'level'),
      title: name,
      hint: hint ?? undefined,
      size: vector(size),
      gravity: vector(gravity),
      star_scores: stars ? reals(stars) : undefined,
      goals: goals.map(({ goal, objects, needed, area, points }) => ({
        goal,
        objects: texts(objects),
        needed,
        points,
        ...(area && { area: rectangle(area.min, sizeOf(area)) }),
      })),
      'metadata/topple_id': id,
      'metadata/groups':
        groups.length > 0
          ? groups.map(({ id: group, name: called, properties }) => ({ id: group, name: called, properties }))
          : undefined,
    });
  }

  private dynamics(body: BakedBody): Properties {
    const { mass, gravity, health, blast } = body;
    return {
      mass: real(mass),
      // Godot's own figures come from each shape's bounding box.
      center_of_mass_mode: CUSTOM_CENTRE,
      center_of_mass: vector(body.centre_of_mass),
      inertia: real(body.inertia * UNITS_PER_METRE ** 2),
      freeze: body.starts_still || undefined,
      linear_damp_mode: REPLACE_DAMPING,
      angular_damp_mode: REPLACE_DAMPING,
      angular_damp: body.angular_damping ? real(body.angular_damping) : undefined,
      ...(gravity && { gravity_scale: real(0), constant_force: vector(times(gravity, mass)) }),
      ...script(this.scene, 'body'),
      points: Math.round(body.points),
      ...(health && { hit_points: real(health.hit_points), damage_threshold: real(health.damage_threshold) }),
      ...(blast && {
        blast_radius: real(blast.radius),
        blast_damage: real(blast.damage),
        blast_push: real(blast.push),
      }),
    };
  }

  private travel({ id }: BakedBody): Properties {
    const mover = this.level.movers.find(({ body }) => body === id);
    if (!mover) return {};
    const { legs } = mover;
    return {
      ...script(this.scene, 'mover'),
      running: !mover.starts_off,
      stops: vectors(legs.map(({ to }) => to)),
      departures: reals(legs.map(({ start }) => start)),
      durations: reals(legs.map(({ seconds }) => seconds)),
      period: real(mover.period),
      repeats: mover.repeats,
      eased: mover.ease,
      spin: real(toRadians(mover.spin)),
    };
  }

  private addBody(body: BakedBody): string {
    const { scene } = this;
    const { outline, friction, restitution } = body;
    const { layer, mask } = layersOf(body);
    const surface = { friction: real(friction), bounce: real(restitution) };
    const properties = {
      position: vector(body.position),
      rotation: real(toRadians(body.rotation)),
      collision_layer: layer,
      collision_mask: mask,
      physics_material_override: scene.resource('PhysicsMaterial', surface),
      ...(body.motion === 'dynamic' ? this.dynamics(body) : this.travel(body)),
      ...metadata(body),
      'metadata/variety': body.variety,
      'metadata/area': real(outlineArea(outline)),
    };
    const groups = [KIND_GROUPS[body.kind]!, ...groupsOf(body, this.level)];
    const path = scene.add('Bodies', body.name ?? body.id, BODY_TYPES[body.motion], properties, groups);
    const shapes =
      outline.type === 'box'
        ? [this.box(outline.size)]
        : body.pieces.map((piece) =>
            piece.type === 'circle'
              ? scene.resource('CircleShape2D', { radius: real(piece.radius) })
              : scene.resource('ConvexPolygonShape2D', { points: vectors(piece.points) }),
          );
    for (const shape of shapes) scene.add(path, 'Shape', 'CollisionShape2D', { shape });
    return path;
  }

  private addPicture(picture: Picture, z: number): void {
    const { centre, size, region } = this.pack.sprites[picture.sprite]!;
    const { object, follows, rotation, damaged } = picture;
    const parent = follows === null ? 'Scenery' : this.paths.get(follows)!;
    this.scene.add(parent, object === follows ? 'Sprite' : object, 'Sprite2D', {
      z_index: z,
      position: vector(toWorld(picture, centre)),
      rotation: rotation ? real(toRadians(rotation)) : undefined,
      scale: size[0] === region[2] ? undefined : vector([size[0] / region[2], size[1] / region[3]]),
      texture: this.texture(picture.sprite),
      ...(z === 0 && this.croppedToWorld(picture)),
      'metadata/damaged': damaged.length > 0 ? damaged.map((name) => this.look(name)) : undefined,
    });
  }

  /** The backdrop would otherwise show beyond the end of the ground. */
  private croppedToWorld({ sprite, position }: Picture): Properties {
    const { size, region } = this.pack.sprites[sprite]!;
    const zoom = region[2] / size[0];
    return {
      position: vector(times(this.level.size, 0.5)),
      region_enabled: true,
      region_rect: rectangle(times(position, -zoom), times(this.level.size, zoom)),
    };
  }

  private look(sprite: string): { texture: Code; centre: Code } {
    return { texture: this.texture(sprite), centre: vector(this.pack.sprites[sprite]!.centre) };
  }

  private addArea(area: BakedArea): void {
    const { scene } = this;
    const properties = {
      position: vector(centreOf(area)),
      collision_layer: 0,
      collision_mask: ALL_LAYERS,
      ...(this.level.zones.includes(area) && {
        ...script(scene, 'zone'),
        running: !area.starts_off,
        size: vector(sizeOf(area)),
        wind: vector(area.force),
        ...(area.water && { water_density: real(area.water.density), water_drag: real(area.water.drag) }),
      }),
      ...metadata(area),
    };
    const path = scene.add('Places', area.name ?? area.id, 'Area2D', properties, [
      'areas',
      ...groupsOf(area, this.level),
    ]);
    scene.add(path, 'Shape', 'CollisionShape2D', { shape: this.box(sizeOf(area)) });
  }

  private addSling(z: number): void {
    const { slingshot } = this.level;
    if (!slingshot) return;
    const { layer, mask } = layersOf(slingshot);
    const projectiles = slingshot.projectiles.map((id) => {
      const { radius, mass, friction, restitution, ability, numbers } = this.pack.cast.projectiles.find(
        (entry) => entry.id === id,
      )!;
      const kg = (mass * Math.PI * radius ** 2) / UNITS_PER_METRE ** 2;
      const look = this.look(ownValue(this.pack.projectiles, id)!.sprite);
      return {
        id,
        radius: real(radius),
        mass: real(kg),
        friction: real(friction),
        bounce: real(restitution),
        ability,
        numbers,
        ...look,
      };
    });
    const properties = {
      z_index: z,
      position: vector(slingshot.position),
      ...script(this.scene, 'sling'),
      speed: real(slingshot.speed),
      projectiles,
      shot_layer: layer,
      shot_mask: mask,
      ...metadata(slingshot),
    };
    this.scene.add('.', 'Sling', 'Node2D', properties, groupsOf(slingshot, this.level));
  }
}
