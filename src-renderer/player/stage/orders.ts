import { nearestOnOutline } from '../../../src-shared/math/outline.ts';
import { toLocal } from '../../../src-shared/math/pose.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { UntimedOrder } from '../../../src-shared/model/orders.ts';
import type { OrderKind } from '../../../src-shared/model/scene.ts';
import { JOINT_NAMES } from '../../../src-shared/sim/stickman/rig.ts';
import type { StickmanView } from '../../../src-shared/sim/stickman/view.ts';
import type { ShownEvent } from '../../../src-shared/feel/splashes.ts';
import type { Selection } from '../../drawing/runs/draw-orders.ts';
import { footingAt, liveSpots, type LiveSpot } from '../../drawing/runs/order-places.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';

/** How a stickman goes to a place. */
export type Gait = Exclude<OrderKind, 'use'>;

export interface OrdersStatus {
  /** Whether there is anyone to give an order to. */
  available: boolean;
  selected: boolean;
  gait: Gait;
  /** There is nothing left to fire, but an order may still win. */
  onlyOrders: boolean;
  /** The same, and the player has fired or ordered something, so starting again would change something. */
  stranded: boolean;
  /** He has given up on his last order. */
  stuck: boolean;
  given: boolean;
}

/** How near a click must be: to one of a stickman's joints, and to a prop that he can use. */
const REACH = { units: 24, pixels: 22, propPixels: 8 };

/** Units that one press of a key moves the marker. */
const MARKER_STEP = 40;

/** The player's side of giving orders: who is selected, and where he is about to be sent. */
export class Orders {
  private gait: Gait = 'walk_to';
  private selected: string | null = null;
  /** Where the mouse or the keys point. `spot` is set if that is a place to use. */
  private marker: { point: Vec; spot?: LiveSpot | undefined } | null = null;
  private stuck = false;
  private given = false;

  /** Without `allowed` the player is watching, and nobody can be selected. */
  constructor(
    private readonly session: PlaySession,
    private readonly allowed: boolean,
  ) {}

  get status(): OrdersStatus {
    const { gait, stuck, given, onlyOrders } = this;
    const stranded = onlyOrders && (given || this.session.run.shotsFired > 0);
    return {
      available: this.men.length > 0,
      selected: this.man !== undefined,
      gait,
      onlyOrders,
      stranded,
      stuck,
      given,
    };
  }

  get selection(): Selection | null {
    const { man, marker } = this;
    return man ? { id: man.id, marker: marker?.point ?? null } : null;
  }

  get onlyOrders(): boolean {
    const { run } = this.session;
    return this.allowed && run.phase === 'free' && run.blueprint.sling !== null && run.mayWinByOrders;
  }

  private get men(): StickmanView[] {
    if (!this.allowed || this.session.run.outcome !== null) return [];
    return this.session.stickmen().filter(({ takesOrders, mode }) => takesOrders && mode !== 'gone');
  }

  /** When there is nothing else to do, somebody is always selected. */
  private get man(): StickmanView | undefined {
    const { men } = this;
    return men.find(({ id }) => id === this.selected) ?? (this.onlyOrders ? men[0] : undefined);
  }

  select(id: string | null): void {
    this.selected = id;
    this.marker = null;
    this.stuck = false;
  }

  /** After the last stickman comes nobody. */
  selectNext(): void {
    const ids = this.men.map(({ id }) => id);
    this.select(ids[ids.indexOf(this.man?.id ?? '') + 1] ?? null);
  }

  /** Sets how he goes from now on, and selects somebody if nobody is. */
  choose(gait: Gait): void {
    this.gait = gait;
    if (!this.man) this.selectNext();
  }

  hear(event: ShownEvent): void {
    // A tap that comes too late for the ability must not send him off.
    if (event.type === 'launched') this.select(null);
    if (event.type === 'action_done' && event.source === 'order')
      this.stuck = event.reason !== undefined && event.reason !== 'replaced';
  }

  /** `pixel` is in units. */
  hover(point: Vec, pixel: number): void {
    const { man } = this;
    if (man) this.marker = this.manAt(point, pixel) ? null : this.placeAt(man, point, pixel, this.gait);
  }

  /** Selects the stickman who is there, or sends the selected one there. */
  click(point: Vec, pixel: number, gait = this.gait): void {
    const [clicked, { man }] = [this.manAt(point, pixel), this];
    if (clicked) return this.select(clicked.id === man?.id ? null : clicked.id);
    if (!man) return;
    this.marker = this.placeAt(man, point, pixel, gait);
    this.send(gait);
  }

  /** Moves the marker one step, or to the next use spot if that is nearer. Returns where it is. */
  moveMarker(way: 1 | -1): Vec | null {
    if (!this.man) this.selectNext();
    const { man, session } = this;
    if (!man) return null;
    const [from, y] = this.marker?.point ?? man.position;
    const x = clamp(from + way * MARKER_STEP, 0, session.level.scene.size[0]);
    const [spot] = liveSpots(session, man.id)
      .filter(({ point }) => (point[0] - from) * way > 1 && (x - point[0]) * way >= 0)
      .sort((a, b) => (a.point[0] - b.point[0]) * way);
    this.marker = { point: spot?.point ?? footingAt(session.bodies(), [x, y]), spot };
    return this.marker.point;
  }

  /** Sends him to the marker. With none, he can only jump where he is. */
  send(gait = this.gait): void {
    const { man, marker } = this;
    if (!man || (!marker && gait !== 'jump')) return;
    const order: Omit<UntimedOrder, 'stickman'> =
      marker?.spot && gait !== 'jump'
        ? { do: 'use', object: marker.spot.body.spec.id, spot_index: marker.spot.index }
        : { do: gait, ...(marker && { x: Math.round(marker.point[0]) }) };
    this.session.giveOrder({ stickman: man.id, ...order });
    this.select(man.id);
    this.given = true;
  }

  private manAt(point: Vec, pixel: number): StickmanView | undefined {
    const reach = Math.max(REACH.units, REACH.pixels * pixel);
    const gapTo = ({ joints }: StickmanView): number =>
      Math.min(...JOINT_NAMES.map((name) => distance(joints[name], point)));
    return this.men.filter((man) => gapTo(man) <= reach).sort((a, b) => gapTo(a) - gapTo(b))[0];
  }

  private placeAt(man: StickmanView, point: Vec, pixel: number, gait: Gait): NonNullable<Orders['marker']> {
    const { session } = this;
    const isUnder = ({ body }: LiveSpot): boolean => {
      const local = toLocal(body, point);
      return distance(nearestOnOutline(body.spec.outline, local), local) <= REACH.propPixels * pixel;
    };
    const [spot] = (gait === 'jump' ? [] : liveSpots(session, man.id))
      .filter(isUnder)
      .sort((a, b) => distance(a.point, point) - distance(b.point, point));
    const x = clamp(point[0], 0, session.level.scene.size[0]);
    return { point: spot?.point ?? footingAt(session.bodies(), [x, man.position[1]]), spot };
  }
}
