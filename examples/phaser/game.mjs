// Phaser draws and takes the input. Topple's runtime is the physics, so the levels' proofs hold.
// Make the pack with: topple export <project> --out pack --sprites
import * as Phaser from 'phaser';
import { loadPack, TICKS_PER_SECOND } from 'topple-editor/runtime';

/** Units of drag for full power. */
const FULL_DRAW = 150;

const pack = await loadPack((file) => fetch(`pack/${file}`));
const sprites = await pack.sprites();

class Play extends Phaser.Scene {
  init({ number = 0, watching = false }) {
    this.number = Phaser.Math.Wrap(number, 0, pack.levels.length);
    this.level = pack.levels[this.number];
    this.run = watching
      ? this.level.start(this.level.proof?.shots, this.level.proof?.orders)
      : this.level.start();
    this.events.once('shutdown', () => this.run.free());
    this.owed = 0;
  }

  preload() {
    const shown = new Set(sprites.of(this.level).map(({ sprite }) => sprite));
    for (const [name, { image, atlas }] of Object.entries(sprites.all)) {
      if (atlas) this.load.atlas(image, `pack/${image}`, `pack/${atlas}`);
      else if (shown.has(name)) this.load.image(image, `pack/${image}`);
    }
  }

  /** Gives an image a sprite, with its origin where the body's is. */
  dress(view, name) {
    const { image, atlas, centre, size } = sprites.all[name];
    view.setTexture(image, atlas ? name : undefined).setDisplaySize(...size);
    return view.setOrigin(0.5 - centre[0] / size[0], 0.5 - centre[1] / size[1]);
  }

  create() {
    this.scale.setGameSize(...this.level.size);
    this.views = sprites.of(this.level).map((picture) => [picture, this.add.image()]);
    this.shots = new Map();
    this.pen = this.add.graphics();
    this.input.on('pointerdown', () => this.run.useAbility());
    this.input.on('pointerup', (pointer) => {
      const pull = this.pullOf(pointer);
      if (pull.length() < FULL_DRAW / 10) return;
      this.run.fire({
        angle: Phaser.Math.RadToDeg(Math.atan2(pull.y, -pull.x)),
        power: Math.min(1, pull.length() / FULL_DRAW),
      });
    });
    for (const [key, step] of Object.entries({ LEFT: -1, R: 0, P: 0, RIGHT: 1 }))
      this.input.keyboard.on(`keydown-${key}`, () =>
        this.scene.restart({ number: this.number + step, watching: key === 'P' }),
      );
  }

  pullOf({ x, y, downX, downY }) {
    return new Phaser.Math.Vector2(x - downX, y - downY).limit(FULL_DRAW);
  }

  update() {
    const { run, level } = this;
    this.owed += Math.min(this.game.loop.rawDelta / 1000, 0.5) * TICKS_PER_SECOND;
    for (; this.owed >= 1 && !run.outcome; this.owed--) run.step();
    const bodies = new Map(run.bodies().map((body) => [body.id, body]));
    for (const [{ follows, position, rotation, sprite, damaged }, view] of this.views) {
      const body = follows === null ? { position: [0, 0], rotation: 0, health: 1 } : bodies.get(follows);
      view.setVisible(body !== undefined);
      if (!body) continue;
      const at = new Phaser.Math.Vector2(...position).rotate(Phaser.Math.DegToRad(body.rotation));
      this.dress(view, damaged[body.health <= 1 / 3 ? 1 : body.health <= 2 / 3 ? 0 : -1] ?? sprite);
      view.setPosition(body.position[0] + at.x, body.position[1] + at.y).setAngle(body.rotation + rotation);
    }
    this.drawShots([...bodies.values()].filter(({ kind }) => kind === 'bird' || kind === 'egg'));
    this.pen.clear().lineStyle(4, 0x6b4f33);
    for (const { line } of run.joints()) this.pen.strokePoints(line.map(([x, y]) => ({ x, y })));

    const goals = run.goals().map(({ goal, done, needed }) => `${goal} ${done}/${needed}`);
    const state = run.outcome
      ? `${run.outcome}, hash ${run.hash()}`
      : 'Drag to shoot. P plays the proof, R restarts, ← → change level.';
    document.querySelector('output').textContent =
      `${level.name} · ${run.score} · ${goals.join(', ')}\n${state}`;
  }

  drawShots(flying) {
    const { run, level, input } = this;
    if (run.phase === 'aiming') {
      const pull = input.activePointer.isDown ? this.pullOf(input.activePointer) : { x: 0, y: 0 };
      const [x, y] = level.slingshot.position;
      flying.push({
        id: 'loaded',
        variety: run.birdsLeft[0],
        position: [x + pull.x, y + pull.y],
        rotation: 0,
      });
    }
    for (const view of this.shots.values()) view.setVisible(false);
    for (const { id, kind, variety, position, rotation, shape } of flying) {
      if (!this.shots.has(id)) this.shots.set(id, this.add.image());
      if (kind === 'bird') this.fired = variety;
      const { sprite, drop } = sprites.projectiles[kind === 'egg' ? this.fired : variety];
      const view = this.dress(this.shots.get(id), kind === 'egg' ? drop : sprite);
      if (kind === 'bird')
        view.setScale(shape.radius / pack.cast.projectiles.find((entry) => entry.id === variety).radius);
      view
        .setVisible(true)
        .setPosition(...position)
        .setAngle(rotation);
    }
  }
}

export const game = new Phaser.Game({
  scene: Play,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
});
