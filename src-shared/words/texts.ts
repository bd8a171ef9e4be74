/**
 * Every text that the player shows. The start of a key is its section. A text that depends on `{count}` has the two
 * plural forms of English. A project's own text may use the placeholders of the built-in one, and those of the nouns.
 * Keys are stored in projects' words.json, so none is ever renamed.
 */
export const TEXTS = {
  'title.play': 'Play',
  'title.play_on': 'Play on',
  'title.episodes': 'Episodes',
  'title.levels': { one: '{count} level', other: '{count} levels' },
  'title.done': { one: '{done} of {count} done', other: '{done} of {count} done' },
  'title.not_saved': 'This browser will not save, so your stars last until the page closes.',

  'menu.back': 'Back',
  'menu.continue': 'Continue',
  'menu.levels': 'Levels',
  'menu.restart': 'Restart',
  'menu.mute': 'Mute',
  'menu.locked': 'Locked',
  'menu.scene': 'Scene',
  'menu.seen': 'Seen',
  'menu.stars': { one: '{earned} of {count} stars', other: '{earned} of {count} stars' },

  'hud.stage': 'Level. Aim with the arrow keys, and fire with Space.',
  'hud.pause': 'Pause',
  'hud.faster': 'Faster',
  'hud.score': 'Score',
  'hud.best': 'Best {score}',
  'hud.projectiles_left': '{Projectiles} left: {count}',
  'hud.targets_left': '{Targets} left: {count}',

  'goal.title': 'Goals',
  'goal.usual': 'Pop every {target}',
  'goal.usual_rest': 'Pop the other {targets}',
  'goal.destroy': 'Destroy {names}',
  'goal.deliver': 'Get {names} into {area}',
  'goal.collect': 'Collect {names}',
  'goal.protect': 'Protect {names}',
  'goal.area': 'the marked area',
  'goal.several': '{name} ×{count}',
  'goal.any': 'any {count} of {names}',
  'goal.targets': { one: '{count} {target}', other: '{count} {targets}' },
  'goal.stickmen': { one: 'the stickman', other: '{count} stickmen' },
  'goal.things': { one: '{count} marked thing', other: '{count} marked things' },
  'goal.tally': '{done}/{count}',
  'goal.progress': '{goal}: {done} of {count}',
  'goal.safe': '{goal}: safe so far',
  'goal.failed': '{goal}: failed',

  'coach.drag': 'Drag back from anywhere, and let go.',
  'coach.win': 'Pop every {target} to win.',
  'coach.blocks': 'Falling blocks pop {targets} too.',
  'coach.spare': 'Each {projectile} you spare earns points towards stars.',
  'coach.meet': 'Meet {name}.',
  'coach.sideways': 'Turn the screen sideways for a closer view.',

  'ability.none': 'No tricks. Aim for what holds things up.',
  'ability.heavy': 'Heavy enough to plough through walls.',
  'ability.dash': 'Tap in flight to dash straight ahead.',
  'ability.dash_tap': 'Tap to dash',
  'ability.split': { one: 'Tap in flight to split.', other: 'Tap in flight to split in {count}.' },
  'ability.split_three': 'Tap in flight to split in three.',
  'ability.split_tap': { one: 'Tap to split', other: 'Tap to split in {count}' },
  'ability.explode': 'Tap to explode, even after landing.',
  'ability.explode_tap': 'Tap to explode',
  'ability.drop': 'Tap in flight to drop a bomb.',
  'ability.drop_tap': 'Tap to drop a bomb',
  'ability.egg': 'Tap in flight to drop an exploding egg.',
  'ability.egg_tap': 'Tap to drop an egg',
  'ability.return': 'Tap in flight to turn round and come back.',
  'ability.return_tap': 'Tap to come back',
  'ability.inflate': 'Tap to inflate, even after landing.',
  'ability.inflate_tap': 'Tap to inflate',

  'pause.title': 'Paused',
  'pause.resume': 'Resume',

  'won.title': 'Level won!',
  'won.spared': { one: '{count} {projectile} spared', other: '{count} {projectiles} spared' },
  'won.next_star': { one: '{count} star at {score}', other: '{count} stars at {score}' },
  'won.new_best': 'New best',
  'won.again': 'Play again',
  'won.next': 'Next level',
  'won.finish': 'Finish',

  'lost.title': 'Level lost',
  'lost.out_of_projectiles': 'Out of {projectiles}',
  'lost.goal_failed': 'Goal failed',
  'lost.standing': {
    one: '{count} {target} is still standing.',
    other: '{count} {targets} are still standing.',
  },
  'lost.destroyed': { one: '{names} was destroyed.', other: '{names} were destroyed.' },
  'lost.knocked_down': { one: '{names} was knocked down.', other: '{names} were knocked down.' },
  'lost.short': { one: '{count} more was needed.', other: '{count} more were needed.' },
  'lost.again': 'Try again',

  'solution.watch': 'Watch a solution',
  'solution.wait': 'Wait {seconds} s',
  'solution.won': 'That is one way',
  'solution.lost': 'That did not win',
  'solution.no_stars': 'Only your own shots earn stars.',
  'solution.your_turn': 'Your turn',

  'help.title': 'How to play',
  'help.drag': 'Drag back from anywhere, and let go to fire.',
  'help.targets': 'Pop every {target}. Falling blocks count too.',
  'help.goals': 'Meet the level’s goals. They are counted off at the top.',
  'help.stars': 'Break more and spare {projectiles} to earn stars.',
  'help.close': 'Got it',

  'keys.space': 'Space',
  'keys.escape': 'Esc',
  'keys.angle': 'angle',
  'keys.power': 'power',
  'keys.fire': 'fire, tap',
  'keys.restart': 'restart',
  'keys.mute': 'mute',
  'keys.pause': 'pause',

  'results.title': 'Results',
  'results.total': 'Best scores together: {score}',
  'results.empty': 'Finish a level, and it will be listed here.',
  'results.table': 'Results, the latest first',
  'results.level': 'Level',
  'results.result': 'Result',
  'results.score': 'Score',
  'results.when': 'When',
  'results.lost': 'Lost',
  'results.start_over': 'Start over',
  'results.erase_title': 'Start over?',
  'results.erase_warning': 'Every star, score and result in this game will be erased.',
  'results.erase': 'Erase',
  'results.keep': 'Keep them',

  'end.title': 'The end',
  'end.thanks': 'Thank you for playing {name}.',
  'end.stars_left': 'There are still stars to win.',
  'end.every_star': 'You won every star.',
  'end.home': 'Back to the start',

  'error.level': 'This level has stopped',
  'error.start':
    'The game could not start: {reason} It needs the whole file, and a browser with WebAssembly.',
  'error.no_script': 'This game needs JavaScript. Save the file, and open it in a browser.',
} satisfies Record<string, string | { one: string; other: string }>;

export type TextKey = keyof typeof TEXTS;

type SectionOf<Key> = Key extends `${infer Section}.${string}` ? Section : never;

/** The heading of each section on the Words page. */
export const SECTIONS: Record<SectionOf<TextKey>, string> = {
  title: 'Title screen',
  menu: 'Menus and level list',
  hud: 'In a level',
  goal: 'Goals',
  coach: 'First lessons',
  ability: 'Abilities',
  pause: 'Pause',
  won: 'Winning',
  lost: 'Losing',
  solution: 'Solutions',
  help: 'How to play',
  keys: 'Keys',
  results: 'Results',
  end: 'The end',
  error: 'Errors',
};

/** Special cases of a general text. A project that replaces the general one need not replace these too. */
export const GENERAL_TEXTS: Partial<Record<TextKey, TextKey>> = {
  'ability.heavy': 'ability.none',
  'ability.split_three': 'ability.split',
  'ability.egg': 'ability.drop',
  'ability.egg_tap': 'ability.drop_tap',
};
