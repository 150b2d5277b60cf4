import { ICONS } from '../../assets/site/icons.ts';

const ICON_PIXEL_PX = 2;

/** An SVG path of a text picture's solid runs. */
export function pathOf(picture: readonly string[], pixel = 1): string {
  const runs = picture.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => {
      return `M${index * pixel} ${y * pixel}h${length * pixel}v${pixel}h${-length * pixel}z`;
    }),
  );
  return runs.join('');
}

/** Gives each `data-icon` its shape. A clip path takes the text's colour and needs no request. */
export function iconStyles(): string {
  const rule = ([name, rows]: [string, string]): string =>
    `[data-icon=${name}]::before{clip-path:path("${pathOf(rows.split(' '), ICON_PIXEL_PX)}")}`;
  return Object.entries(ICONS).map(rule).join('');
}
