// The dialog that sets up a game, and a dropped PNG as its cave.
import { button } from 'bulwark-engine/runtime';
import { el, type Host, openDialog } from '../../host/index.ts';
import { type DiggersOptions, MOST_PICTURE_CHARS, THEME_NAMES } from '../options.ts';
import { FIELD, LEVELS, SEATS } from '../tuning.ts';
import { type DiggersPlayer, MOST_AT_SCREEN, seating } from './seating.ts';
import { CAVE_NAMES } from './words.ts';

export type Start = (options: Partial<DiggersOptions>, people?: number) => void;

const MOST_FILE_BYTES = 32 * 1024 * 1024;

const counting = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, i) => String(from + i));

export function openNewMatch({ player, signal }: Host<DiggersPlayer>, start: Start): void {
  const { bots, level, kills } = player.game.options;
  const choice = (label: string, chosen: unknown, values: readonly string[], words = values) => {
    const options = values.map((value, i) => el('option', { value, selected: value === String(chosen) }, words[i]));
    const select = el('select', {}, ...options);
    return { row: el('label', {}, label, select), read: () => select.value };
  };
  const choices = [
    choice('Cave', '', ['', ...THEME_NAMES], ['Any', ...Object.values(CAVE_NAMES)]),
    choice('Bots', Math.max(bots - seating.people + 1, 0), counting(0, SEATS - 1)),
    choice('Their level', level, LEVELS, ['Easy', 'Normal', 'Hard']),
    choice('Kills to win', kills, [...new Set([1, 3, 5, 10, 20, kills])].sort((a, b) => a - b).map(String)),
    choice('People at this screen', seating.people, counting(1, MOST_AT_SCREEN)),
  ];
  const begin = (): void => {
    const [theme, count, skill, goal, people] = choices.map(({ read }) => read());
    dialog.close();
    // Each further person takes a bot's place, so the rules are asked for that many more.
    const wanted = Math.min(Number(count) + Number(people) - 1, SEATS);
    start(
      { theme: theme || undefined, bots: wanted, level: skill, kills: Number(goal) } as DiggersOptions,
      Number(people),
    );
  };
  player.setPaused(true);
  const dialog = openDialog(
    'New match',
    signal,
    el('div', { class: 'diggers-choices' }, ...choices.map(({ row }) => row)),
    el('p', {}, 'A third and a fourth person need gamepads. To play on a picture of your own, drop a PNG on the cave.'),
    el(
      'div',
      { class: 'bulwark-row' },
      button('Start', begin, { class: 'primary' }),
      button('Cancel', () => dialog.close()),
    ),
  );
}

/** Any other file is left to the page, which takes it for a replay. */
export function acceptPictures({ player, signal, notify }: Host<DiggersPlayer>, start: Start): void {
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (file?.type !== 'image/png') return;
    event.preventDefault();
    if (player.match) notify('Your own picture is for one screen. Leave the match first.');
    else if (file.size > MOST_FILE_BYTES) notify('That picture is over 32 MB, which is too large.');
    else {
      const { bots, level, kills } = player.game.options;
      shrink(file).then(
        (picture) => signal.aborted || start({ bots, level, kills, picture }),
        () => notify('That PNG cannot be read.'),
      );
    }
  };
  window.addEventListener('drop', drop, { signal, capture: true });
}

/** The picture travels in saves and replays, so it is made no larger than the cave, and smaller if it is still too long. */
async function shrink(file: File): Promise<string> {
  const image = await createImageBitmap(file);
  for (let scale = Math.min(FIELD.width / image.width, FIELD.height / image.height, 1); ; scale *= 0.7) {
    const [width, height] = [image.width, image.height].map((side) => Math.max(Math.floor(side * scale), 1));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    const [, base64] = canvas.toDataURL().split(',');
    if (base64.length <= MOST_PICTURE_CHARS) return base64;
  }
}
