import { boundsOf, boundsOverlap, grow, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp, lerp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { ActorKind } from '../../../src-shared/model/generated/documents.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { actorOf } from '../../../src-shared/model/objects/index.ts';
import { isSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { hasContraptions, type Blueprint } from '../../../src-shared/sim/blueprint.ts';
import type { SlingSpec } from '../../../src-shared/sim/body-spec.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import { artBounds } from '../../drawing/objects/index.ts';
import { boundsOfView, NO_INSETS, viewOf, type View } from './framing.ts';
import { lookedAt, type Look } from './look-around.ts';
import { goalBounds, launcherBounds, withLauncherImage } from './must-see.ts';
import { reachOfContraptions } from './reach.ts';

/** The margin, in units, around what is framed. */
const MARGIN = 120;

/** Units to include on either side of a pig, for its structure to fall into. */
const FALL_ROOM = 260;

/** The minimum height of the view, in units. */
const LOWEST_VIEW = 620;

/** A close view is this share of the whole one, or less on a screen so small that a unit is under `zoom` pixels. */
const CLOSE = { share: 0.74, zoom: 0.42 };

/** The view may grow to this many times the whole level to keep a high shot visible, so that a tap can be timed. */
const FARTHEST = 1.75;

/** Seconds of its flight by which the view leads a bird. */
const LEAD = 0.35;

/** Units around a bird's first hit that are kept in view. */
const IMPACT_REACH = 260;

/** The camera keeps bodies faster than this, in units per second, in view. */
const STIRRING = 120;

/** Seconds for which a level opens on its pigs. */
const OPENING = 0.9;

/** The easing rate, per second, of both the view towards its goal and the goal towards the action. */
const EAGERNESS = 7;

/** The same while the player looks around, when a lag would be felt. */
const LOOKING_EAGERNESS = 22;

/** In heights of the screen, from its top. The foot of the level has a margin, which may be below the screen. */
const FOOT_IN_SIGHT = 1.1;

function eased(from: View, to: View, rate: number, seconds: number): View {
  const towards = (a: number, b: number): number =>
    Math.abs(a - b) < 0.25 ? b : lerp(a, b, 1 - Math.exp(-rate * seconds));
  return {
    left: towards(from.left, to.left),
    bottom: towards(from.bottom, to.bottom),
    width: towards(from.width, to.width),
  };
}

function boundsOfObjects(level: Level, kinds: ActorKind[]): Bounds[] {
  const { scene } = level;
  return scene.objects
    .filter((object) => kinds.some((kind) => kind === actorOf(object)?.kind))
    .map((object) => {
      const { bounds } = boundedShapeOf(object, level);
      return isSlingshot(object) ? artBounds(object, bounds, level) : bounds;
    });
}

/** Shows the whole level for aiming, follows the bird, and stays on what it hit, unless the player looks around. */
export class Camera {
  /** What it shows for aiming, whatever it shows now. */
  overview: Bounds;
  /** Null in a level that has none. */
  launcher: Bounds | null;
  insets = NO_INSETS;

  private readonly world: Vec;
  private readonly whole: Bounds;
  private readonly sling: SlingSpec | null;
  private readonly goals: Bounds[];
  /** The ids of what a goal is about. */
  private readonly members: Set<string>;
  /** True if things move without a shot. */
  private readonly isRestless: boolean;
  /** They never stop, so they are no sign of where the action is. */
  private readonly movers: Set<string>;
  /** All that the overview has held since the last shot. */
  private roamed: Bounds | null = null;
  private opening: { subject: Bounds; seconds: number } | null;
  /** The area to keep in view. It only grows during a shot, so that the view does not oscillate. */
  private action: Bounds | null = null;
  /** Two easings in a row, so that a move starts as softly as it ends. */
  private views: { goal: View; shown: View } | null = null;
  /** The view that the player has chosen. */
  private chosen: View | null = null;

  constructor(level: Level, blueprint: Blueprint, opensOnPigs: boolean) {
    this.isRestless = hasContraptions(blueprint) || blueprint.stickmen.length > 0;
    this.launcher = blueprint.sling && launcherBounds(blueprint.sling);
    this.sling = blueprint.sling;
    this.goals = goalBounds(blueprint);
    this.members = new Set(
      blueprint.goals.flatMap(({ members }) => members.flatMap((owner) => blueprint.bodies[owner]?.id ?? [])),
    );
    this.movers = new Set(blueprint.movers.map(({ id }) => id));
    this.world = level.scene.size;
    const cast = [
      ...boundsOfObjects(level, ['bird', 'pig', 'prop', 'stickman']),
      ...reachOfContraptions(blueprint),
    ];
    const [pigs, roamers] = [boundsOfObjects(level, ['pig']), boundsOfObjects(level, ['stickman'])];
    const floor: Bounds = { min: [0, this.world[1]], max: this.world };
    const fillsWorld = pigs.length === 0 || roamers.length > 0;
    const rubble = pigs.map((pig): Bounds => ({
      min: [pig.min[0] - FALL_ROOM, pig.min[1]],
      max: [pig.max[0] + FALL_ROOM, pig.max[1]],
    }));
    this.whole = this.inWorld(grow(unite([...cast, ...(fillsWorld ? [floor] : rubble)]), MARGIN));
    this.overview = this.whole;
    this.opening =
      opensOnPigs && pigs.length > 0 ? { subject: this.column(unite(pigs)), seconds: OPENING } : null;
  }

  /** Makes the next frame jump to its view, with no easing. */
  cut(): void {
    this.views = null;
  }

  endOpening(): void {
    this.opening = null;
  }

  get isLookingAround(): boolean {
    return this.chosen !== null;
  }

  /** With `glides` the view eases there. Without, it keeps up with the hand that moves it. */
  look(look: Look, screen: Vec, glides: boolean): void {
    if (!this.views) return;
    this.opening = null;
    const from = (glides && this.chosen) || this.views.shown;
    // The middle of the screen is mostly sky, so a key zooms in on the foot of the level while that is in sight.
    const foot = screen[1] - ((from.bottom - this.whole.max[1]) * screen[0]) / from.width;
    const at: Vec = [
      screen[0] / 2,
      foot < screen[1] * FOOT_IN_SIGHT ? Math.min(foot, screen[1]) : screen[1] / 2,
    ];
    this.chosen = lookedAt(from, { at, ...look }, screen, this.world, this.overview);
    if (!glides) this.views = { goal: this.chosen, shown: this.chosen };
  }

  /** Ends the player's looking around. */
  takeOver(): void {
    this.chosen = null;
  }

  noteImpact(point: Vec): void {
    this.action ??= grow(boundsOf([point]), IMPACT_REACH);
  }

  /** `following` is true during a shot. `walkers` are where the stickmen are. Returns the part of the world to show. */
  advance(seconds: number, screen: Vec, bodies: BodyView[], walkers: Vec[], following: boolean): Bounds {
    if (this.opening && (this.opening.seconds -= seconds) < 0) this.opening = null;
    if (!following) this.action = null;
    const present = bodies.filter(({ gone }) => !gone);
    const own = this.target(screen, present, this.everything(present, walkers, following), following);
    // The limits depend on the screen, which may have changed.
    this.chosen &&= lookedAt(this.chosen, {}, screen, this.world, this.overview);
    const [target, rate] = this.chosen ? [this.chosen, LOOKING_EAGERNESS] : [own, EAGERNESS];
    const goal = eased(this.views?.goal ?? target, target, rate, seconds);
    this.views = { goal, shown: eased(this.views?.shown ?? goal, goal, rate, seconds) };
    return boundsOfView(this.views.shown, screen);
  }

  private target(screen: Vec, bodies: BodyView[], everything: Bounds, following: boolean): View {
    const narrowest = Math.min(this.world[0], (LOWEST_VIEW * screen[0]) / screen[1]);
    this.launcher &&= withLauncherImage(this.launcher, this.sling!);
    // The launcher and the goals are shown even where they are outside the world.
    const all = unite([everything, this.launcher ?? everything, ...this.goals]);
    const overview = viewOf(all, screen, this.world, [narrowest, Infinity], this.insets);
    this.overview = boundsOfView(overview, screen);
    const subject = following ? this.shot(bodies) : this.opening?.subject;
    if (!subject) return overview;
    const legible = screen[0] / CLOSE.zoom;
    const close = Math.max(narrowest, Math.min(overview.width * CLOSE.share, legible));
    const far = Math.max(overview.width, this.world[0], Math.min(overview.width * FARTHEST, legible));
    return viewOf(subject, screen, this.world, [close, far], this.insets);
  }

  private everything(bodies: BodyView[], walkers: Vec[], following: boolean): Bounds {
    const wanted = bodies.filter(({ spec }) => spec.kind === 'pig' || this.members.has(spec.id));
    const places = [...wanted.map(({ position }) => position), ...walkers];
    const now = this.inWorld(unite([this.whole, ...places.map((place) => grow(boundsOf([place]), MARGIN))]));
    if (!this.isRestless) return now;
    // A pig may swing to and fro, or rise for ever. The view neither sways with the one nor chases the other.
    const { min, max } = this.roamed && !following ? unite([this.roamed, now]) : now;
    const highest = Math.min(this.whole.min[1], -MARGIN);
    return (this.roamed = { min: [min[0], Math.max(min[1], highest)], max });
  }

  private shot(bodies: BodyView[]): Bounds | null {
    if (this.action) {
      const stirring = bodies
        .filter(({ spec }) => spec.layer !== 'birds' && !this.movers.has(spec.id))
        .filter(({ velocity }) => Math.hypot(velocity.x, velocity.y) > STIRRING)
        .map(({ position }) => grow(boundsOf([position]), MARGIN))
        .filter((bounds) => boundsOverlap(bounds, this.whole));
      this.action = unite([this.action, ...stirring]);
      return this.column(this.action);
    }
    const birds = bodies.filter(({ spec }) => spec.layer === 'birds');
    const path = birds.flatMap(({ position: [x, y], velocity }): Vec[] => [
      [x, y],
      [x + velocity.x * LEAD * 2, y + Math.min(0, velocity.y) * LEAD],
    ]);
    return path.length > 0 ? this.column(grow(boundsOf(path), MARGIN)) : null;
  }

  /** From the ground to the top of the level at least. */
  private column({ min, max }: Bounds): Bounds {
    return this.inWorld({
      min: [min[0], Math.min(min[1], this.whole.min[1])],
      max: [max[0], this.whole.max[1]],
    });
  }

  private inWorld({ min, max }: Bounds): Bounds {
    const [width, height] = this.world;
    return {
      min: [clamp(min[0], 0, width), Math.min(min[1], height)],
      max: [clamp(max[0], 0, width), Math.min(max[1], height)],
    };
  }
}
